// Between the value of a field and the text of its cell.
import { strToU8 } from 'fflate';
import { readJson } from '../../core/reading/json';
import { LIMITS } from '../../core/limits';
import { errorsIn } from '../../core/problems';
import { shown } from '../../core/schema';
import { listOf } from '../../core/words';
import type { Authoring, Thing } from '../../editing/authoring';
import { ID_RULE, isId, slugOf } from '../../editing/ids';
import { valueAt } from '../../editing/pointers';
import type { SchemaGuide, Slot } from '../../editing/schema-guide';
import { bare, type Column } from './columns';
import { guarded } from './guard';
import { isAmbiguous, numberIn } from './numbers';
import { entrySlot, hasPhrases } from './phrases/grammar';
import { readPhrases } from './phrases/reading';
import { writePhrases } from './phrases/writing';
import { BadCell } from './sheet';

/** Stands for a formula that was saved without its result. */
export const UNCALCULATED = '#UNCALCULATED!';
const FORMULA_ERROR = /^#(NULL!|DIV\/0!|VALUE!|REF!|NAME\?|NUM!|N\/A|SPILL!|CALC!|ERROR!)$/;
const FLAGS = { yes: /^(yes|y|true|1|x)$/i, no: /^(no|n|false|0)$/i };

export const flagText = (flag: unknown): string => (flag ? 'yes' : 'no');

export function textOf(guide: SchemaGuide, { path, type, slot }: Column, card: object): string {
  const value = valueAt(card, path);
  if (value === undefined) return '';
  if (type === 'flag') return flagText(value);
  if (type === 'words') return (value as string[]).join(', ');
  if (type !== 'structure') return String(value);
  if (Array.isArray(value) && value.length === 0) return '';
  return (hasPhrases(guide, slot) ? writePhrases(guide, slot, value) : undefined) ?? JSON.stringify(value);
}

/** For a file or the clipboard, where it must not run as a formula. */
export function cellOf(guide: SchemaGuide, column: Column, card: object): string {
  const text = textOf(guide, column, card);
  return column.type === 'number' ? text : guarded(text);
}

/** For people to read: effects and powers as the card prints them. */
export function wordsOf({ guide, sheets }: Authoring, list: string, column: Column, card: Thing): string {
  const value = valueAt(card, column.path);
  const { describe } = sheets.find((kind) => kind.list === list)!;
  const isDescribed = describe && column.type === 'structure' && Array.isArray(value) && value.length > 0;
  return isDescribed ? describe(column.key, value, card) : textOf(guide, column, card);
}

/** Whether a card cannot do without a value here, so that an empty cell is a mistake. */
export function isNeeded({ type, slot }: Column): boolean {
  if (!slot.isRequired || slot.default !== undefined) return false;
  if (type === 'text') return Boolean(slot.minLength || slot.pattern);
  return type === 'structure' || type === 'words' ? Boolean(slot.minItems || slot.required) : type !== 'flag';
}

function readNumber({ type, minimum = -Infinity, maximum = Infinity }: Slot, text: string): number {
  const number = numberIn(text);
  if (isAmbiguous(text))
    throw new BadCell(`${shown(text)} could be thousands or decimals. Write it without the separator.`);
  const isWhole = type === 'integer';
  if (number !== undefined && number >= minimum && number <= maximum && (!isWhole || number % 1 === 0))
    return number;
  const range = Number.isFinite(maximum - minimum) ? ` from ${minimum} to ${maximum}` : '';
  throw new BadCell(`${shown(text)} is not a ${isWhole ? 'whole ' : ''}number${range}.`);
}

function readText({ maxLength = Infinity, pattern, description, definition }: Slot, text: string): string {
  if (text.length > maxLength && [...text].length > maxLength)
    throw new BadCell(`It is longer than ${maxLength} characters.`);
  if (!pattern || new RegExp(pattern).test(text)) return text;
  // Spreadsheets like to give a word its capital.
  if (new RegExp(pattern).test(text.toLowerCase())) return text.toLowerCase();
  // Another card is more readily called by its name, from which its id is made.
  if (definition === 'Reference' && !text.includes('/') && slugOf(text)) return slugOf(text);
  throw new BadCell(`${shown(text)} does not fit. ${definition === 'Id' ? ID_RULE : description}`);
}

function depthOf(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 0;
  return 1 + Object.values(value).reduce<number>((most, each) => Math.max(most, depthOf(each)), 0);
}

function readChoice({ synonyms }: SchemaGuide, slot: Slot, text: string): string {
  const choice = slot.enum!.find((each) => bare(each) === bare(text) || each === synonyms.get(slugOf(text)));
  if (choice === undefined) throw new BadCell(`${shown(text)} is not ${listOf(slot.enum!, 'or')}.`);
  return choice;
}

/** Such as "Chivalry / Liberty". Another card may be called by its name, from which its id is made. */
function readWords(guide: SchemaGuide, list: Slot, text: string): string[] {
  const slot = entrySlot(guide, list);
  const words = text
    .split(/[,;/|\n]/)
    .map((word) => word.trim())
    .filter(Boolean);
  return words.map((word) => {
    if (slot.enum) return readChoice(guide, slot, word);
    return slot.definition === 'Id' && !isId(word) ? slugOf(word) || word : word;
  });
}

function readStructure(guide: SchemaGuide, { slot, key }: Column, text: string): unknown {
  const structure = /^[[{]/.test(text) ? readAsJson(slot, text) : readAsPhrases(guide, slot, text);
  // The episode, its list and the card lie around it.
  if (depthOf(structure) + key.split('.').length + 2 > LIMITS.nesting)
    throw new BadCell(`Its brackets are nested deeper than the limit of ${LIMITS.nesting}.`);
  return structure;
}

function readAsPhrases(guide: SchemaGuide, slot: Slot, text: string): unknown {
  if (hasPhrases(guide, slot)) return readPhrases(guide, slot, text);
  throw new BadCell(
    `${shown(text)} is not understood. Build these on the card, or copy the cell from an exported sheet.`,
  );
}

function readAsJson(slot: Slot, text: string): unknown {
  const { value, problems } = readJson(strToU8(text));
  if (value === undefined) throw new BadCell(`Its JSON cannot be read. ${errorsIn(problems)[0].message}`);
  return slot.items && !Array.isArray(value) ? [value] : value;
}

/** Undefined means that the field is left out. What lies inside a structure is still to be checked. */
export function readCell(guide: SchemaGuide, column: Column, text: string): unknown {
  const { type, slot } = column;
  if (text === '') {
    if (isNeeded(column)) throw new BadCell('It cannot be empty.');
    return slot.isRequired ? guide.blank(slot) : undefined;
  }
  if (text === UNCALCULATED)
    throw new BadCell('Its formula has no result yet. Open the file in a spreadsheet, and save it again.');
  if (FORMULA_ERROR.test(text)) throw new BadCell(`It holds the spreadsheet’s error ${text}`);
  switch (type) {
    case 'text':
      return readText(slot, text);
    case 'number':
      return readNumber(slot, text);
    case 'words':
      return readWords(guide, slot, text);
    case 'structure':
      return readStructure(guide, column, text);
    case 'flag':
      if (FLAGS.yes.test(text) || FLAGS.no.test(text)) return FLAGS.yes.test(text);
      throw new BadCell(`${shown(text)} is not yes or no.`);
    case 'choice':
      return readChoice(guide, slot, text);
  }
}
