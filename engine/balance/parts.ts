// What a game tells the lab about the things that a scenario is played with, so that two versions can be told apart.
import { isRecord } from '../core/schema';
import type { Link } from './report';

/** Something that a scenario is played with: a card, a map, a rule. */
export interface Part {
  id: string;
  name: string;
  /** A JSON pointer to it. Null if it belongs to another episode. */
  path: string | null;
  /** Without texts, art and all else that cannot change play. */
  substance: unknown;
  /** Pieces of it that are listed by themselves when they change, and are not in its substance. */
  details?: Part[];
}

export function part(id: string, name: string, link: Link | undefined, substance: unknown): Part {
  return { id, name, path: link?.path ?? null, substance };
}

const LOOKS = new Set([
  ...['name', 'epithet', 'description', 'text', 'flavour', 'label', 'labels'],
  ...['emblem', 'art', 'face', 'colour', 'theme'],
]);

export function withoutLooks(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutLooks);
  if (!isRecord(value)) return value;
  const kept = Object.entries(value).filter(([key]) => !LOOKS.has(key) && !key.startsWith('x-'));
  return Object.fromEntries(kept.map(([key, each]) => [key, withoutLooks(each)]));
}
