import type { SheetKind } from '../../import/sheets/sheet-kind';

export const SHEETS: readonly SheetKind[] = ['champions', 'opponents', 'challenges', 'events'].map(
  (list) => ({ list }),
);
