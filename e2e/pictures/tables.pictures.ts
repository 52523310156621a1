// A moment of each game, which the quick bot reaches.
import { readFileSync } from 'node:fs';
import { seatBots } from '../../engine/bots/bots';
import { CHANCE } from '../../engine/core/game';
import { Random } from '../../engine/core/random';
import { lookUpIn, type Setup } from '../../engine/core/ruleset';
import type { Session } from '../../engine/core/session';
import { beginSession, saveOf } from '../../engine/core/testing/sittings';
import { readTokenId } from '../../engine/labyrinth/table';
import { intentsOf } from '../../renderer/games/skirmish/table/intents';
import { type App, type Launch, test } from '../app';
import type { SavedGame } from '../support/autosave';
import { continueMaze, type SavedLabyrinth } from '../support/labyrinth';
import { STILL } from '../support/set-up';
import { continueBattle, type SavedSkirmish } from '../support/skirmish';
import { Table } from '../support/table';
import { take } from './take';

const SEEDS_TO_TRY = 40;
const MIDDLE_OF_THE_MAP = /^[e-j][4-8]$/;

/** Lets bots play until `spot` finds what the picture is to show, and starts the app with that game saved. */
async function playUntil<Sitting, Found>(
  launch: Launch,
  choice: Omit<Setup, 'seed'>,
  spot: (sitting: Sitting) => Found | false | undefined,
  bots = {},
): Promise<[App, Found]> {
  const lookUp = lookUpIn([JSON.parse(readFileSync(`content/${choice.episode}/episode.json`, 'utf8'))]);
  for (let seed = 1; seed <= SEEDS_TO_TRY; seed++) {
    const setup = { ...choice, seed };
    const session: Session = beginSession(setup, lookUp);
    const { game } = session;
    const random = Random.seeded(seed);
    for (let seat = game.actor(session.state); seat !== null; seat = game.actor(session.state)) {
      const found = seat !== CHANCE && !(seat in bots) && spot(session as Sitting);
      if (found) {
        const save = { ...saveOf(session, setup, lookUp), bots };
        return [await launch({ files: { ...STILL, 'autosaves/game.ptsave': save } }), found];
      }
      if (seat === CHANCE) session.roll();
      else session.play(seatBots(game, { [seat]: 'quick' }).get(seat)!(session.state, random));
    }
  }
  throw new Error('No game had such a moment.');
}

test('expedition', async ({ launch }) => {
  const setup = { episode: 'borrowed-summer', scenario: 'notice-to-quit', mode: 'solo' };
  const [app, tile] = await playUntil(launch, setup, ({ game, state }: SavedGame) => {
    const ends = game
      .options(state)
      .flatMap((each) =>
        each.type === 'move' && each.route.length >= 5 ? [game.table.board.names[each.to]] : [],
      );
    return state.round >= 3 && ends.find((name) => MIDDLE_OF_THE_MAP.test(name));
  });
  await app.page.getByRole('button', { name: /^Continue/ }).click();
  const table = await Table.of(app);
  await table.settled();
  await table.chart.pointAt(tile);
  await take(app.page, 'table');
});

test('labyrinth', async ({ launch }) => {
  const setup = { episode: 'the-turning-halls', scenario: 'four-players', mode: 'stand-alone' };
  const spot = ({ game, state }: SavedLabyrinth) => {
    const move = game.options(state).find((each) => each.type === 'act' && each.deed === 'move');
    return state.round >= 6 && move?.type === 'act' && readTokenId(game.table, move.token).card.name;
  };
  const [app, who] = await playUntil(launch, setup, spot, { yellow: 'quick', red: 'quick', green: 'quick' });
  const maze = await continueMaze(app);
  await maze.use(
    app.page.getByRole('region', { name: 'Blue', exact: true }).getByRole('button', { name: who }),
  );
  await take(app.page, 'labyrinth-table');
});

test('skirmish', async ({ launch }) => {
  const setup = { episode: 'the-undercroft-wars', scenario: 'evensong', mode: 'battle' };
  const spot = ({ game: { table }, state }: SavedSkirmish) => {
    const intents = state.turn === 2 ? intentsOf({ table, state }) : [];
    const charge = intents.find(({ deed, route }) => deed?.type === 'attack' && route);
    return charge && table.board.names[charge.cells[0]];
  };
  const [app, square] = await playUntil(launch, setup, spot, { blue: 'quick' });
  const field = await continueBattle(app);
  await field.pointAt(square);
  await take(app.page, 'skirmish-table');
});
