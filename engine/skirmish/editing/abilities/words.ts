// What an author calls the fields of an ability, and their values.
import { capitalised, spacedOut } from '../../../core/words';
import type { Slot } from '../../../editing/schema-guide';
import type { Feature, Tag, Trigger } from '../../../generated/skirmish';
import { FEATURES } from '../../text/attack-text';
import { immunityName } from '../../text/change-text';
import { POOL_NAMES, QUALITY_NAMES, STAT_NAMES } from '../../text/names';

export const TRIGGERS: Record<Trigger, string> = {
  action: 'As an action',
  passive: 'Always',
  setup: 'At the start of the game',
  deployed: 'On being deployed',
  activating: 'Just before activating',
  'activation-start': 'On activating',
  'leaving-square': 'On leaving a square',
  'entered-square': 'On entering a square',
  declared: 'On declaring something',
  targeted: 'On being targeted',
  attacking: 'Just before rolling to hit',
  'before-roll': 'On being attacked, before the roll',
  'hit-rolled': 'When the roll against it is a hit',
  hit: 'On being hit, before the injury roll',
  injuring: 'Just before being injured',
  'dealt-injury': 'On injuring or slaying an enemy',
  injured: 'On being injured',
  struck: 'After being hit',
  defeated: 'Just before being defeated',
  removed: 'On being defeated',
  'after-attack': 'After being attacked',
  'attack-made': 'After making an attack',
  recovery: 'In recovery',
};

export const TAGS: Record<Tag, { label: string; note: string }> = {
  reaction: {
    label: 'Reaction',
    note: 'Its owner is asked, and pays. Otherwise a moment sets it off by itself.',
  },
  fear: { label: 'Fear', note: 'Those who are immune to Fear ignore it.' },
  repeatable: { label: 'Repeatable', note: 'It may be used again in one activation.' },
  once: { label: 'Once an attack', note: 'Only one character may use it on an attack.' },
};

const FEATURE_NAMES: Partial<Record<Feature, string>> = {
  'auto-hit': 'Always hits',
  'damage-on-crit': 'Damage only if critical',
  'ignore-partial-cover': 'Ignores partial cover',
  'rear-crit': 'Critical in the rear',
  'spares-user': 'Spares its user',
};

/** By the schema's name for a list of values. */
const BY_DEFINITION: Record<string, Record<string, string>> = {
  Trigger: TRIGGERS,
  Feature: FEATURE_NAMES,
  Quality: QUALITY_NAMES,
  Stat: STAT_NAMES,
  Modifiable: STAT_NAMES,
  Measure: STAT_NAMES,
  Party: { target: 'the target', self: 'the user', source: 'the other one' },
  Within: { command: 'within Command', 'melee-reach': 'in melee reach' },
  Duration: {
    attack: 'for this attack',
    turn: 'for this turn',
    'next-activation': 'until it next activates',
    game: 'for the game',
  },
};

/** By field, for the lists without a name. */
const BY_FIELD: Record<string, Record<string, string>> = {
  weapon: {
    any: 'any weapon',
    melee: 'a melee weapon',
    ranged: 'a ranged weapon',
    own: 'the weapon that gives this',
    pair: 'two melee weapons',
  },
  how: {
    add: 'changes by',
    set: 'becomes',
    cap: 'is at most',
    gain: 'gains',
    drain: 'loses',
    steal: 'gives the user',
  },
  pool: POOL_NAMES,
  kind: { melee: 'melee', ranged: 'ranged' },
  shape: { blast: 'blast', wave: 'wave', chain: 'chain' },
  piece: { impassable: 'impassable terrain', elevation: 'the floor', obstacle: 'an obstacle' },
  is: { hit: 'was a hit', 'no-injury': 'dealt no injury' },
  who: {
    self: 'the user',
    ally: 'an ally',
    friend: 'the user or an ally',
    enemy: 'an enemy',
    anyone: 'anybody',
    allies: 'allies',
    friends: 'allies and the user',
    enemies: 'enemies',
  },
};

/** The values that a blank can take. `slot` is that of one value, even where the field holds a list. */
export function optionsOf(
  field: string,
  { enum: values = [], definition = '' }: Slot,
): { value: string; label: string; note?: string }[] {
  const words = BY_DEFINITION[definition] ?? BY_FIELD[field] ?? {};
  return values.map((value) => {
    if (definition === 'Tag') return { value, ...TAGS[value as Tag] };
    const usual =
      definition === 'Immunity' ? immunityName(value as never) : capitalised(value.replaceAll('-', ' '));
    return {
      value,
      label: words[value] ?? usual,
      note: definition === 'Feature' ? FEATURES[value as Feature] : undefined,
    };
  });
}

const FIELD_NAMES: Record<string, string> = {
  ...STAT_NAMES,
  on: 'Whom',
  of: 'Whose',
  to: 'Immunity',
  is: 'Outcome',
  plus: 'Added stats',
  lasts: 'Duration',
  critPow: 'Pow if critical',
  critInjury: 'Injuries if critical',
  minRank: 'Lowest rank',
};

export const fieldName = (field: string): string => FIELD_NAMES[field] ?? capitalised(spacedOut(field));
