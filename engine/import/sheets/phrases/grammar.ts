// Effects in words that anyone can type: "gold +2; damage 1 target foe range 2; manual: Sing a song". A part that is a
// list or a group stands in brackets: "attack on hit (push 2; injure 1)". The words are the schema's own, so this serves
// any game.
import type { SchemaGuide, SchemaNode, Slot } from '../../../editing/schema-guide';

export type Entry = Record<string, unknown>;
export type Field = [name: string, slot: Slot];

export const typeOf = (kind: SchemaNode): string => kind.properties!.type.const as string;
export const isNumeric = ({ type }: Slot): boolean => type === 'integer' || type === 'number';
export const isReference = ({ definition }: Slot): boolean => definition === 'Reference';
export const isFreeText = (slot: Slot): boolean => slot.type === 'string' && !slot.enum && !isReference(slot);
export const isBracketed = (slot: Slot): boolean => Boolean(slot.items ?? slot.properties ?? slot.oneOf);

/** "on hit" for onHit. */
export const spaced = (name: string): string =>
  name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

export const entrySlot = (guide: SchemaGuide, list: Slot): Slot => guide.child(list, '0')!;

export function fieldsOf(guide: SchemaGuide, group: SchemaNode): Field[] {
  const names = Object.keys(group.properties!).filter((name) => name !== 'type');
  return names.map((name) => [name, guide.child(group, name)!]);
}

/** Whether a whole cell can be put into words. Powers, with their names and stories, have too many parts. */
export function hasPhrases(guide: SchemaGuide, slot: Slot): boolean {
  return slot.items ? entrySlot(guide, slot).oneOf !== undefined : isBracketed(slot);
}

function usageOfField([name, slot]: Field): string {
  if (isFreeText(slot)) return ': your own words';
  if (isReference(slot)) return ` ${name.toUpperCase()}`;
  if (slot.type === 'boolean') return ` [${spaced(name)}]`;
  const value = isBracketed(slot) ? '(…)' : (slot.enum?.join('/') ?? 'NUMBER');
  return slot.isRequired ? ` ${value}` : ` [${spaced(name)} ${value}]`;
}

/** Such as "push NUMBER". */
export const usageOf = (type: string, fields: Field[]): string =>
  (type + fields.map(usageOfField).join('')).trim();
