import { describe, expect, test } from 'vitest';
import { checkAgainst } from '../../../core/schema';
import type { SchemaNode } from '../../../editing/schema-guide';
import type { Effect, Trigger } from '../../../generated/expedition';
import { validate } from '../../../generated/expedition-validator';
import { playabilityProblems } from '../../checks/episode';
import { checkPowersOf } from '../../checks/powers';
import { gifted, sketchEpisode } from '../../testing/episodes';
import { expeditionAuthoring } from '../authoring';
import { TRIGGERS } from './condition-menu';
import { EFFECTS } from './effect-menu';
import { ON_A_CARD, type Owner, type Setting, triggerFault } from './faults';
import { CONDITION_WORDS, EFFECT_WORDS, menuOf, optionsOf, sentenceOf, type Vocabulary } from './menus';
import { addPower, POWER_LISTS, type PowerList } from './power-edits';
import { readyMade } from './ready-made';
import type { Blank } from './sentences';

const { guide } = expeditionAuthoring;
const CONTEXT = { lookUp: () => undefined, artFault: () => null };
const OWNERS: Owner[] = ['champion', 'opponent'];
const sorted = (names: Iterable<string>) => [...names].sort();
const blanksIn = (sentence: readonly (string | Blank)[]) =>
  sentence.filter((part) => typeof part !== 'string');

/** These hold further effects, and have lists of their own under the sentence. */
const NESTED: Record<string, string[]> = {
  'Effect test': ['success', 'failure'],
  'Effect choice': ['options'],
};

test('the menus have every trigger of the schema', () => {
  expect(sorted(Object.keys(TRIGGERS))).toEqual(sorted(guide.definition('Trigger').enum!));
});

describe.each<[string, Vocabulary]>([
  ['Condition', CONDITION_WORDS],
  ['Effect', EFFECT_WORDS],
])('the menus of %s', (definition, { phrasings }) => {
  const kinds = guide
    .definition(definition)
    .oneOf!.map((kind): [string, SchemaNode] => [kind.properties!.type.const as string, kind]);

  test('have every kind of the schema', () => {
    expect(sorted(Object.keys(phrasings))).toEqual(sorted(kinds.map(([type]) => type)));
  });

  test.each(kinds)('have every field and every value of %s', (type, kind) => {
    const blanks = blanksIn(phrasings[type].sentence);
    const reached = ['type', ...blanks.map(({ field }) => field), ...(NESTED[`${definition} ${type}`] ?? [])];
    expect(sorted(reached)).toEqual(sorted(Object.keys(kind.properties!)));
    for (const { field, words, unset, signs } of blanks) {
      const slot = guide.child(kind, field)!;
      for (const owner of OWNERS)
        expect(sorted(Object.keys(words?.(owner) ?? {}))).toEqual(sorted(slot.enum ?? []));
      expect(signs !== undefined, `${field} goes below zero`).toBe(slot.minimum! < 0);
      if (!slot.isRequired && slot.default === undefined) expect(unset, `${field} left out`).toBeDefined();
    }
  });
});

const SETTINGS = OWNERS.flatMap((owner) =>
  (Object.keys(TRIGGERS) as Trigger[]).map((trigger) => ({ owner, trigger })),
);

test.each(SETTINGS.filter((setting) => !triggerFault(setting)))(
  'all that is offered to an $owner under $trigger fits the schema and draws no warning',
  (setting) => {
    const offered = <Of>(menu: { clause: Of; fault: string | null }[]) =>
      menu.filter(({ fault }) => !fault).map(({ clause }) => clause);
    const card = gifted(setting.trigger, offered(menuOf(EFFECT_WORDS, setting)), {
      conditions: offered(menuOf(CONDITION_WORDS, setting)),
    });
    const episode = sketchEpisode({ ann: card, wolf: card });
    expect(checkAgainst(validate, JSON.parse(JSON.stringify(episode))).problems).toEqual([]);
    expect(checkPowersOf({ content: episode.champions[0], path: '' }, setting.owner)).toEqual([]);
  },
);

const entryFor = (type: string, setting: Setting) =>
  menuOf(EFFECT_WORDS, setting).find(({ clause }) => clause.type === type)!;

test('what cannot work says why', () => {
  expect(entryFor('reroll-test', ON_A_CARD).fault).toBe('it works only during a test');
  expect(entryFor('shop', { owner: 'opponent', trigger: 'hit' }).fault).toBe(
    'that works only for a champion',
  );
});

test('an opponent has no gold, so it starts by taking a champion’s', () => {
  expect(entryFor('gold', { owner: 'opponent', trigger: 'hit' }).clause).toEqual({
    type: 'gold',
    amount: -1,
    target: 'other',
  });
});

test('a blank offers the values that could work, and the one that it has', () => {
  const [target] = blanksIn(EFFECTS.gold.sentence);
  const targets = (effect: Effect) =>
    optionsOf(EFFECT_WORDS, effect, target, ON_A_CARD).map(({ value }) => value);
  expect(targets({ type: 'gold', amount: 1 })).toEqual(['self', 'ally', 'all-allies']);
  expect(targets({ type: 'gold', amount: 1, target: 'foe' })).toEqual(['self', 'ally', 'foe', 'all-allies']);
});

test('a range is asked for only when the effect is on somebody else', () => {
  const fields = (effect: Effect) =>
    blanksIn(sentenceOf(EFFECT_WORDS, effect, ON_A_CARD)).map(({ field }) => field);
  expect(fields({ type: 'gold', amount: 1 })).toEqual(['target', 'amount']);
  expect(fields({ type: 'gold', amount: 1, target: 'ally' })).toEqual(['target', 'range', 'amount']);
});

test('the ready-made powers have no problems', () => {
  const episode = sketchEpisode();
  const before = playabilityProblems(episode, CONTEXT);
  for (const [list, kind] of Object.entries(POWER_LISTS))
    for (const power of readyMade('champion', kind))
      addPower(episode.champions[0], list as PowerList, power, 0);
  for (const power of readyMade('opponent', 'talent')) addPower(episode.opponents[0], 'talents', power, 0);
  expect(playabilityProblems(episode, CONTEXT)).toEqual(before);
});
