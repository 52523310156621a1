// Gives a hand-written episode the shape that the editor's forms rely on. Values that are merely out of range stay.
import { pointer, type Problem, warning } from '../core/problems';
import { placeOf } from '../core/reading/places';
import { isRecord, shown } from '../core/schema';
import type { SchemaGuide, Slot } from './schema-guide';

const JSON_TYPES: Record<string, (value: unknown) => boolean> = {
  object: isRecord,
  array: Array.isArray,
  string: (value) => typeof value === 'string',
  boolean: (value) => typeof value === 'boolean',
  integer: Number.isFinite,
  number: Number.isFinite,
};

function hasShape(value: unknown, slot: Slot): boolean {
  if (slot.oneOf) return false;
  if (slot.const !== undefined) return value === slot.const;
  if (slot.enum) return slot.enum.includes(value as string);
  return JSON_TYPES[slot.type!](value) && !(Array.isArray(value) && value.length < (slot.minItems ?? 0));
}

/** What was most likely meant: 5 for "5", easy for "Easy", a list for its only entry. */
function readingsOf(value: unknown): unknown[] {
  if (typeof value === 'number') return [String(value)];
  if (isRecord(value)) return [Object.keys(value).length > 0 ? [value] : []];
  if (typeof value !== 'string') return [];
  const word = value.trim().toLowerCase();
  return [word, word === '' ? NaN : Number(word), word === 'true' || (word === 'false' ? false : null)];
}

/** Each change has a warning that tells the author of it. */
export function mend<Content>(
  guide: SchemaGuide,
  data: Record<string, unknown>,
): { episode: Content; mends: Problem[] } {
  const mends: Problem[] = [];

  /** Undefined where the value is better left out. */
  function mended(value: unknown, slot: Slot, path: string, mayDrop: boolean): unknown {
    if (hasShape(value, slot)) return withMendedParts(value, slot, path);
    const reading = readingsOf(value).find((each) => hasShape(each, slot));
    const stand = reading ?? (mayDrop ? undefined : guide.blank(slot));
    const was = value === undefined ? 'was missing' : `was ${shown(value)}, which does not fit there`;
    const now = stand === undefined ? 'It has been left out' : `It is now ${shown(stand)}`;
    mends.push(warning('mended', path, `${placeOf(path, data)} ${was}. ${now}.`));
    return reading === undefined ? stand : withMendedParts(reading, slot, path);
  }

  function withMendedParts(value: unknown, slot: Slot, path: string): unknown {
    if (Array.isArray(value)) {
      const mayDrop = value.length > (slot.minItems ?? 0);
      const entries = value.map((each, index) =>
        mended(each, guide.child(slot, '0', each)!, pointer(path, index), mayDrop),
      );
      const kept = entries.filter((each) => each !== undefined);
      return [...kept, ...(guide.blank({ ...slot, default: undefined }) as unknown[]).slice(kept.length)];
    }
    if (!isRecord(value)) return value;
    const fields = [...new Set([...Object.keys(value), ...(slot.required ?? [])])].map((key) => {
      const child = guide.child(slot, key, value[key]);
      return [key, child ? mended(value[key], child, pointer(path, key), !child.isRequired) : value[key]];
    });
    return Object.fromEntries(fields.filter(([, each]) => each !== undefined));
  }

  return { episode: withMendedParts(data, guide.root, '') as Content, mends };
}
