// Plays any game through the window, asking the engine what can be done, and checks that each action arrives.
import { CHANCE } from '../../engine/core/game';
import type { Action } from '../../engine/expedition/actions';
import { measure } from '../../engine/expedition/map/distances';
import { expect } from '../app';
import type { SavedGame } from './autosave';
import type { Hands } from './hands';
import type { Table } from './table';

/** Steps toward a target, or toward the party for an enemy. Otherwise the first option, which buys and rerolls. */
function decide({ game, state }: SavedGame): Action {
  const { board } = game.table;
  const options = game.options(state);
  const party = state.champions.map(({ at }) => at).filter((at) => at >= 0);
  const distances = measure(board, state.turn === 'champions' ? board.targets : party);
  const steps = options.filter((option) => option.type === 'move');
  return steps.sort((a, b) => distances[a.to] - distances[b.to])[0] ?? options[0];
}

/** Plays to the end of the game, or to the first decision at which `shouldStop` holds. */
export async function play(
  table: Table,
  hands: Hands,
  shouldStop: (saved: SavedGame) => boolean = () => false,
): Promise<SavedGame> {
  for (;;) {
    await table.settled();
    if ((await table.page.locator('button[aria-label=Continue]').count()) > 0) {
      await hands.confirm(table);
      continue;
    }
    const saved = table.saved();
    const { game, state, history } = saved;
    if (state.actor === null || shouldStop(saved)) return saved;

    const action = state.actor === CHANCE ? null : decide(saved);
    await (action ? hands.take(table, saved, action) : hands.confirm(table));
    await table.settled();
    expect(table.saved().history[history.length]).toMatchObject(
      action ? { kind: 'choice', action: game.write(action) } : { kind: 'chance' },
    );
  }
}
