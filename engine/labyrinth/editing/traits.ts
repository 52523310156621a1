// The traits as the editor offers them: in groups, each with a first value and a sentence whose blanks are its fields.
import type { LabyrinthEpisode, Trait } from '../../generated/labyrinth';
import type { TraitOf, TraitType } from '../content/cards';
import { traitText } from '../text/trait-text';

export const TRAIT_GROUPS: Readonly<Record<string, readonly TraitType[]>> = {
  Moving: ['cross', 'dwell', 'disarm', 'leap', 'fly', 'incorporeal', 'stride', 'teleport', 'rope'],
  'Walls and rooms': ['lockpick', 'break-gate', 'break-wall', 'wall-walk', 'engineer'],
  Fighting: [
    'bonus',
    'foresight',
    'fire',
    'fireproof',
    'untouchable',
    'dragon',
    'dragonslayer',
    'repulsion',
    'dies-in',
  ],
  Helping: ['heal', 'regenerate', 'carry', 'steal', 'haste'],
  Magic: [
    'caster',
    'anti-magic',
    'illusion',
    'telekinesis',
    'far-reveal',
    'inversion',
    'charm',
    'confusion',
    'reconstruction',
    'summon',
  ],
  Scoring: ['escape-points', 'kill-points', 'treasure', 'grail'],
};

/** The kinds of trait that have more than their type. */
type WithFields = { [Type in TraitType]: keyof TraitOf<Type> extends 'type' ? never : Type }[TraitType];

const FORMS: { [Type in WithFields]: [sentence: string, first: Omit<TraitOf<Type>, 'type'>] } = {
  cross: ['Crosses {terrain}', { terrain: 'pit' }],
  dwell: ['Walks and stops in {terrain}', { terrain: 'water' }],
  'dies-in': ['Dies in {terrain}', { terrain: 'water' }],
  leap: ['1 AP: jump up to {amount} obstacles without a card', { amount: 2 }],
  'break-wall': ['1 AP: break a wall, {amount} times a game', { amount: 3 }],
  carry: ['Carries {amount} tokens', { amount: 2 }],
  bonus: ['Adds {amount} to its strength {when}', { amount: 1, when: 'attacking' }],
  telekinesis: ['1 AP: fly a loose object up to {amount} steps', { amount: 5 }],
  'escape-points': ['Scores {amount} VP on escaping', { amount: 2 }],
  'kill-points': ['Worth {amount} VP to its killer', { amount: 2 }],
  dragonslayer: ['Adds {amount} to its strength beside an enemy dragon', { amount: 4 }],
  treasure: ['Adds {amount} VP when carried out', { amount: 1 }],
  haste: ['1 AP: its user alone gains {amount} AP', { amount: 4 }],
  charm: ['1 AP: act with an enemy in this room for {amount} AP', { amount: 3 }],
  stride: ['1 AP: fly up to {amount} steps', { amount: 10 }],
  summon: ['1 AP: summon {character} in {terrain} in sight', { terrain: 'water', character: '' }],
};

const formOf = (type: TraitType): [string, object] | undefined => FORMS[type as WithFields];

export function newTrait(type: TraitType, { characters }: LabyrinthEpisode): Trait {
  const trait = { type, ...formOf(type)?.[1] } as Trait;
  return trait.type === 'summon' ? { ...trait, character: characters[0]?.id ?? '' } : trait;
}

/** Words, and between them the fields that the author fills in. */
export function sentenceOf(trait: Trait): (string | { field: string })[] {
  const sentence = formOf(trait.type)?.[0] ?? traitText(trait, String);
  return sentence
    .split(/ ?\{(\w+)\} ?/)
    .flatMap((part, index) => (index % 2 === 1 ? { field: part } : part || []));
}
