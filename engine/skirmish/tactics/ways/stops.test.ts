import { expect, test } from 'vitest';
import { routesOf } from '../../queries/routes';
import { pieceAt } from '../../rules/pieces';
import { topFrame } from '../../rules/play';
import { Lore } from '../lore';
import { Outlook } from '../outlook';
import { decisionsOf, gameOf, scenarioFor } from '../testing/bot-play';
import { stopsOf } from './stops';

test.each(['stronghold', 'treasure-hunt'])(
  'in a game of %s, the bots find the squares that the table offers',
  (objective) => {
    const game = gameOf(scenarioFor(objective));
    const lore = new Lore({ table: game.table, state: game.start() });
    let moves = 0;
    for (const state of decisionsOf(game, 1)) {
      const frame = topFrame(state)!;
      if (frame.kind !== 'move' || frame.move.steps > 0) continue;
      const outlook = new Outlook(lore, state, state.actor!);
      // The table also offers a single step onto a friend, where no move can end.
      const offered = [...routesOf(outlook).keys()].filter((cell) => !pieceAt(state, cell));
      expect(new Set(stopsOf(outlook, frame.move).map(({ cell }) => cell))).toEqual(new Set(offered));
      moves++;
    }
    expect(moves).toBeGreaterThan(10);
  },
);
