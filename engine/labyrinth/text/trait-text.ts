// What a trait is called and what it does, in few enough words for a card. The rulebook has the details.
import { capitalised, count } from '../../core/words';
import type { Character, Hazard, Item, Trait } from '../../generated/labyrinth';
import type { CardKind, TraitOf, TraitType } from '../content/cards';

/** The name of the character that a reference stands for. */
export type NameOf = (reference: string) => string;

export const TRAIT_NAMES: Readonly<Record<TraitType, string>> = {
  cross: 'Sure-footed',
  dwell: 'At home',
  'dies-in': 'Weakness',
  disarm: 'Disarm',
  fly: 'Flight',
  incorporeal: 'Incorporeal',
  'wall-walk': 'Wall-walk',
  leap: 'Leap',
  lockpick: 'Lockpick',
  'break-gate': 'Gate-breaker',
  'break-wall': 'Wall-breaker',
  engineer: 'Engineer',
  heal: 'Heal',
  regenerate: 'Regenerate',
  carry: 'Strong back',
  steal: 'Steal',
  bonus: 'Combat bonus',
  foresight: 'Foresight',
  fire: 'Fire',
  fireproof: 'Fireproof',
  untouchable: 'Untouchable',
  caster: 'Caster',
  illusion: 'Illusion',
  telekinesis: 'Telekinesis',
  'far-reveal': 'Far sight',
  'anti-magic': 'Anti-magic',
  'escape-points': 'Runaway',
  'kill-points': 'Trophy',
  dragon: 'Dragon',
  dragonslayer: 'Dragon’s bane',
  rope: 'Span',
  treasure: 'Riches',
  grail: 'The prize',
  haste: 'Haste',
  teleport: 'Teleport',
  charm: 'Charm',
  confusion: 'Confusion',
  reconstruction: 'Reconstruction',
  repulsion: 'Repulsion',
  stride: 'Stride',
  inversion: 'Inversion',
  summon: 'Summon',
};

/** As in "crosses pits". */
export const HAZARD_WORDS: Readonly<Record<Hazard, string>> = {
  pit: 'pits',
  rift: 'rifts',
  lava: 'lava',
  water: 'water',
  waterfall: 'waterfalls',
  rocks: 'falling rocks',
};

const within = (terrain: Hazard): string =>
  `${terrain === 'rocks' ? 'under' : 'in'} ${HAZARD_WORDS[terrain]}`;

const WORDINGS: { [Type in TraitType]: (trait: TraitOf<Type>, nameOf: NameOf) => string } = {
  cross: ({ terrain }) => `Crosses ${HAZARD_WORDS[terrain]}.`,
  dwell: ({ terrain }) => `Walks and stops ${within(terrain)}.`,
  'dies-in': ({ terrain }) => `Dies ${within(terrain)}.`,
  disarm: () => 'Crosses and stops on pits, and lets friends cross there.',
  fly: () => 'Flies over obstacles and enemies.',
  incorporeal: () => 'Passes through walls, terrain and characters. Holds nothing.',
  'wall-walk': () => '1 AP: step through a wall.',
  leap: ({ amount }) =>
    `1 AP: jump ${amount === 1 ? 'an obstacle' : `up to ${amount} obstacles`} without a card.`,
  lockpick: () => '1 AP: open or close a portcullis.',
  'break-gate': () => '1 AP: break a portcullis.',
  'break-wall': ({ amount }) =>
    `1 AP: break a wall, ${['once', 'twice'][amount - 1] ?? `${amount} times`} a game.`,
  engineer: () => 'Turns rooms either way.',
  heal: () => '1 AP: heal an adjacent character.',
  regenerate: () => '1 AP: heal itself, from the turn after the wound.',
  carry: ({ amount }) => `Carries ${count(amount, 'token')}.`,
  steal: () => '1 AP: take an adjacent enemy’s object.',
  bonus: ({ amount, when }) =>
    `+${amount} strength ${when === 'attacking' || when === 'defending' ? `when ${when}` : within(when)}.`,
  foresight: () => 'In an attack, sees the defender’s card before choosing.',
  fire: () => '1 AP: fire kills the first character in a straight line.',
  fireproof: () => 'Safe from fireballs and dragon fire.',
  untouchable: () => 'Cannot be attacked or shot. Joins a combat only by choice.',
  caster: () => 'Reads scrolls.',
  illusion: () => '1 AP: place, move or remove a false pit or rubble in sight.',
  telekinesis: ({ amount }) => `1 AP: fly a loose object in this room up to ${count(amount, 'step')}.`,
  'far-reveal': () => '1 AP: reveal any room.',
  'anti-magic': () => 'Magic fails on this square and those adjacent.',
  'escape-points': ({ amount }) => `Scores ${amount} VP on escaping.`,
  'kill-points': ({ amount }) => `Worth ${amount} VP to its killer.`,
  dragon: () => 'Counts as a dragon.',
  dragonslayer: ({ amount }) => `+${amount} strength beside an enemy dragon, which dies if it loses.`,
  rope: () =>
    'Cross or stop on a pit or other obstacle with two anchors, such as ground beside it. Dropped there, it serves anyone.',
  treasure: ({ amount }) => `+${amount} VP when carried out.`,
  grail: () => 'No escape scores without it. +3 VP by the far line, +2 by a side line, 1 VP brought home.',
  haste: ({ amount }) => `1 AP: its user alone gains ${amount} AP this turn.`,
  teleport: () => '1 AP: go to any empty floor of an adjacent room.',
  charm: ({ amount }) => `1 AP: act with an enemy in this room for ${amount} AP.`,
  confusion: () => 'Free, in a combat in this room: chance picks the other side’s card.',
  reconstruction: () => '1 AP: bring back an object that has left the game.',
  repulsion: () => '1 AP, once a turn: push an adjacent character one square.',
  stride: ({ amount }) => `1 AP: fly up to ${count(amount, 'step')}.`,
  inversion: () => '1 AP: give any revealed room a half turn.',
  summon: ({ terrain, character }, nameOf) =>
    `1 AP: summon your ${nameOf(character)} ${within(terrain)} in sight.`,
};

export function traitName({ type }: Pick<Trait, 'type'>): string {
  return TRAIT_NAMES[type];
}

export function traitText(trait: Trait, nameOf: NameOf): string {
  const wording = WORDINGS[trait.type] as (trait: Trait, nameOf: NameOf) => string;
  return wording(trait, nameOf);
}

/** Who can use an object and how often, or null if there is nothing to say. */
export function usageText({ once, magic, scroll, onlyFor }: Item, nameOf: NameOf): string | null {
  const terms = [
    scroll ? 'scroll: casters only' : magic && 'magic',
    onlyFor && `${nameOf(onlyFor)} only`,
    once && 'one use',
  ].filter((term) => typeof term === 'string' && term !== '') as string[];
  return terms.map((term) => `${capitalised(term)}.`).join(' ') || null;
}

/** The rules text of a card: a line for each trait, and for an object a last one on its use. */
export function cardText(content: Character | Item, kind: CardKind, nameOf: NameOf): string[] {
  const lines = (content.traits ?? []).map((trait) => traitText(trait, nameOf));
  const usage = kind === 'object' ? usageText(content, nameOf) : null;
  return usage ? [...lines, usage] : lines;
}
