import { describe, expect, test } from 'vitest';
import { setAt } from '../../../editing/pointers';
import type { Skill } from '../../../generated/skirmish';
import { settingOf } from '../../checks/ability-faults';
import { abilityText } from '../../text/row-text';
import { authoring } from '../testing/drafts';
import { CONDITION_WORDS, EFFECT_WORDS, menuOf, type Vocabulary } from './menus';
import { type Detail, partsOf } from './phrasing';

const { guide, ruleset } = authoring;
const SKILL: Skill = { id: 's', name: 'S', points: 0, triggers: ['action'], effects: [{ type: 'slay' }] };

const blanksIn = (template: string): string[] =>
  partsOf(template).flatMap((part) => (typeof part === 'string' ? [] : part.field));

describe.each([
  ['Effect', 'effects', EFFECT_WORDS],
  ['Condition', 'conditions', CONDITION_WORDS],
] as [string, string, Vocabulary][])('the %s vocabulary', (definition, list, vocabulary) => {
  test('has a control for every field of the schema', () => {
    for (const [type, { sentence, details = {}, branches = {} }] of Object.entries(vocabulary.phrasings)) {
      const own = { if: ['conditions'], choose: ['choices'] }[type] ?? [];
      const reached = ['type', ...blanksIn(sentence), ...Object.keys({ ...details, ...branches }), ...own];
      expect(reached.toSorted(), type).toEqual(
        Object.keys(guide.definition(definition, { type }).properties!).toSorted(),
      );
    }
  });

  test('starts every clause and every detail as something that fits the schema and has a rules text', () => {
    const skills = Object.entries(vocabulary.phrasings).flatMap(([type, { starts, details = {} }]) =>
      starts.map((start) => {
        const clause = { type, ...start };
        for (const [field, each] of Object.entries<Detail>(details)) setAt(clause, `/${field}`, each.start);
        return { ...SKILL, [list]: [clause] };
      }),
    );
    expect(ruleset.checkSchema({ ...authoring.blank(), skills }).problems).toEqual([]);
    for (const skill of skills) expect(abilityText(skill)).not.toMatch(/undefined|NaN/);
  });
});

test('the menu offers what works at a moment, in a form that works, and says why the rest does not', () => {
  const menuAt = (...triggers: Skill['triggers']) =>
    menuOf(
      EFFECT_WORDS,
      triggers.map((trigger) => settingOf(SKILL, trigger)),
    );
  const offered = (menu: ReturnType<typeof menuAt>, type: string) =>
    menu.find(({ clause }) => clause.type === type)!;

  expect(menuAt('passive').flatMap(({ clause, fault }) => (fault ? [] : clause.type))).toEqual([
    'modify',
    'grant',
    'immune',
  ]);
  expect(offered(menuAt('action'), 'modify')).toMatchObject({ clause: { lasts: 'turn' }, fault: null });
  expect(offered(menuAt('hit'), 'contest')).toMatchObject({ clause: { on: 'source' }, fault: null });
  expect(offered(menuAt('hit'), 'reroll').fault).toContain('just after a roll');
  expect(offered(menuAt('hit', 'hit-rolled'), 'reroll').fault).toBeNull();
});
