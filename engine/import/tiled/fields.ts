// Reading the fields of a Tiled file. XML gives every value as text, and JSON may hold anything.
import { refuseFile } from '../../core/problems';
import { isRecord } from '../../core/schema';

export type Fields = Record<string, unknown>;

export function textOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
}

/** Short enough to stand in a message. */
export function quoted(value: unknown): string {
  const text = textOf(value);
  return `“${text.length > 60 ? `${text.slice(0, 60)}…` : text}”`;
}

/** `owner` opens a sentence, as in "The layer “Ground”". A field without a fallback must be there. */
export function numberIn(fields: Fields, name: string, owner: string, fallback?: number): number {
  const text = textOf(fields[name]);
  if (fields[name] === undefined && fallback !== undefined) return fallback;
  if (text === '') refuseFile('tiled-field', `${owner} has nothing in its field “${name}”.`);
  const value = Number(text);
  if (Math.abs(value) < 2 ** 32) return value;
  return refuseFile(
    'tiled-field',
    `${owner} has ${quoted(text)} in its field “${name}”, which is not a usable number.`,
  );
}

export function wholeIn(fields: Fields, name: string, owner: string, least = -Infinity): number {
  const value = numberIn(fields, name, owner);
  if (Number.isInteger(value) && value >= least) return value;
  const wanted = least === -Infinity ? 'a whole number' : `a whole number of at least ${least}`;
  return refuseFile('tiled-field', `${owner} has ${value} in its field “${name}”, which must be ${wanted}.`);
}

export function flagOf(value: unknown, fallback: boolean): boolean {
  return value === undefined ? fallback : ['1', 'true'].includes(String(value));
}

export function recordsIn(value: unknown): Fields[] {
  return Array.isArray(value) ? value.filter(isRecord) : [];
}

/** For tiles and objects only: Tiled 1.9 calls it `class`, and the versions before and after call it `type`. */
export function classOf(fields: Fields): string {
  return textOf(fields.class) || textOf(fields.type);
}

/** A custom property. Before Tiled 1.2 they were one object, and not a list. */
export function propertyOf({ properties }: Fields, name: string): string {
  const entries = isRecord(properties)
    ? Object.entries(properties)
    : recordsIn(properties).map((property): [string, unknown] => [textOf(property.name), property.value]);
  return textOf(entries.find(([key]) => key.toLowerCase() === name)?.[1]);
}

export function isTiledMap(document: Fields): boolean {
  // Before Tiled 1.0, JSON did not say what it was.
  return document.type === 'map' || ('orientation' in document && Array.isArray(document.layers));
}
