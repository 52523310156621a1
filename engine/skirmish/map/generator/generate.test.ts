import { expect, test } from 'vitest';
import { cellNamed } from '../../../core/grid';
import { Random } from '../../../core/random';
import { checkAgainst } from '../../../core/schema';
import type { MapContent, Objective } from '../../../generated/skirmish';
import { validate } from '../../../generated/skirmish-validator';
import { mapProblems } from '../../checks/maps';
import { objectiveProblems } from '../../checks/objectives';
import { DEPLOYMENTS, settleRules } from '../../content/rules';
import { WARS } from '../../testing/staged-table';
import { buildBoard } from '../board';
import { GUIDELINES, mostTerrain, terrainCells } from '../guidelines';
import { scatterTerrain } from './furnishing';
import { generateMap } from './generate';
import { type Recipe, roomsFor, SQUARES, usualRecipe } from './recipe';

const OBJECTIVES = Object.keys(DEPLOYMENTS) as Objective[];
const USUAL: Recipe = { ...usualRecipe(250, 'center'), seed: 1 };

const mapOf = (recipe: Recipe): MapContent => ({ id: 'made', name: 'Made', ...generateMap(recipe) });

test.each(OBJECTIVES)(
  'every dungeon for %s is as asked, and passes the checks without a warning',
  (objective) => {
    const random = Random.seeded(7, OBJECTIVES.indexOf(objective));
    const maps: MapContent[] = [];
    for (let seed = 0; seed < 20; seed++) {
      const { points, squares: advised } = GUIDELINES[seed % GUIDELINES.length];
      const squares = seed === 19 ? SQUARES.most : advised + random.below(50);
      const { least, most } = roomsFor(squares);
      const rooms = random.pick([least, most, least + random.below(most - least + 1)]);
      const recipe = {
        seed,
        squares,
        rooms,
        terrain: random.pick([0, 0.5, 1]),
        deployment: DEPLOYMENTS[objective],
      };
      const map = mapOf(recipe);
      const board = buildBoard(map);
      const rules = settleRules({ objective, minors: ['mining', 'control'], pointLimit: points });
      const shown = JSON.stringify(recipe);

      expect([...mapProblems(map, ''), ...objectiveProblems(board, rules, 'It', '')], shown).toEqual([]);
      expect([board.rooms.length, board.treasures.length, board.nodes.length], shown).toEqual([rooms, 5, 3]);
      expect(Math.abs(board.floor.length / squares - 1), shown).toBeLessThan(0.1);
      maps.push(map);
    }
    expect(checkAgainst(validate, { ...WARS, maps }).problems).toEqual([]);
  },
);

test('a recipe always gives the same dungeon, and another seed gives another', () => {
  expect(generateMap(USUAL)).toEqual(generateMap(USUAL));
  expect(generateMap({ ...USUAL, seed: 2 }).rows).not.toEqual(generateMap(USUAL).rows);
});

test('terrain runs from doors alone to a quarter of the dungeon', () => {
  const [bare, full] = [0, 1].map((terrain) => buildBoard(mapOf({ ...USUAL, terrain })));
  expect(terrainCells(bare)).toEqual(bare.doors);
  expect(terrainCells(full)).toHaveLength(mostTerrain(full));
});

test('numbers out of range are brought into it', () => {
  const wild = { ...USUAL, squares: NaN, rooms: 99, terrain: -3 };
  expect(generateMap(wild)).toEqual(generateMap({ ...USUAL, squares: SQUARES.least, rooms: 3, terrain: 0 }));
});

test('terrain that is scattered on a drawn map leaves its walls, its spots and its ways as they were', () => {
  const map = mapOf({ ...USUAL, terrain: 0 });
  const strewn = scatterTerrain(map, 1000, Random.seeded(3));
  const [before, after] = [map, strewn].map(buildBoard);
  expect(terrainCells(after).length).toBeGreaterThan(mostTerrain(after));
  expect([after.floor, after.doors]).toEqual([before.floor, before.doors]);
  for (const spot of [...map.treasures!, ...map.nodes!])
    expect(after.terrain[cellNamed(after.grid, spot)]).toBe('floor');
  expect(mapProblems(strewn, '').map(({ code }) => code)).toEqual(['much-terrain']);
});
