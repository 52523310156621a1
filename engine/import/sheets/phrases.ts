// A list of effects in words that anyone can type: "gold +2; damage 1 target foe range 2; manual: Sing a song".
// The words are the schema's own, so this serves any list whose entries are told apart by their `type`.
import { isRecord, shown } from '../../core/schema';
import { listOf } from '../../core/words';
import { slugOf } from '../../editing/ids';
import type { SchemaGuide, SchemaNode, Slot } from '../../editing/schema-guide';
import { numberIn } from './numbers';
import { BadCell } from './sheet';

type Entry = Record<string, unknown>;
type Field = [name: string, slot: Slot];

const typeOf = (kind: SchemaNode): string => kind.properties!.type.const as string;
const isNumeric = ({ type }: Slot): boolean => type === 'integer' || type === 'number';
const isReference = ({ definition }: Slot): boolean => definition === 'Reference';
const isFreeText = (slot: Slot): boolean => slot.type === 'string' && !slot.enum && !isReference(slot);

export function kindsIn(guide: SchemaGuide, list: Slot): SchemaNode[] | undefined {
  return list.items && guide.child(list, '0')!.oneOf;
}

function fieldsOf(guide: SchemaGuide, kind: SchemaNode): Field[] {
  const names = Object.keys(kind.properties!).filter((name) => name !== 'type');
  return names.map((name) => [name, guide.child(kind, name)!]);
}

/** Takes the longest of the terms off the front of the words, where "lose turn" and "lose-turn" are the same. */
function takeTerm({ synonyms }: SchemaGuide, words: string[], terms: readonly string[]): string | undefined {
  for (let length = Math.min(words.length, 4); length > 0; length--) {
    const wanted = words.slice(0, length).join('-');
    const term =
      terms.find((each) => each.toLowerCase() === wanted) ??
      terms.find((each) => each === synonyms.get(slugOf(wanted)));
    if (term === undefined) continue;
    words.splice(0, length);
    return term;
  }
  return undefined;
}

function takeValue(guide: SchemaGuide, words: string[], slot: Slot): unknown {
  if (slot.enum) return takeTerm(guide, words, slot.enum);
  // An id ends its phrase, so it may be written as a name. The number in wolf-2 has become a word, −2.
  if (isReference(slot))
    return (
      words
        .splice(0)
        .join('-')
        .replace(/--(?=\d)/g, '-') || undefined
    );
  return isNumeric(slot) && numberIn(words[0] ?? '') !== undefined ? numberIn(words.shift()!) : undefined;
}

/** A value goes to the field that is named before it, or else to the first free one that it fits. */
function takeField(guide: SchemaGuide, words: string[], free: Field[]): [string, unknown] | undefined {
  const named = free.find(([name]) => name.toLowerCase() === words[0]);
  if (named) words.shift();
  for (const [name, slot] of named ? [named] : free) {
    const value = takeValue(guide, words, slot);
    if (value !== undefined) return [name, value];
  }
  return undefined;
}

function usageOf(type: string, fields: Field[]): string {
  const parts = fields.map(([name, slot]) => {
    if (isFreeText(slot)) return ': your own words';
    if (isReference(slot)) return ` ${name.toUpperCase()}`;
    const value = slot.enum ? slot.enum.join('/') : 'NUMBER';
    if (!slot.enum && !isNumeric(slot)) return '';
    return slot.isRequired ? ` ${value}` : ` [${name} ${value}]`;
  });
  return type + parts.join('');
}

function readPhrase(guide: SchemaGuide, kinds: SchemaNode[], phrase: string): Entry {
  const words = phrase
    .toLowerCase()
    .replace(/([+−–-])\s+(?=\d)/g, '$1')
    .replace(/(?<=[a-z])(?=[+−–-]\d)/g, ' ')
    .replace(/\.$/, '')
    .split(/[\s:]+/)
    .filter(Boolean);
  // As in "+2 gold".
  if (numberIn(words[0] ?? '') !== undefined) words.push(words.shift()!);
  const type = takeTerm(guide, words, kinds.map(typeOf));
  if (!type) {
    const examples = kinds
      .slice(0, 4)
      .map((kind) => usageOf(typeOf(kind), fieldsOf(guide, kind).slice(0, 1)));
    throw new BadCell(`${shown(phrase)} is not understood. Write the like of ${listOf(examples, 'or')}.`);
  }
  const fields = fieldsOf(
    guide,
    kinds.find((kind) => typeOf(kind) === type)!,
  );
  if (fields.some(([, slot]) => slot.isRequired && (slot.items || slot.properties)))
    throw new BadCell(`${shown(type)} has too many parts for these short words. Build it on the card.`);
  const entry: Entry = { type };
  const free = (): Field[] => fields.filter(([name]) => !(name in entry));
  const misused = (): BadCell => new BadCell(`${shown(phrase)} must read: ${usageOf(type, fields)}`);
  while (words.length > 0) {
    const field = takeField(guide, words, free());
    if (!field) throw misused();
    entry[field[0]] = field[1];
  }
  if (free().some(([, slot]) => slot.isRequired)) throw misused();
  return entry;
}

function readQuotation(guide: SchemaGuide, kinds: SchemaNode[], phrase: string): Entry | undefined {
  const [, type, text] = /^([a-z-]+) ?:(.+)$/is.exec(phrase) ?? [];
  const kind = kinds.find((each) => typeOf(each) === type?.toLowerCase());
  const field = kind && fieldsOf(guide, kind).find(([, slot]) => isFreeText(slot));
  return field && { type: typeOf(kind), [field[0]]: text.trim() };
}

export function readPhrases(guide: SchemaGuide, kinds: SchemaNode[], text: string): Entry[] {
  const split = (whole: string, at: RegExp): string[] =>
    whole
      .split(at)
      .map((part) => part.trim())
      .filter(Boolean);
  return split(text, /[;\n]/).flatMap<Entry>(
    (part) =>
      readQuotation(guide, kinds, part) ??
      split(part, /,(?!\d)/).map((phrase) => readPhrase(guide, kinds, phrase)),
  );
}

function phraseOf(guide: SchemaGuide, kinds: SchemaNode[], entry: unknown): string {
  const kind = kinds.find((each) => isRecord(entry) && typeOf(each) === entry.type);
  if (!kind) return '';
  const parts = fieldsOf(guide, kind).map(([name, slot]) => {
    const value = (entry as Entry)[name];
    if (typeof value !== 'string' && typeof value !== 'number') return '';
    if (isFreeText(slot)) return `: ${value}`;
    const sign = (slot.minimum ?? 0) < 0 && Number(value) > 0 ? '+' : '';
    return `${slot.isRequired ? '' : ` ${name}`} ${sign}${value}`;
  });
  return typeOf(kind) + parts.join('');
}

const isSameEntry = (read: Entry | undefined, entry: Entry): boolean =>
  Object.keys({ ...read, ...entry }).every((key) => read?.[key] === entry[key]);

/** Undefined unless the words would read back as exactly these entries. */
export function writePhrases(
  guide: SchemaGuide,
  kinds: SchemaNode[],
  entries: unknown[],
): string | undefined {
  const text = entries.map((entry) => phraseOf(guide, kinds, entry)).join('; ');
  try {
    const read = readPhrases(guide, kinds, text);
    const isExact = entries.every((entry, index) => isSameEntry(read[index], entry as Entry));
    return isExact && read.length === entries.length && !text.includes('\r') ? text : undefined;
  } catch (thrown) {
    if (thrown instanceof BadCell) return undefined;
    throw thrown;
  }
}
