import { expect, test } from 'vitest';
import { labyrinthAuthoring } from '../../../../../engine/labyrinth/editing/authoring';
import { ALL_RULES } from './rule-guide';

test('the Rules section has every rule of the schema', () => {
  const rules = Object.keys(labyrinthAuthoring.guide.definition('Rules').properties!);
  expect(ALL_RULES.map(({ key }) => key.slice(1)).sort()).toEqual(rules.sort());
});
