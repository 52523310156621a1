import { expect, test } from 'vitest';
import schema from '../../../../../schemas/skirmish.schema.json' with { type: 'json' };
import { CORE_RULES, RULE_GROUPS } from './rule-guide';

test('every rule has a row with its meaning', () => {
  const explained = RULE_GROUPS.flatMap(({ rules }) => rules).flatMap(({ key, meaning }) =>
    meaning ? key.slice(1) : [],
  );
  expect(explained.toSorted()).toEqual(Object.keys(schema.definitions.Rules.properties).toSorted());
});

test('every number of the core rules says where it comes from', () => {
  const origins = new Map(CORE_RULES.map(({ key, origin }) => [key, origin?.isSure]));
  expect([...origins.values()]).not.toContain(undefined);
  expect([origins.get('/doorDef'), origins.get('/injuryStep')]).toEqual([true, false]);
});
