// The form in which an episode is saved: the same content always gives the same bytes, and an edit changes few lines.
import { isRecord } from '../core/schema';
import type { SchemaGuide, Slot } from './schema-guide';

/** A group of plain values that is no longer than this stands on one line. */
const SHORT_GROUP = 80;

const isPlain = (value: unknown): boolean => typeof value !== 'object' || value === null;

/** Known fields in the schema's order, then the others as they came. */
function orderedKeys(group: Record<string, unknown>, slot: Slot | undefined): string[] {
  const keys = new Set([...Object.keys(slot?.properties ?? {}), ...Object.keys(group)]);
  return [...keys].filter((key) => Object.hasOwn(group, key) && group[key] !== undefined);
}

export function formatEpisode(guide: SchemaGuide, episode: object): string {
  function write(value: unknown, slot: Slot | undefined, indent: string): string {
    if (isPlain(value)) return JSON.stringify(value);
    const part = (key: string, each: unknown): string =>
      write(each, slot && guide.child(slot, key, each), `${indent}  `);
    const [open, close] = isRecord(value) ? '{}' : '[]';
    const parts = isRecord(value)
      ? orderedKeys(value, slot).map((key) => `${JSON.stringify(key)}: ${part(key, value[key])}`)
      : (value as unknown[]).map((each) => part('0', each));
    if (parts.length === 0) return open + close;

    const line = parts.join(', ');
    const isShort = line.length <= SHORT_GROUP && Object.values(value as object).every(isPlain);
    if (isShort && isRecord(value)) return `{ ${line} }`;
    // Other lists keep a line for each entry, so that the rows of a map read as a picture.
    if (isShort && slot?.maxItems === 2) return `[${line}]`;
    return `${open}\n${parts.map((each) => `${indent}  ${each}`).join(',\n')}\n${indent}${close}`;
  }
  return `${write(episode, guide.root, '')}\n`;
}
