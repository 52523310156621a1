import type { Importer } from '../editor-module';
import SheetImportDialog from './SheetImportDialog.svelte';

export const SHEET_IMPORTER: Importer = {
  label: 'Cards from a spreadsheet',
  about: 'A .csv or .xlsx file with a card in each row. You see the changes first.',
  emblem: 'files',
  // The last two are taken only to say how to save them instead.
  extensions: ['.csv', '.tsv', '.xlsx', '.xls', '.ods'],
  Dialog: SheetImportDialog,
};
