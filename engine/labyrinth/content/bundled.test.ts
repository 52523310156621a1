import { expect, test } from 'vitest';
import { cellName, neighbourOf } from '../../core/grid';
import { bundledLookUp } from '../../core/testing/bundled';
import { HALLS, problemsIn } from '../checks/testing/drafts';
import { edgeOf, type Plan, readPlan, ROOM_GRID, SIDES, SQUARES, turnedPlan } from '../rooms/plan';
import { borderSquare, regionsOf } from '../rooms/walks';
import { gather } from '../set-up';
import { cardText } from '../text/trait-text';

const LONGEST_RULES_TEXT = 150;

function twinsOf(number: number): Plan[] {
  const { clockwise, counterClockwise } = HALLS.pairs.find((pair) => pair.number === number)!;
  return [clockwise, counterClockwise].map(readPlan);
}

const featuresOf = ({ terrain, edges, mist }: Plan): string[] => [
  ...terrain,
  ...edges,
  ...(mist.includes(true) ? ['mist'] : []),
];
const squaresWith = (has: (square: number) => boolean): string =>
  SQUARES.filter(has)
    .map((square) => cellName(ROOM_GRID, square))
    .join(' ');
const ALL_ROOMS = HALLS.pairs.flatMap(({ number }) => twinsOf(number));

test('The Turning Halls has no problem, not even a warning', () => {
  expect(problemsIn(HALLS)).toEqual([]);
});

test.each<[number, string]>([
  ...[1, 2, 3, 4].map((number): [number, string] => [number, 'pit gate']),
  [5, 'rocks'],
  [6, 'rift'],
  [7, 'mist'],
  [8, 'fountain'],
  [9, 'pit gate water'],
  [10, 'pit gate rift'],
  [11, 'pit gate rocks'],
  [12, 'pit gate mist'],
  [13, 'lava'],
  [14, 'water water-bridge'],
  [15, 'lava lava-bridge'],
  [16, 'library'],
  [26, 'lava pedestal'],
  [27, 'water waterfall large-bridge rift'],
  [28, 'lava rocks mist'],
])('both rooms of pair %i have %s', (number, required) => {
  for (const plan of twinsOf(number))
    expect(featuresOf(plan)).toEqual(expect.arrayContaining(required.split(' ')));
});

test('the rooms of the base game have pits and portcullises only', () => {
  const features = new Set([1, 2, 3, 4].flatMap(twinsOf).flatMap(featuresOf));
  expect(features).toEqual(new Set(['floor', 'gear', 'pit', 'open', 'wall', 'gate']));
});

test.each<[number, string, number[]]>([
  [6, 'pentacle', [0, 4]],
  [16, 'library', [2, 2]],
  [27, 'large-bridge', [3, 3]],
])('pair %i has so many squares of %s: %j', (number, kind, amounts) => {
  expect(twinsOf(number).map(({ terrain }) => terrain.filter((each) => each === kind).length)).toEqual(
    amounts,
  );
});

test('Draco’s square is floor in a ring of lava, with no wall around either', () => {
  const [{ terrain, edges }] = twinsOf(13);
  expect(squaresWith((square) => terrain[square] === 'lava')).toBe('b2 c2 d2 b3 d3 b4 c4 d4');
  expect(terrain[12]).toBe('floor');
  const island = SQUARES.filter((square) => terrain[square] === 'lava');
  expect(new Set(island.flatMap((square) => SIDES.map((side) => edges[edgeOf(square, side)])))).toEqual(
    new Set(['open']),
  );
});

test('the four dragons each see out of a corner of the misty chamber, whose twin has water', () => {
  const [twin, { terrain, mist, edges }] = twinsOf(25);
  expect(twin.terrain).toContain('water');
  expect(squaresWith((square) => mist[square])).toBe('c2 b3 c3 d3 c4');
  const looksOut = (square: number): boolean =>
    SIDES.some(
      (side) =>
        edges[edgeOf(square, side)] === 'slit' &&
        neighbourOf(ROOM_GRID, neighbourOf(ROOM_GRID, square, side), side) < 0,
    );
  expect(squaresWith((square) => terrain[square] === 'floor' && looksOut(square))).toBe('b2 d2 b4 d4');
});

test('no two rooms are alike, however they are turned', () => {
  const looks = ALL_ROOMS.flatMap((plan) =>
    SIDES.map((quarters) => JSON.stringify(turnedPlan(plan, quarters))),
  );
  expect(new Set(looks).size).toBe(4 * 40);
});

test('all but two rooms can be walked straight across, from middle door to middle door', () => {
  const isCrossable = (plan: Plan): boolean =>
    regionsOf(plan, 'on foot').some((region) =>
      [0, 1].some((side) => [side, side + 2].every((end) => region.includes(borderSquare(end, 2)))),
    );
  expect(ALL_ROOMS.filter((plan) => !isCrossable(plan))).toHaveLength(2);
});

test.each(HALLS.scenarios!)(
  '$name fills its rooms exactly, and has its words',
  ({ id, description, story }) => {
    const { board, rules, seats, fixedTokens } = gather(
      { episode: HALLS.id, scenario: id, mode: 'free-choice', seed: 0 },
      bundledLookUp,
    );
    const fixed = fixedTokens.filter(({ fromEachTeam }) => fromEachTeam).length;
    const hidden = seats.length * (rules.characters + rules.objects - rules.startingCharacters - fixed);
    expect(board.places.reduce((sum, { capacity }) => sum + capacity, 0)).toBe(hidden);
    expect([description, story?.intro, story?.ending]).not.toContain(undefined);
  },
);

test('every card has rules text that fits it', () => {
  const texts = [
    ...HALLS.characters.map((content) => cardText(content, 'character', String)),
    ...HALLS.objects.map((content) => cardText(content, 'object', String)),
  ].map((lines) => lines.join(' '));
  expect(texts.filter(({ length }) => length === 0 || length > LONGEST_RULES_TEXT)).toEqual([]);
});
