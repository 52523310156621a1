import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellNamed } from '../../../core/grid';
import { MAX_SEED } from '../../../core/random';
import { checkMap } from '../../checks/maps';
import { buildBoard, perilOf } from '../../map/board';
import { measure, UNREACHABLE } from '../../map/distances';
import { blankEpisode } from '../templates';
import { generateMap, leastSupply } from './generate';
import { type Recipe, SIDES, USUAL_RECIPE } from './recipe';

const SUPPLY = leastSupply(blankEpisode());
const mapOf = (recipe: Partial<Recipe>, supply = SUPPLY) => ({
  id: 'made',
  name: 'Made',
  ...generateMap({ seed: 1, ...USUAL_RECIPE, ...recipe }, supply).fields,
});

const slider = fc.constantFrom(0, 1, 0.25, 0.5, 0.75);
const recipes = (side) =>
  fc.record({
    seed: fc.integer({ min: 0, max: MAX_SEED }),
    grid: fc.constantFrom('square', 'hex'),
    width: side,
    height: side,
    winding: slider,
    loops: slider,
    perils: slider,
    tokens: slider,
  });

function walkFromEntry(board, closed = -1) {
  const neighbours = board.neighbours.map((cells) => cells.filter((cell) => cell !== closed));
  return measure({ ...board, neighbours, jumps: board.jumps.map(() => []) }, board.entries);
}

function expectPlayable(recipe) {
  const map = mapOf(recipe);
  const board = buildBoard(map);
  const walked = walkFromEntry(board);
  expect(checkMap(map, '')).toEqual([]);
  expect(board.grid).toEqual({ kind: recipe.grid, width: recipe.width, height: recipe.height });
  expect(board.tiles.filter((tile) => walked[tile] === UNREACHABLE)).toEqual([]);
  for (const [kind, most] of Object.entries(SUPPLY))
    expect((map.tokens ?? []).filter((token) => token.kind === kind).length).toBeLessThanOrEqual(most);
  // A connected map has a loop unless it has fewer joins than tiles.
  expect(board.neighbours.flat().length / 2).toBeGreaterThanOrEqual(board.tiles.length);
}

test.each([
  ['the smallest', fc.integer({ min: SIDES.least, max: SIDES.least + 1 }), 200],
  ['usual', fc.integer({ min: SIDES.least, max: 30 }), 150],
  ['long and thin', fc.constantFrom(SIDES.least, 13, SIDES.most), 12],
  ['the largest', fc.constant(SIDES.most), 3],
])('%s maps have no problem, and every tile can be walked to', (_, side, numRuns) => {
  fc.assert(fc.property(recipes(side), expectPlayable), { seed: 1, numRuns });
});

test.each(['square', 'hex'] as const)(
  'on %s maps each hazard can be gone round, and each peril jumped',
  (grid) => {
    for (let seed = 0; seed < 30; seed++) {
      const map = mapOf({ seed, grid });
      const board = buildBoard(map);
      const hazards = map.tokens.filter(({ kind }) => kind === 'hazard');
      expect(hazards.length).toBeGreaterThan(0);
      for (const { at } of hazards)
        expect(walkFromEntry(board, cellNamed(board.grid, at))[board.targets[0]]).toBeLessThan(UNREACHABLE);
      const perils = [...board.symbols].filter(perilOf).length;
      expect(board.jumps.flat().length).toBeGreaterThanOrEqual(perils * 2);
    }
  },
);

test('a seed always gives the same map, and another seed another', () => {
  expect(mapOf({ seed: 7 })).toEqual(mapOf({ seed: 7 }));
  expect(mapOf({ seed: 7 }).rows).not.toEqual(mapOf({ seed: 8 }).rows);
});

test.each([
  ['winding', ({ steps }) => steps],
  ['loops', ({ fields }) => fields.rows.join('').replaceAll('#', '').length],
  ['perils', ({ fields }) => fields.rows.join('').replace(/\D/g, '').length],
  ['tokens', ({ fields }) => fields.tokens?.length ?? 0],
])('the slider for %s does what it says', (name, amountIn) => {
  const totalAt = (value) =>
    Array.from({ length: 12 }, (_, seed) =>
      amountIn(
        generateMap({ ...USUAL_RECIPE, seed, width: 22, height: 18, winding: 0.4, [name]: value }, SUPPLY),
      ),
    ).reduce((a, b) => a + b);
  expect(totalAt(1)).toBeGreaterThan(totalAt(0) * 1.25);
});

test('the tokens fit the scenario with the smallest supply', () => {
  const scenarios = [{ id: 'lean', name: 'Lean', map: 'made', rules: { supply: { hazard: 0, dungeon: 1 } } }];
  const kinds = mapOf({ tokens: 1 }, leastSupply({ ...blankEpisode(), scenarios })).tokens.map(
    ({ kind }) => kind,
  );
  expect(kinds.filter((kind) => kind !== 'settlement')).toEqual(['dungeon']);
});
