import type { Trait } from '../../generated/labyrinth';
import type { SheetKind } from '../../import/sheets/sheet-kind';
import { traitText } from '../text/trait-text';

// A row knows no other card, so it calls the one that is summoned by its id.
const describe: SheetKind['describe'] = (_key, traits) =>
  (traits as Trait[]).map((trait) => traitText(trait, (reference) => reference)).join(' ');

export const SHEETS: readonly SheetKind[] = [
  { list: 'characters', describe },
  { list: 'objects', describe },
];
