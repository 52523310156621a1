import { count, listOf } from '../../core/words';
import type { Revision } from './revise';

/** "2 champions added, 1 updated and 3 unchanged". */
export function summaryOf({ changes, unchanged }: Revision, noun: string, plural: string): string {
  const added = changes.filter(({ before }) => !before).length;
  const parts = Object.entries({ added, updated: changes.length - added, unchanged })
    .filter(([, amount]) => amount > 0)
    .map(([what, amount], index) => `${index === 0 ? count(amount, noun, plural) : amount} ${what}`);
  return parts.length > 0 ? listOf(parts) : `The sheet has no ${plural}`;
}
