import { capitalised, listOf } from '../../core/words';
import { slugOf } from '../../editing/ids';
import type { Condition, Effect } from '../../generated/skirmish';
import type { SheetKind } from '../../import/sheets/sheet-kind';
import { TABLE_NAMES, type TableName } from '../content/tables';
import { type Ability, STATS } from '../content/vocabulary';
import { clausesOf } from '../text/effect-text';
import { QUALITY_NAMES, STAT_NAMES } from '../text/names';
import { conditionText } from '../text/phrases';
import { abilityText } from '../text/row-text';

/** In a cell, a stat or a quality can also be called what a card calls it, or be spelt out. */
export const SYNONYMS: ReadonlyMap<string, string> = new Map([
  ...Object.entries({ ...STAT_NAMES, ...QUALITY_NAMES }).map(
    ([term, words]) => [slugOf(words), term] as const,
  ),
  ...Object.entries({
    defence: 'def',
    defense: 'def',
    armour: 'armor',
    toughness: 'tuf',
    command: 'comm',
    strength: 'str',
  }),
]);

const describe: SheetKind['describe'] = (key, entries, row) => {
  if (key === 'effects') return abilityText(row as Ability);
  if (key === 'conditions')
    return capitalised(listOf((entries as Condition[]).map((each) => conditionText(each, 'the target'))));
  return capitalised(clausesOf(entries as Effect[], { target: 'the target', source: 'the attacker' }));
};

const USE = ['endurance', 'mana', 'effects'];
const ABILITY = ['triggers', 'tags', 'about', 'conditions', 'target'];
const RIDERS = ['critPow', 'critInjury', 'features', 'onHit', 'onInjury', 'onCrit'];

const FOREMOST: Record<TableName, readonly string[]> = {
  races: ['values', ...STATS, 'reach', 'traits'],
  tarot: ['suit', 'rank', 'slots', ...STATS, 'limit', 'values'],
  weapons: ['values', 'endurance', 'att', 'pow', 'reach', 'ranged', 'hands', 'damage', ...RIDERS, 'traits'],
  enchantments: ['values', 'minRank', 'damage', 'att', 'pow', 'meleeReach', 'rangedReach', 'area', ...RIDERS],
  accessories: ['values', 'hands', 'traits'],
  armours: ['values', 'def', 'armor'],
  enhancements: ['values', 'minRank', 'traits'],
  skills: [...USE, 'suit', 'minRank', 'values', ...ABILITY],
  traits: [...USE, ...ABILITY],
};

export const SHEETS: readonly SheetKind[] = TABLE_NAMES.map((list) => ({
  list,
  foremost: ['points', ...FOREMOST[list]],
  describe,
}));
