import { expect, test } from 'vitest';
import { Random } from '../../core/random';
import { battlegroupProblems } from '../content/legality';
import { partsOf } from '../content/parts';
import { pointsOf } from '../content/profile';
import { settleRules } from '../content/rules';
import { skirmish } from '../ruleset';
import { WARS } from '../testing/stage';
import { drawBattlegroup, fillBattlegroup } from './drawing';
import { reviewOf } from './reviewing';
import { groupOf, KNIGHT } from './testing/knight';

const draw = (pointLimit: number, seed: number, tables = WARS, budget = pointLimit) =>
  drawBattlegroup(tables, settleRules({ pointLimit }), budget, Random.seeded(seed));

test.each([
  [60, 5],
  [100, 10],
  [250, 10],
  [1000, 2],
  [10_000, 1],
])('for %i points it is legal, spends its points, and has nothing useless', (pointLimit, times) => {
  for (let seed = 0; seed < times; seed++) {
    const battlegroup = draw(pointLimit, seed)!;
    const { problems, points, characters } = reviewOf(WARS, settleRules({ pointLimit }), battlegroup);
    expect(problems).toEqual([]);
    expect(points).toBeGreaterThanOrEqual(0.9 * Math.min(pointLimit, 5000));
    expect(characters.flatMap(({ advice }) => advice)).toEqual([]);
    expect(
      skirmish.checkRoster!({ format: 1, ruleset: 'skirmish', episode: 'wars', battlegroup }).problems,
    ).toEqual([]);
  }
});

test('draws differ in values, size and options, and a seed always gives the same', () => {
  const groups = Array.from({ length: 30 }, (_, seed) => draw(250, seed)!);
  const options = groups
    .flatMap(({ characters }) => characters.flatMap(partsOf))
    .map(({ table, id }) => table + id);
  expect(new Set(groups.flatMap(({ values }) => values)).size).toBe(8);
  expect(new Set(groups.map(({ characters }) => characters.length)).size).toBeGreaterThanOrEqual(3);
  expect(new Set(options).size).toBeGreaterThan(140);
  expect(draw(250, 7)).toEqual(groups[7]);
});

test('it keeps to a budget below the limit, and gives null where nobody can be paid for', () => {
  expect(pointsOf(WARS, draw(250, 1, WARS, 150)!)).toBeLessThanOrEqual(150);
  expect(draw(10, 1)).toBeNull();
  expect(draw(250, 1, { ...WARS, tarot: [] })).toBeNull();
});

test('an episode with one race, one card and no gear still has battlegroups', () => {
  const none = { weapons: [], enchantments: [], accessories: [], armours: [], enhancements: [], skills: [] };
  const tables = {
    ...WARS,
    ...none,
    races: [{ ...WARS.races[0], points: 0 }],
    tarot: WARS.tarot.slice(0, 1),
  };
  expect(draw(250, 1, tables)!.characters.length).toBeGreaterThan(0);
});

test('filling keeps the values and the characters that were there', () => {
  const rules = settleRules();
  const filled = fillBattlegroup(WARS, rules, groupOf(KNIGHT), 250, Random.seeded(1));
  expect(filled).toMatchObject({ name: 'The Errants', values: ['chivalry', 'mysticism'] });
  expect(filled.characters[0]).toBe(KNIGHT);
  expect(pointsOf(WARS, filled)).toBeGreaterThan(220);
  expect(battlegroupProblems(WARS, rules, filled, '')).toEqual([]);
});
