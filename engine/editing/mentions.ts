// The parts from which a game lists the references in its episodes.
import { located } from '../core/toolkit/located';
import type { Mention } from './authoring';

/** A reference that its holder makes no sense without, and so stays when its thing is deleted. */
export function needed(list: string, reference: string | undefined, path: string, where: string): Mention[] {
  return reference === undefined ? [] : [{ list, reference, path, where, goesWithIt: false }];
}

export function optional(
  list: string,
  reference: string | undefined,
  path: string,
  where: string,
): Mention[] {
  return reference === undefined ? [] : [{ list, reference, path, where, goesWithIt: true }];
}

export function listed(
  list: string,
  references: string[] | undefined,
  path: string,
  where: string,
): Mention[] {
  return located(references, path).flatMap((each) => optional(list, each.content, each.path, where));
}
