import { slugOf } from '../../editing/ids';
import type { Trait } from '../../generated/labyrinth';
import type { SheetKind } from '../../import/sheets/sheet-kind';
import { HAZARD_WORDS, TRAIT_NAMES, traitText } from '../text/trait-text';

/** In a cell, a trait or a terrain can also be called what its card calls it. */
export const SYNONYMS: ReadonlyMap<string, string> = new Map(
  Object.entries({ ...TRAIT_NAMES, ...HAZARD_WORDS }).map(([term, words]) => [slugOf(words), term]),
);

// A row knows no other card, so it calls the one that is summoned by its id.
const describe: SheetKind['describe'] = (_key, traits) =>
  (traits as Trait[]).map((trait) => traitText(trait, (reference) => reference)).join(' ');

export const SHEETS: readonly SheetKind[] = [
  { list: 'characters', foremost: ['speed', 'strength', 'traits'], describe },
  { list: 'objects', foremost: ['traits'], describe },
];
