// Text with separators: CSV files, and blocks on the clipboard.
// @ts-expect-error The package's own types would bring all of Node's into the engine.
import untyped from 'papaparse/papaparse.min.js';
import { LIMITS } from '../../core/limits';
import { bestBy } from '../../core/lists';
import { refuseFile } from '../../core/problems';
import { isBlank, type Row, TOO_MANY_ROWS } from './sheet';

interface Parsed {
  data: string[][];
  errors: { row: number }[];
}

const papa: {
  parse(
    text: string,
    options: { delimiter: string; newline: string; preview?: number; fastMode: boolean },
  ): Parsed;
  unparse(rows: string[][], options: { delimiter: string; quotes(cell: string): boolean }): string;
} = untyped;

const SEPARATORS = [',', ';', '\t', '|'];
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t ]*\n/i;
/** The separator is judged by this many rows. */
const FIRST_ROWS = 200;
/** Excel’s own limit. It may write that many empty ones. */
const MOST_ROWS = 2 ** 20;

export const withPlainLineBreaks = (text: string): string => text.replace(/\r\n?/g, '\n');

export function numbered(table: string[][]): Row[] {
  return table
    .map((cells, index) => ({ number: index + 1, cells }))
    .filter(({ cells }) => !cells.every(isBlank));
}

/** People type a space after a separator, and a quotation mark behind it still opens a cell. */
function withoutPadding(text: string, delimiter: string): string {
  const start = `(^|[\\n\\u{${delimiter.codePointAt(0)!.toString(16)}}])`;
  const end = start.replace('(^', '(?=$');
  return text.replace(new RegExp(`${start} *("[^"]*(?:""[^"]*)*") *${end}`, 'gu'), '$1$2');
}

function parse(text: string, delimiter: string, preview?: number): Parsed {
  // The fast mode splits the whole text into lines, however few of them are wanted.
  return papa.parse(text, { delimiter, newline: '\n', preview, fastMode: false });
}

/** The separator is the one under which the rows `fit` best, since counting them is misled by titles and prose. */
export function readCsv(file: string, fit: (rows: Row[]) => number): Row[] {
  const whole = withPlainLineBreaks(file);
  // Spreadsheets hide this line, so it has no row number.
  const [line = '', named] = SEPARATOR_LINE.exec(whole) ?? [];
  const text = whole.slice(line.length);
  const candidates = named ? [named, ...SEPARATORS] : SEPARATORS;
  const delimiter = bestBy(candidates, (each) => fit(numbered(parse(text, each, FIRST_ROWS).data)))!;
  // The import counts the cards. This only spares it the reading of a file that is far too long.
  if (numbered(parse(text, delimiter, 4 * LIMITS.cards).data).length > 3 * LIMITS.cards)
    refuseFile('limit', TOO_MANY_ROWS);
  const { data, errors } = parse(withoutPadding(text, delimiter), delimiter, MOST_ROWS + 2);
  if (data.length > MOST_ROWS + 1) refuseFile('limit', 'The file has more rows than a spreadsheet can hold.');
  if (errors.length > 0)
    refuseFile(
      'syntax',
      `Row ${errors[0].row + 1}: a cell opens with a quotation mark (") and does not close with one. Inside such a cell, write each quotation mark twice.`,
    );
  return numbered(data);
}

/** Excel needs the byte-order mark to read UTF-8. */
export function writeCsv(table: string[][]): string {
  return `\uFEFF${papa.unparse(table, { delimiter: ',', quotes: (cell) => /[;\t]/.test(cell) })}\r\n`;
}

export function readBlock(clipboard: string): string[][] {
  const text = withPlainLineBreaks(clipboard).replace(/\n$/, '');
  const { data, errors } = parse(text, '\t');
  // Spreadsheets copy a cell such as "Halt!" he cried just as it is.
  return errors.length > 0 || text === '' ? text.split('\n').map((line) => line.split('\t')) : data;
}

export function writeBlock(table: string[][]): string {
  return papa.unparse(table, { delimiter: '\t', quotes: () => false });
}
