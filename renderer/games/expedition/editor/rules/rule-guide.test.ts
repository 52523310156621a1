import { expect, test } from 'vitest';
import type { Slot } from '../../../../../engine/editing/schema-guide';
import { expeditionAuthoring } from '../../../../../engine/expedition/editing/authoring';
import { ALL_RULES } from './rule-guide';

const { guide } = expeditionAuthoring;

function rulesIn(slot: Slot, path = ''): [string, string[] | undefined][] {
  if (!slot.properties) return [[path, slot.enum]];
  return Object.keys(slot.properties).flatMap((key) => rulesIn(guide.child(slot, key), `${path}/${key}`));
}

test('the Rules section has every rule of the schema, and words for every choice', () => {
  const offered = ALL_RULES.map(({ key, choices }) => [key, choices && Object.keys(choices)]);
  expect(offered.sort()).toEqual(rulesIn(guide.definition('Rules')).sort());
});
