// Reads the cells of an Excel workbook. The ready-made readers give a failed formula as an empty cell, which here
// would erase a field, and they unpack without a limit.
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { Unzip, UnzipInflate } from 'fflate';
import { quoted } from '../../core/reading/places';
import { ProblemError, refuseFile } from '../../core/problems';
import { UNCALCULATED } from './cells';
import { withPlainLineBreaks } from './csv';
import { columnLetters, isBlank, MOST_COLUMNS, type Row, type Sheet } from './sheet';

const MOST_UNPACKED = 32 * 2 ** 20;
/** Deflate grows at most a thousandfold, so the limit is noticed in time whatever the zip says of its sizes. */
const CHUNK = 4096;
const WORKBOOK = 'xl/workbook.xml';
const WANTED = /^(mimetype|xl\/(workbook\.bin|[^/]+\.xml|_rels\/[^/]+|worksheets\/[^/]+))$/i;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

/** Children by their name, attributes under @name, and text under #text. */
interface Element {
  [key: string]: Element[] | string | undefined;
}

const xml = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '@',
  removeNSPrefix: true,
  parseTagValue: false,
  trimValues: false,
  processEntities: false,
  alwaysCreateTextNode: true,
  isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
});

function all(element: Element | undefined, ...names: string[]): Element[] {
  return names.reduce(
    (found, name) => found.flatMap((each) => (each[name] ?? []) as Element[]),
    element ? [element] : [],
  );
}

function stringAt(element: Element | undefined, key = '#text'): string {
  return String(element?.[key] ?? '').replace(/&(#?)(\w+);/g, (whole, hash: string, name: string) =>
    hash ? String.fromCodePoint(Number(`0${name}`)) : (ENTITIES[name] ?? whole),
  );
}

/** Text may be in runs of different styles, and writes control characters as _x000D_. */
function richText(element: Element | undefined): string {
  const runs = [...all(element, 't'), ...all(element, 'r', 't')].map((each) => stringAt(each));
  return runs.join('').replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(parseInt(code, 16)));
}

/** Damage can break the reading at any step, and what it throws there means nothing to an author. */
function unlessDamaged<Value>(finding: () => string, read: () => Value): Value {
  try {
    return read();
  } catch (thrown) {
    if (thrown instanceof ProblemError) throw thrown;
    return refuseDamaged(finding());
  }
}

const refuseDamaged = (finding: string): never =>
  refuseFile('syntax', `${finding} Save it again as .xlsx or .csv.`);
const damagedPart = (name: string): string => `The workbook’s part ${quoted(name)} is damaged.`;

/** The parser alone would take a part that is cut short for a shorter one. */
function parsed(text: string): Element {
  if (XMLValidator.validate(text.trimStart()) !== true) throw new SyntaxError('It is not XML.');
  return xml.parse(text);
}

function unpack(bytes: Uint8Array): Map<string, string> {
  const parts = new Map<string, string>();
  let unpacked = 0;
  let latest = WORKBOOK;
  const zip = new Unzip((file) => {
    latest = file.name || latest;
    if (!WANTED.test(file.name)) return;
    const decoder = new TextDecoder();
    let text = '';
    file.ondata = (failure, data, isLast) => {
      if (failure) throw failure;
      unpacked += data.length;
      if (unpacked > MOST_UNPACKED)
        refuseFile('limit', `The workbook unpacks to more than the limit of ${MOST_UNPACKED / 2 ** 20} MB.`);
      text += decoder.decode(data, { stream: !isLast });
      if (isLast) parts.set(file.name.toLowerCase(), text);
    };
    file.start();
  });
  zip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += CHUNK)
    unlessDamaged(
      () => damagedPart(latest),
      () => zip.push(bytes.subarray(at, at + CHUNK), at + CHUNK >= bytes.length),
    );
  return parts;
}

/** Undefined if the cell is damaged. */
function cellText(cell: Element, strings: string[]): string | undefined {
  const value = stringAt(all(cell, 'v')[0]);
  switch (stringAt(cell, '@t')) {
    case 's':
      return value === '' ? '' : strings[Number(value)];
    case 'inlineStr':
      return richText(all(cell, 'is')[0]);
    case 'b':
      return value === '1' ? 'TRUE' : 'FALSE';
    case 'str':
      return cell.f && !cell.v ? UNCALCULATED : value;
    case 'e':
    case 'd':
      return value;
    default:
      if (value === '') return cell.f ? UNCALCULATED : '';
      // Excel shows 15 digits, so what it stores as 2.9999999999999996 is 3 to its user.
      return Number.isFinite(Number(value)) ? String(Number(Number(value).toPrecision(15))) : undefined;
  }
}

function rowsOf(worksheet: Element, strings: string[], damaged: string): Row[] {
  let number = 0;
  const rows = all(worksheet, 'worksheet', 'sheetData', 'row').map((row) => {
    const before = number;
    number = Number(row['@r'] ?? before + 1);
    if (!Number.isInteger(number) || number < 1)
      refuseDamaged(`${damaged} ${before > 0 ? `after row ${before}` : 'in its first row'}.`);
    const cells: string[] = [];
    let column = 0;
    for (const cell of all(row, 'c')) {
      const letters = [...stringAt(cell, '@r').replace(/\d/g, '')];
      column = letters.reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) || column + 1;
      if (column < 1) refuseDamaged(`${damaged} in row ${number}.`);
      const text = withPlainLineBreaks(
        cellText(cell, strings) ??
          refuseDamaged(`${damaged} in row ${number}, column ${columnLetters(column - 1)}.`),
      );
      if (isBlank(text)) continue;
      if (column > MOST_COLUMNS)
        refuseFile('limit', `Row ${number} goes past the limit of ${MOST_COLUMNS} columns.`);
      cells[column - 1] = text;
    }
    return { number, cells };
  });
  const filled = rows.filter(({ cells }) => cells.length > 0);
  return filled.map((row) => ({ ...row, cells: Array.from(row.cells, (cell) => cell ?? '') }));
}

function sheetsIn(parts: Map<string, string>): Sheet[] {
  const read = <Value>(name: string, take: (part: Element) => Value, damaged = damagedPart(name)): Value => {
    const text = parts.get(name) ?? refuseDamaged(`The workbook’s part ${quoted(name)} is missing.`);
    return unlessDamaged(
      () => damaged,
      () => take(parsed(text)),
    );
  };
  const links = read('xl/_rels/workbook.xml.rels', (part) =>
    all(part, 'Relationships', 'Relationship').map((link) => ({
      id: stringAt(link, '@Id'),
      type: stringAt(link, '@Type').split('/').at(-1),
      part: `xl/${stringAt(link, '@Target').replace(/^\/xl\//, '')}`.toLowerCase(),
    })),
  );
  const shared = links.find(({ type }) => type === 'sharedStrings');
  const strings = shared ? read(shared.part, (part) => all(part, 'sst', 'si').map(richText)) : [];
  const tabs = read(WORKBOOK, (part) =>
    all(part, 'workbook', 'sheets', 'sheet')
      .filter((tab) => !/hidden/i.test(stringAt(tab, '@state')))
      .map((tab) => ({ id: stringAt(tab, '@id'), name: stringAt(tab, '@name') })),
  );
  const linksById = new Map(links.map((link) => [link.id, link]));
  // Each part is read once, however many tabs claim it.
  const namesByPart = new Map<string, string>();
  for (const { id, name } of tabs) {
    const link = linksById.get(id) ?? refuseDamaged(`The sheet ${quoted(name || 'Unnamed')} is missing.`);
    if (link.type === 'worksheet') namesByPart.set(link.part, name);
  }
  return [...namesByPart].map(([part, name]) => {
    const damaged = `The sheet ${quoted(name || 'Unnamed')} is damaged`;
    return { name, rows: read(part, (worksheet) => rowsOf(worksheet, strings, damaged), `${damaged}.`) };
  });
}

/** The tabs that are not hidden. A formula counts as the result that was saved with it. */
export function readXlsx(bytes: Uint8Array): Sheet[] {
  const refuse = (what: string): never =>
    refuseFile('unsupported', `This is ${what}. Save it as .xlsx or .csv, and import that.`);
  const parts = unpack(bytes);
  if (parts.get('mimetype')?.includes('opendocument')) refuse('an OpenDocument file (.ods)');
  if (parts.has('xl/workbook.bin')) refuse('a binary Excel workbook (.xlsb)');
  if (!parts.has(WORKBOOK))
    refuseDamaged(
      `The file is damaged, or is a zip but no Excel workbook: its part “${WORKBOOK}” is missing.`,
    );
  return sheetsIn(parts);
}
