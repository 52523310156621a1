import { shown } from '../../../core/schema';
import { listOf } from '../../../core/words';
import { slugOf } from '../../../editing/ids';
import type { SchemaGuide, SchemaNode, Slot } from '../../../editing/schema-guide';
import { numberIn } from '../numbers';
import { BadCell } from '../sheet';
import {
  type Entry,
  entrySlot,
  type Field,
  fieldsOf,
  isBracketed,
  isFreeText,
  isNumeric,
  isReference,
  spaced,
  typeOf,
  usageOf,
} from './grammar';
import { endOfPhrase, isInBrackets, isQuoted, wordsIn } from './scanning';

/** Takes the longest of the terms off the front of the words. "On hit", "on-hit" and "onHit" are the same. */
function takeTerm({ synonyms }: SchemaGuide, words: string[], terms: readonly string[]): string | undefined {
  for (let length = Math.min(words.length, 4); length > 0; length--) {
    const wanted = words.slice(0, length).join('-');
    if (/[()"“„]/.test(wanted)) continue;
    const term =
      terms.find((each) => [each.toLowerCase(), spaced(each).replaceAll(' ', '-')].includes(wanted)) ??
      terms.find((each) => each === synonyms.get(slugOf(wanted)));
    if (term === undefined) continue;
    words.splice(0, length);
    return term;
  }
  return undefined;
}

function takeValue(guide: SchemaGuide, words: string[], slot: Slot): unknown {
  if (slot.enum) return takeTerm(guide, words, slot.enum);
  if (isBracketed(slot) && isInBrackets(words[0]))
    return readPhrases(guide, slot, words.shift()!.slice(1, -1));
  if (isFreeText(slot) && isQuoted(words[0])) return words.shift()!.slice(1, -1);
  // A list of one word needs no brackets.
  if (slot.items) {
    const term = takeTerm(guide, words, entrySlot(guide, slot).enum ?? []);
    return term && [term];
  }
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

/** A value goes to the field that is named before it, or else to the first free one that it fits. A name alone is a yes. */
function takeField(guide: SchemaGuide, words: string[], free: Field[]): [string, unknown] | undefined {
  const rest = [...words];
  const term = takeTerm(
    guide,
    rest,
    free.map(([name]) => name),
  );
  const named = free.find(([name]) => name === term);
  if (named) {
    const value = named[1].type === 'boolean' ? true : takeValue(guide, rest, named[1]);
    if (value === undefined) return undefined;
    words.splice(0, words.length - rest.length);
    return [named[0], value];
  }
  // Which of several lists is meant must be said.
  for (const [name, slot] of free.filter(([, each]) => each.isRequired || !isBracketed(each))) {
    const value = takeValue(guide, words, slot);
    if (value !== undefined) return [name, value];
  }
  return undefined;
}

function takeKind(guide: SchemaGuide, words: string[], kinds: SchemaNode[], phrase: string): SchemaNode {
  // As in "+2 gold".
  if (numberIn(words[0] ?? '') !== undefined) words.push(words.shift()!);
  const type = takeTerm(guide, words, kinds.map(typeOf));
  if (type) return kinds.find((kind) => typeOf(kind) === type)!;
  const examples = kinds.slice(0, 4).map((kind) => {
    const fields = fieldsOf(guide, kind);
    return usageOf(
      typeOf(kind),
      fields.filter(([, slot]) => slot.isRequired),
    );
  });
  throw new BadCell(`${shown(phrase)} is not understood. Write the like of ${listOf(examples, 'or')}.`);
}

/** One entry of a list, or a group by itself. */
function readPhrase(guide: SchemaGuide, slot: Slot, phrase: string): unknown {
  const words = wordsIn(phrase);
  if (slot.enum) {
    const term = takeTerm(guide, words, slot.enum);
    if (term && words.length === 0) return term;
    throw new BadCell(`${shown(phrase)} is not ${listOf(slot.enum, 'or')}.`);
  }
  if (!slot.oneOf && !slot.properties)
    throw new BadCell(`${shown(phrase)} is not understood. Build it on the card.`);
  const kind = slot.oneOf && takeKind(guide, words, slot.oneOf, phrase);
  const fields = fieldsOf(guide, kind ?? slot);
  const entry: Entry = kind ? { type: typeOf(kind) } : {};
  const free = (): Field[] => fields.filter(([name]) => !(name in entry));
  const misused = (): BadCell =>
    new BadCell(`${shown(phrase)} must read: ${usageOf(kind ? typeOf(kind) : '', fields)}`);
  while (words.length > 0) {
    const field = takeField(guide, words, free());
    if (!field) throw misused();
    entry[field[0]] = field[1];
  }
  if (free().some(([, each]) => each.isRequired)) throw misused();
  return entry;
}

/** An author's own words, as in "manual: Sing, and dance". They run to the next semicolon or line. */
function quotationAt(
  guide: SchemaGuide,
  { oneOf = [] }: Slot,
  text: string,
  start: number,
): { entry: Entry; end: number } | undefined {
  const pattern = /\s*([a-z-]+) ?:([^;\n]+)/iy;
  pattern.lastIndex = start;
  const [, type, words] = pattern.exec(text) ?? [];
  const kind = oneOf.find((each) => typeOf(each) === type?.toLowerCase());
  const field = kind && words.trim() && fieldsOf(guide, kind).find(([, slot]) => isFreeText(slot));
  return field
    ? { entry: { type: typeOf(kind), [field[0]]: words.trim() }, end: pattern.lastIndex }
    : undefined;
}

/** Reads a list or a group. What it gives has the right shape, but its numbers may be out of range. */
export function readPhrases(guide: SchemaGuide, slot: Slot, text: string): unknown {
  if (!slot.items) return readPhrase(guide, slot, text.trim());
  const each = entrySlot(guide, slot);
  const entries: unknown[] = [];
  for (let start = 0; start < text.length;) {
    const quotation = quotationAt(guide, each, text, start);
    const end = quotation?.end ?? endOfPhrase(text, start);
    const phrase = text.slice(start, end).trim();
    if (phrase) entries.push(quotation?.entry ?? readPhrase(guide, each, phrase));
    start = end + 1;
  }
  return entries;
}
