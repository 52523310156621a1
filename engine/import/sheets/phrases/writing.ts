import { isRecord } from '../../../core/schema';
import { isSameJson } from '../../../core/same-json';
import type { SchemaGuide, Slot } from '../../../editing/schema-guide';
import { BadCell } from '../sheet';
import { entrySlot, type Field, fieldsOf, isBracketed, isFreeText, spaced, typeOf } from './grammar';
import { readPhrases } from './reading';

function wordsFor(guide: SchemaGuide, [name, slot]: Field, value: unknown, hasType: boolean): string {
  if (value === undefined || (guide.nesting === 'json' && isBracketed(slot))) return '';
  if (value === true) return ` ${spaced(name)}`;
  if (isFreeText(slot)) return hasType ? `: ${value}` : ` “${value}”`;
  const sign = (slot.minimum ?? 0) < 0 && Number(value) > 0 ? '+' : '';
  const isOneWord = Array.isArray(value) && value.length === 1 && typeof value[0] === 'string';
  const words = isBracketed(slot) && !isOneWord ? `(${phrasesOf(guide, slot, value)})` : `${sign}${value}`;
  return `${slot.isRequired && !isOneWord ? '' : ` ${spaced(name)}`} ${words}`;
}

function phrasesOf(guide: SchemaGuide, slot: Slot, value: unknown): string {
  if (slot.items && Array.isArray(value)) {
    const each = entrySlot(guide, slot);
    return value.map((entry) => phrasesOf(guide, each, entry)).join(each.enum ? ', ' : '; ');
  }
  if (!isRecord(value)) return String(value);
  const kind = slot.oneOf?.find((each) => typeOf(each) === value.type);
  if (!(kind ?? slot).properties) return '';
  const parts = fieldsOf(guide, kind ?? slot).map((field) =>
    wordsFor(guide, field, value[field[0]], kind !== undefined),
  );
  return kind ? typeOf(kind) + parts.join('') : parts.join('').trim();
}

/** Undefined unless the words would read back as exactly this value. */
export function writePhrases(guide: SchemaGuide, slot: Slot, value: unknown): string | undefined {
  const text = phrasesOf(guide, slot, value);
  try {
    return text && !text.includes('\r') && isSameJson(readPhrases(guide, slot, text), value)
      ? text
      : undefined;
  } catch (thrown) {
    if (thrown instanceof BadCell) return undefined;
    throw thrown;
  }
}
