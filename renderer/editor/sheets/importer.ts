import type { Importer } from '../editor-module';
import SheetImportDialog from './SheetImportDialog.svelte';

export const SHEET_IMPORTER: Importer = {
  label: 'Cards from a spreadsheet',
  about: 'A .csv or .xlsx file with a card in each row. You see the changes first.',
  emblem: 'files',
  extensions: ['.csv', '.tsv', '.xlsx'],
  Dialog: SheetImportDialog,
};
