// Workbooks in the shape that Excel writes.
import { strToU8, zipSync } from 'fflate';
import { columnLetters } from '../sheet';

/** `xml` is all that follows the address in a cell's opening tag. */
type Value = string | number | null | { xml: string };

const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const PACKAGE = 'http://schemas.openxmlformats.org/package/2006/relationships';

const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

export function workbookOf(tabs: Record<string, Value[][]>, hidden: string[] = []): Uint8Array {
  const strings: string[] = [];
  const cell = (value: Value, address: string) => {
    if (value === null) return `<c r="${address}" s="1"/>`;
    if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
    if (typeof value === 'object') return `<c r="${address}"${value.xml}</c>`;
    return `<c r="${address}" t="s"><v>${strings.push(value) - 1}</v></c>`;
  };
  const row = (values: Value[], index: number) =>
    values.length === 0
      ? ''
      : `<row r="${index + 1}" x14ac:dyDescent="0.25">${values.map((value, at) => cell(value, `${columnLetters(at)}${index + 1}`)).join('')}</row>`;
  const names = Object.keys(tabs);
  const link = (id: string, type: string, target: string) =>
    `<Relationship Id="${id}" Type="${RELATIONS}/${type}" Target="${target}"/>`;
  const tab = (name: string, at: number) =>
    `<sheet name="${escaped(name)}" sheetId="${at + 1}"${hidden.includes(name) ? ' state="hidden"' : ''} r:id="rId${at}"/>`;
  const parts = {
    '_rels/.rels': `<Relationships xmlns="${PACKAGE}">${link('rId1', 'officeDocument', 'xl/workbook.xml')}</Relationships>`,
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}"><sheets>${names.map(tab).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships xmlns="${PACKAGE}">${link('rId99', 'sharedStrings', 'sharedStrings.xml')}${names.map((_, at) => link(`rId${at}`, 'worksheet', `worksheets/sheet${at + 1}.xml`)).join('')}</Relationships>`,
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/worksheets/sheet${at + 1}.xml`,
        `<worksheet xmlns="${MAIN}" xmlns:x14ac="urn:x14ac"><dimension ref="A1:XFD1048576"/><sheetData>${tabs[name].map(row).join('')}</sheetData></worksheet>`,
      ]),
    ),
    'xl/sharedStrings.xml': `<sst xmlns="${MAIN}">${strings.map((text) => `<si><t xml:space="preserve">${escaped(text)}</t></si>`).join('')}</sst>`,
  };
  const prologue = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\r\n';
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(prologue + xml)])),
  );
}
