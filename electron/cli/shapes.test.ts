// What the commands print with --json, on frozen episodes. They run in this process, since starting each would take longer than its work.
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { CHANCE } from '../../engine/core/game';
import { Random } from '../../engine/core/random';
import { RULESETS } from '../../engine/registry';
import { readEpisodeFile } from '../files/episode-file';
import { folderWith } from '../files/testing/folders';
import { FROZEN, frozenBytes, frozenJson } from '../files/testing/frozen';
import { jsonDialogue } from './play/dialogue';
import { list } from './list';
import { layTable, type SetupOptions } from './setup';
import { simulateGames } from './lab/simulate';
import { type Position, Sitting } from './play/sitting';
import { brokenPromises, expectShape, promiseOf, shapeOf } from './testing/shapes';
import { validate } from './validate';

const printed = vi.hoisted((): Record<string, unknown>[] => []);
vi.mock('./terminal', () => ({
  complain: () => {},
  printJson: (value: unknown) => printed.push(JSON.parse(JSON.stringify(value))),
}));

// Leaves out the bundled episodes, which are not frozen, and slow to read.
vi.mock('../files/places', async (importOriginal) => {
  const places = await importOriginal<typeof import('../files/places')>();
  return {
    ...places,
    placesIn: (home: string) => ({ ...places.placesIn(home), bundled: join(home, 'none') }),
  };
});

beforeEach(() => void vi.stubEnv('PORTAL_TALES_HOME', folderWith()));
afterEach(() => void (process.exitCode = undefined));

async function outputOf(command: Promise<void>): Promise<unknown[]> {
  await command;
  return printed.splice(0);
}

interface Sampling {
  /** Short games of the large episode, which between them bring the common events. */
  plays: SetupOptions[];
  /** For a game of the starter, whose small board brings the sides to blows. */
  starterRules?: string[];
  /** What keeps a simulated game short. */
  set: string[];
  /** The flags of `simulate`. Those that need several scenarios or cards to choose from get the large episode. */
  studies: Record<string, 'starter.ptpack' | 'episode'>;
}

const SAMPLINGS: Record<string, Sampling> = {
  expedition: {
    plays: [{ set: ['roundLimit=15'] }, { scenario: 'with-thanks', mode: 'versus', set: ['roundLimit=10'] }],
    starterRules: ['roundLimit=10'],
    set: ['roundLimit=12'],
    studies: { campaign: 'episode', parties: 'episode', worth: 'starter.ptpack' },
  },
  labyrinth: {
    plays: [{ scenario: 'first-steps', set: ['roundLimit=25'] }],
    starterRules: ['roundLimit=40', 'quietRounds=40'],
    set: ['roundLimit=3'],
    studies: { worth: 'starter.ptpack' },
  },
  skirmish: {
    plays: [{ scenario: 'small-change' }, { scenario: 'down-the-drain', set: ['turns=2'] }],
    set: ['turns=2'],
    studies: { matchups: 'starter.ptpack', roles: 'starter.ptpack', worth: 'starter.ptpack' },
  },
};

const verbOf = (action: string): string => action.split(' ')[0];

/** A game of `play --json --manual-dice`, with a wrong line first and a hint at its first choice. */
async function converse(episode: string, options: SetupOptions & { seed: number }): Promise<unknown[]> {
  const sitting = new Sitting(await layTable(episode, options), true, 0);
  const [dialogue, whims] = [jsonDialogue(sitting), Random.seeded(options.seed)];
  const taken = new Map<string, number>();
  const timesTaken = (action: string): number => taken.get(verbOf(action)) ?? 0;
  dialogue.open();
  while (!sitting.isOver) {
    const { actor, options: choices } = printed.at(-1) as unknown as Position;
    // The kind of action that has been taken least, so that a short game shows much.
    const fewest = Math.min(...choices.map(timesTaken));
    const action = whims.pick(choices.filter((choice) => timesTaken(choice) === fewest));
    taken.set(verbOf(action), fewest + 1);
    if (printed.length === 1) dialogue.hear('nonsense');
    if (actor !== CHANCE && !printed.some(({ hint }) => hint)) dialogue.hear('hint');
    dialogue.hear(action);
  }
  // The first word of each written action is promised as if it were a field.
  const written = Object.fromEntries([...taken.keys()].map((verb) => [verb, verb]));
  // What is missed is made of the same events.
  return [...printed.splice(0).map((line) => (line.missed ? { ...line, missed: [] } : line)), { written }];
}

describe.each(RULESETS)('the JSON of $name keeps its shape', ({ id }) => {
  const { plays, starterRules, set, studies } = SAMPLINGS[id];
  const frozen = (name: string): string => join(FROZEN, 'format-1', id, name);
  const flawed = () => ({ ...frozenJson(`format-1/${id}/episode/episode.json`), title: 7, titel: 'Typo' });
  const simulate = (episode: string, seed: number, more: object) =>
    outputOf(
      simulateGames(frozen(episode), {
        seed,
        set,
        bot: ['random'],
        games: 2,
        workers: 1,
        json: true,
        ...more,
      }),
    );

  test('in list', () => {
    const starter = frozenBytes(`format-1/${id}/starter.ptpack`);
    vi.stubEnv('PORTAL_TALES_HOME', folderWith({ 'library/a.ptpack': starter, 'library/b.json': flawed() }));
    return expectShape('list', () => outputOf(list({ json: true })));
  });

  test('in validate', () => {
    const folder = folderWith({ 'episode.json': flawed() });
    return expectShape('validate', () => outputOf(validate(folder, { json: true })));
  });

  test('in play', () =>
    expectShape(`${id}/play`, async (seed) => {
      const games = [];
      for (const options of plays) games.push(await converse(frozen('episode'), { ...options, seed }));
      games.push(await converse(frozen('starter.ptpack'), { seed, set: starterRules }));
      return games.flat();
    }));

  test('in simulate', () =>
    expectShape(`${id}/simulate`, (seed) => simulate('starter.ptpack', seed, { games: 10 })));

  test('in simulate --against', async () => {
    const { episode } = await readEpisodeFile(frozen('starter.ptpack'));
    const { rules } = episode as { rules?: object };
    const [rule, value] = set[0].split('=');
    const earlier = { ...episode, cover: undefined, rules: { ...rules, [rule]: Number(value) + 1 } };
    const against = folderWith({ 'episode.json': earlier });
    await expectShape(`${id}/simulate-against`, (seed) => simulate('starter.ptpack', seed, { against }));
  });

  test.each(Object.entries(studies))('in simulate --%s', (study, episode) =>
    expectShape(`${id}/simulate-${study}`, (seed) => simulate(episode, seed, { [study]: true })),
  );
});

describe('a promise', () => {
  const line = { round: 1, actor: 'red', events: [{ type: 'moved', to: 'a1' }] };
  const lucky = { ...line, actor: null, events: [...line.events, { type: 'escaped', at: 'b2' }] };
  const promised = promiseOf([shapeOf([lucky]), shapeOf([line])]);

  test.each<[string, object, string[]]>([
    ['holds without a rare event', {}, []],
    ['holds with an added field', { mood: 'grim' }, []],
    ['is broken by a removed field', { round: undefined }, ['.round is gone']],
    ['is broken by another type', { round: '1' }, ['.round was number, and is now string']],
    ['is broken by a renamed event', { events: [{ type: 'move', to: 'a1' }] }, ['.events.[moved] is gone']],
    [
      'is broken within a rare event',
      { events: [...line.events, { type: 'escaped' }] },
      ['.events.[escaped].at is gone'],
    ],
  ])('%s', (_, changes, broken) => {
    const output = JSON.parse(JSON.stringify({ ...line, ...changes }));
    expect(brokenPromises(promised, shapeOf([output]))).toEqual(broken);
  });
});
