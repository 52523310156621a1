// The set-up in each of the six modes, and what it keeps secret.
import { describe, expect, test } from 'vitest';
import { CHANCE } from '../core/game';
import { Random } from '../core/random';
import { bundledLookUp } from '../core/testing/bundled';
import type { Rules } from '../generated/labyrinth';
import { labyrinth } from './ruleset';
import { type Mode, MODES } from './table';
import { Scene } from './testing/scene';
import { HALLS } from './testing/stage';
import type { SeatView, View } from './view';

const PLAIN = { 2: 'two-players', 3: 'three-players', 4: 'four-players' };

function begin(scenario: string, mode: Mode, rules: Rules = {}): Scene {
  return new Scene(
    labyrinth.createGame({ episode: HALLS.id, scenario, mode, seed: 0, rules: { ...rules } }, bundledLookUp),
  );
}

/** Chooses at random, up to a kind of decision. */
function until(
  scene: Scene,
  decision: NonNullable<View['decision']>['kind'] = 'action-card',
  seed = 1,
): Scene {
  const [{ game, state }, random] = [scene, Random.seeded(seed)];
  while (state.stack.at(-1)!.kind !== decision)
    game.apply(
      state,
      scene.actor === CHANCE ? random.roll(game, state) : random.pick(game.options(state)),
      scene.events,
    );
  return scene.checked();
}

const viewOf = ({ game, state }: Scene, seat: string): View => game.view(state, seat);
/** Each as its own seat sees it. */
const teamsIn = (scene: Scene): SeatView[] =>
  scene.game.seats.map((seat, index) => viewOf(scene, seat).seats[index]);
const cardsOf = ({ characters, objects }: SeatView): string => [...characters, ...objects].sort().join();
const pairsIn = ({ table, state }: Scene): number[] =>
  state.pairs.map((pair) => table.pairs[pair].content.number).sort((a, b) => a - b);

describe.each([2, 3, 4] as const)('with %i players', (players) => {
  test.each(MODES)('%s fills the teams and the rooms', (mode) => {
    const scene = until(begin(PLAIN[players], mode));
    const teams = teamsIn(scene);
    const sizes = mode === 'draft' && players === 4 ? [6, 4] : [8, 6];
    for (const { characters, objects, reserve } of teams) {
      expect([new Set(characters).size, objects.length, reserve.length]).toEqual([...sizes, 0]);
      const most = (id: string | null): number => ({ rope: 3, key: 2 })[id!] ?? 1;
      expect(objects.filter((id) => objects.filter((each) => each === id).length > most(id))).toEqual([]);
    }
    const isEqual = ['mutual-choice', 'random-equal', 'stand-alone'].includes(mode);
    expect(new Set(teams.map(cardsOf)).size).toBe(isEqual ? 1 : players);
    expect(new Set(pairsIn(scene)).size).toBe(players === 2 ? 4 : 6);

    const { pairs, seats, tokens } = scene.view;
    const picksInSecret = mode === 'free-choice' ? { 2: 4, 3: 6, 4: 4 }[players] : 0;
    expect(pairs.filter((pair) => pair === null)).toHaveLength(picksInSecret);
    const isSecret = mode === 'free-choice' || mode === 'total-random';
    expect(seats[0].characters.filter(Boolean)).toHaveLength(isSecret ? 4 : sizes[0]);
    scene.table.board.places.forEach(({ capacity }, place) =>
      expect(tokens.filter((token) => token.place === place + 1).length).toBeLessThanOrEqual(capacity),
    );
  });
});

test('Mutual Choice goes on round the table, from rooms to characters to objects', () => {
  const scene = until(begin('four-players', 'mutual-choice').play('seat red'), 'line-up');
  const choosers = [...scene.all('pair'), ...scene.all('recruited')].map(({ by }) => by![0]).join('');
  expect(choosers).toBe('rgby'.repeat(5));
});

test('a Draft shares out one set, and whoever took the last character takes the first object', () => {
  const scene = until(begin('three-players', 'draft').play('seat yellow'), 'line-up');
  const picks = scene.all('recruited');
  expect(picks.map(({ by }) => by![0]).join('')).toBe('yrb'.repeat(8) + 'byr'.repeat(6));
  expect(new Set(picks.map(({ secret }) => secret)).size).toBe(24 + 15);
});

test('chance draws from the 18 object tokens, with their copies', () => {
  const scene = begin('two-players', 'random-equal');
  until(scene, 'recruit');
  while (!scene.options.includes('recruit rope')) scene.play(scene.options[0]);
  const weights = (): Record<string, number> =>
    Object.fromEntries(
      scene.options.map((option, index) => [option, scene.game.weights(scene.state)[index]]),
    );
  expect(weights()).toMatchObject({ 'recruit rope': 3, 'recruit key': 2, 'recruit sword': 1 });
  expect(Object.values(weights()).reduce((a, b) => a + b)).toBe(18);
  scene.play('recruit rope; recruit sword');
  expect([weights()['recruit rope'], weights()['recruit sword']]).toEqual([2, undefined]);
});

test('Stand-Alone takes one box, and for three players two pairs from 25 to 28', () => {
  const scene = until(begin('three-players', 'stand-alone', { box: 'paladins-and-dragons' }), 'line-up');
  expect(scene.view.seats[2].characters).toEqual(HALLS.boxes![1].characters);
  expect(pairsIn(scene).map((number) => Math.min(number, 25))).toEqual([5, 6, 7, 8, 25, 25]);
});

test('a pair that two seats picked is replaced by an unused one, and nobody learns of it', () => {
  const picked = (pairs: string): Scene =>
    begin('two-players', 'free-choice').play(pairs.replace(/\d+/g, 'pair pair-$&'));
  const twice = picked('1; 2; 2; 3; 1; 2');
  expect(twice.options).toHaveLength(HALLS.pairs.length - 3);
  expect(twice.options).not.toContain('pair pair-3');
  twice.play('pair pair-9; pair pair-3');
  const once = picked('1; 2; 4; 3; 1; 2; 4; 3');
  expect(pairsIn(twice)).toEqual([1, 2, 3, 9]);
  expect(viewOf(twice, 'blue')).toEqual(viewOf(once, 'blue'));
  expect(twice.game.witnessed(twice.events, 'blue')).toEqual(once.game.witnessed(once.events, 'blue'));
});

describe('placing the tokens', () => {
  test.each([
    ['two-players', ['1,20', '3,20', '6,20', '8,20']],
    ['dragons-in-the-mist', ['5,15', '6,15', '8,15', '9,15']],
  ])('in %s, characters start on %j', (scenario, squares) => {
    const scene = until(begin(scenario, 'random-equal'));
    const starters = scene.view.tokens.filter(({ owner, at }) => owner === 'blue' && at);
    expect(starters.map(({ at }) => scene.located(at!)).sort()).toEqual(squares);
  });

  test('seats take turns from one that chance picks, and the lines are shown only afterwards', () => {
    const scene = until(begin('three-players', 'random-equal'), 'first').play('seat red');
    expect(until(scene, 'hiding-place').view.tokens.filter(({ id, card }) => id ?? card)).toEqual([]);
    until(scene, 'first');
    expect(
      scene
        .all('hidden')
        .map(({ seat }) => seat[0])
        .join(''),
    ).toBe('rby'.repeat(10));
    expect([scene.view.tokens.filter(({ id }) => id).length, scene.options.length]).toEqual([12, 3]);
  });

  test('a seat sees its own face-down tokens, and of the others only the colour and the room', () => {
    const scene = until(begin('two-players', 'random-equal'));
    const waiting = viewOf(scene, 'blue').tokens.filter(({ place }) => place !== null);
    expect(new Set(waiting.map(({ owner, card }) => `${owner} ${card !== null}`))).toEqual(
      new Set(['blue true', 'yellow false']),
    );
    const hidden = scene.game.witnessed(scene.all('hidden'), 'blue');
    expect(hidden.map((event) => 'secret' in event)).toEqual(
      scene.all('hidden').map(({ seat }) => seat === 'blue'),
    );
  });
});

describe('the scenarios', () => {
  const hiddenIn = (scene: Scene, place: number): (string | null)[] =>
    scene.view.tokens.filter((token) => token.place === place).map(({ card }) => card);

  test('Those Who Die splits each pair between the levels, and partners share what they see', () => {
    const scene = until(begin('those-who-die', 'free-choice'));
    expect(scene.view.firstLevel.map((room) => room.replace(/-c?cw/, '')).sort()).toEqual(
      scene.view.pairs.toSorted(),
    );
    expect(scene.actor).toMatch(/runner/);
    const known = viewOf(scene, 'blue-runner').tokens.filter(({ place, card }) => place && card);
    expect(new Set(known.map(({ owner, place }) => `${owner} ${Math.ceil(place! / 6)}`))).toEqual(
      new Set(['blue-blocker 1', 'blue-runner 2']),
    );
  });

  test.each(MODES)('in The Problem with Taps, %s leaves every team both Elementals', (mode) => {
    for (const { characters } of teamsIn(until(begin('taps-3', mode), 'hide')))
      expect(characters.filter((id) => id!.endsWith('elemental')).sort()).toEqual([
        'fire-elemental',
        'water-elemental',
      ]);
  });

  test('Dragons in the Mist keeps the middle room for the four dragons', () => {
    const scene = until(begin('dragons-in-the-mist', 'free-choice'));
    expect([hiddenIn(scene, 5), scene.view.tokens.length]).toEqual([Array(4).fill('red-dragon'), 4 * 13]);
  });

  test('Grail bans the Courtesan and the Treasure, and has each seat hide two objects in the middle first', () => {
    const scene = until(begin('grail', 'draft'));
    expect(teamsIn(scene).map(cardsOf).join()).not.toMatch(/courtesan|treasure/);
    const objects = HALLS.objects.map(({ id }) => id);
    for (const { place, secret } of scene.all('hidden').slice(0, 8))
      expect([scene.table.board.places[place - 1].objectsOnly, objects.includes(secret!)]).toEqual([
        true,
        true,
      ]);
  });

  test('The Last of the Dragons hides Draco alone, and four scrolls beyond their rooms’ capacity', () => {
    const scene = until(begin('last-of-the-dragons', 'free-choice'));
    expect(hiddenIn(scene, 9)).toEqual(['draco']);
    for (const place of [3, 5, 13, 15])
      expect(hiddenIn(scene, place)).toEqual(['elemental-scroll', null, null, null]);
  });

  test('Communicating Vessels has teams of six characters and five objects', () => {
    const teams = teamsIn(until(begin('communicating-vessels', 'free-choice')));
    expect(teams.map(({ characters, objects }) => [characters.length, objects.length])).toEqual(
      Array(4).fill([6, 5]),
    );
  });
});
