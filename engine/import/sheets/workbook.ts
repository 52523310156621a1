// From a file to its sheets, and which of them holds which kind of card.
import { LIMITS } from '../../core/limits';
import { bestBy } from '../../core/lists';
import { type Checked, error, type Problem, ProblemError, refuseFile } from '../../core/problems';
import { decodeText } from '../../core/reading/text';
import type { Authoring } from '../../editing/authoring';
import { listNamed } from '../../editing/things';
import { bare, columnsOf } from './columns';
import { readCsv } from './csv';
import { findHeader } from './header';
import type { Row, Sheet } from './sheet';
import { readXlsx } from './xlsx';

const ZIP = [0x50, 0x4b, 0x03, 0x04];
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];
const REFUSED: Record<string, string> = {
  xls: 'an old Excel workbook (.xls)',
  ods: 'an OpenDocument spreadsheet (.ods)',
  numbers: 'a Numbers spreadsheet (.numbers)',
};

/** Lets a caller refuse a file without reading it. */
export function oversizedSheet(byteCount: number): Problem | null {
  if (byteCount <= LIMITS.jsonBytes) return null;
  return error('limit', '', `The file is larger than the limit of ${LIMITS.jsonBytes / 2 ** 20} MB.`);
}

function fitOf({ guide }: Authoring, list: string, rows: Row[]): number {
  return findHeader(rows, columnsOf(guide, list))?.fit ?? 0;
}

function read(authoring: Authoring, fileName: string, bytes: Uint8Array): Checked<Sheet[]> {
  const startsWith = (mark: number[]): boolean => mark.every((byte, index) => bytes[index] === byte);
  const refuse = (what: string): never =>
    refuseFile('unsupported', `This is ${what}. Save it as .xlsx or .csv, and import that.`);
  const extension = /\.(xls|ods|numbers)$/.exec(fileName.toLowerCase())?.[1];
  if (extension) refuse(REFUSED[extension]);
  if (startsWith(OLD_OFFICE)) refuse(`${REFUSED.xls}, or one with a password`);
  if (startsWith(ZIP)) return { value: readXlsx(bytes), problems: [] };

  const { value: text, problems } = decodeText(bytes);
  if (text === undefined) return { problems };
  const fit = (rows: Row[]): number =>
    Math.max(...authoring.sheets.map(({ list }) => fitOf(authoring, list, rows)));
  return { value: [{ rows: readCsv(text, fit) }], problems };
}

/** Goes by what the file holds, since its extension is often wrong. */
export function readWorkbook(authoring: Authoring, fileName: string, bytes: Uint8Array): Checked<Sheet[]> {
  const oversized = oversizedSheet(bytes.length);
  if (oversized) return { problems: [oversized] };
  try {
    const workbook = read(authoring, fileName, bytes);
    if (workbook.value?.every(({ rows }) => rows.length === 0)) refuseFile('syntax', 'The file is empty.');
    return workbook;
  } catch (thrown) {
    if (thrown instanceof ProblemError) return { problems: thrown.problems };
    throw thrown;
  }
}

function isNamedFor(authoring: Authoring, list: string, name = ''): boolean {
  return [list, listNamed(authoring, list).noun].some((word) => bare(name).includes(bare(word)));
}

/** Outweighs any number of columns. */
const NAME_BONUS = 1000;

/** The tab that is named like the kind, or else the one whose headings fit it best. */
export function sheetFor(authoring: Authoring, sheets: readonly Sheet[], list: string): Sheet {
  return bestBy(sheets, ({ name = '', rows }) => {
    if (bare(name) === bare(list)) return Infinity;
    const fit = fitOf(authoring, list, rows);
    return fit > 0 && isNamedFor(authoring, list, name) ? fit + NAME_BONUS : fit;
  })!;
}

/** The kind of card that a file most likely holds. */
export function guessList(authoring: Authoring, fileName: string, sheets: readonly Sheet[]): string {
  return bestBy(authoring.sheets, ({ list }) => {
    const { name, rows } = sheetFor(authoring, sheets, list);
    const isNamed = [fileName, name].map((each) => Number(isNamedFor(authoring, list, each)));
    const fit = fitOf(authoring, list, rows);
    // All the columns of one kind may be among those of another.
    const isWhole = fit === columnsOf(authoring.guide, list).length;
    return fit + Number(isWhole) / 2 + (2 * isNamed[0] + isNamed[1]) * NAME_BONUS;
  })!.list;
}
