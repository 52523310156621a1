import { expect, test } from 'vitest';
import type { Setup } from '../core/ruleset';
import { mapLink } from './balance/links';
import { terrainCells } from './map/guidelines';
import { gather, layTable } from './set-up';
import { WARS } from './testing/staged-table';

const GROUND_RULES: Setup = { episode: WARS.id, scenario: 'ground-rules', mode: 'battle', seed: 1 };
const laid = (changes: Partial<Setup> = {}) => layTable({ ...GROUND_RULES, ...changes }, () => WARS);
const drawn = gather(GROUND_RULES, () => WARS);

test('bots place the terrain that a scenario leaves to the players, by the seed', () => {
  const table = laid();
  expect(terrainCells(table.board).length).toBeGreaterThan(terrainCells(drawn.board).length);
  expect(laid().board.content).toEqual(table.board.content);
  expect(laid({ seed: 2 }).board.content).not.toEqual(table.board.content);
  expect(mapLink(table)).toEqual({ path: `/maps/${WARS.maps.indexOf(drawn.board.content)}` });
});

test('a map that the players bring is left as it is', () => {
  const { content: map } = drawn.board;
  expect(laid({ choices: { map } }).board.content).toEqual(map);
});
