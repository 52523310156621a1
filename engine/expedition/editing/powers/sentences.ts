// How the editor says a condition or an effect: as a sentence with blanks to fill.
import type { Condition, Effect, Target } from '../../../generated/expedition';
import type { Owner } from './faults';

export type Clause = Condition | Effect;

/** The control for one field. Its range and its default are the schema's. */
export interface Blank {
  field: string;
  label: string;
  /** For a choice, what each value is called on this owner's card. */
  words?: (owner: Owner) => Record<string, string>;
  /** What it means to leave the field out. */
  unset?: string;
  /** For a number that goes either way, the words for up and for down. */
  signs?: [up: string, down: string];
  /** Words that come and go with the blank. */
  around?: [before: string, after: string];
}

export interface Phrasing<Of extends Clause = Clause> {
  /** In the menu, and in problems. */
  label: string;
  group: string;
  sentence: readonly (string | Blank)[];
  /** The fields of a new one. */
  start: Omit<Of, 'type'>;
}

export type Phrasings<Of extends Clause> = { [Type in Of['type']]: Phrasing<Extract<Of, { type: Type }>> };

export function choice(field: string, label: string, words: Record<string, string>, unset?: string): Blank {
  return { field, label, words: () => words, unset };
}

export const UNIT_WORDS: Record<Owner, Record<Target, string>> = {
  champion: {
    self: 'this champion',
    other: 'that enemy',
    ally: 'an ally',
    foe: 'an enemy',
    'all-allies': 'every ally',
    'all-foes': 'every enemy',
  },
  opponent: {
    self: 'this opponent',
    other: 'that champion',
    ally: 'another enemy',
    foe: 'a champion',
    'all-allies': 'every other enemy',
    'all-foes': 'every champion',
  },
};

export const TOKEN_WORDS = {
  dungeon: 'a dungeon',
  ruin: 'a ruin',
  settlement: 'a settlement',
  portal: 'a portal',
  hazard: 'a hazard',
};

export const ENEMY_WORDS = {
  easy: 'an easy opponent',
  medium: 'a medium opponent',
  hard: 'a hard opponent',
  minion: 'a minion',
};
