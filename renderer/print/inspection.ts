import { error, type Problem } from '../../engine/core/problems';
import type { Impression } from '../../engine/print/press';

/** What is wrong with a face that has been drawn. */
export function inspect(element: HTMLElement, { owner }: Impression): Problem[] {
  if (!element.querySelector('[data-overflow=true]')) return [];
  return [
    error('text-overflow', owner?.path ?? '', `The text of “${owner?.name}” does not fit at a legible size.`),
  ];
}
