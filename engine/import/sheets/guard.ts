// An apostrophe before a cell says "this is text, exactly as it stands", to spreadsheets and to us.

const FORMULA_OR_SPACE = /^[=+\-@＝＋－＠\s]|\s$/;
/** What a spreadsheet would turn into a number, a date or a truth value, and save otherwise: 007, 1e3, 3-4, may-1. */
const CONVERTED =
  /^(\d[\d.,:/e%-]*|true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*-\d+)$/i;
const PLAIN_NUMBER = /^(0|[1-9]\d{0,9})$/;

/** Looks past apostrophes, so that a text which itself starts like a guarded one gets another. 'Tis needs none. */
function needsGuard(text: string): boolean {
  const rest = text.replace(/^'+/, '');
  return FORMULA_OR_SPACE.test(rest) || (CONVERTED.test(rest) && !PLAIN_NUMBER.test(rest));
}

export function guarded(text: string): string {
  return needsGuard(text) ? `'${text}` : text;
}

/** The text that a cell stands for. Spaces around it count only behind an apostrophe. */
export function unguarded(cell: string): string {
  const text = cell.trimStart();
  return text.startsWith("'") && needsGuard(text) ? text.slice(1) : text.trimEnd();
}
