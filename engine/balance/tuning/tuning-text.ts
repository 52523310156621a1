// What the window and the command line both say of a tuning.
import { count, percent } from '../../core/words';
import type { Estimate } from '../intervals';
import type { Tuning } from './tune';

/** "52% to 57%". */
export function rangeText({ low, high }: Estimate): string {
  return `${percent(low)} to ${percent(high)}`;
}

export function tuningSummary({ status, target, tolerance, before, proposals }: Tuning): string {
  const [now, wanted] = [percent(before.value), percent(target)];
  const near = `within ${count(Math.round(tolerance * 100), 'point')} of ${wanted}`;
  const nearest =
    proposals.length > 0
      ? `The nearest found is ${percent(proposals[0].winRate.value)}.`
      : `Nothing came clearly nearer than the present ${now}.`;
  switch (status) {
    case 'met':
      return `The win rate is ${now} already, ${near}. Nothing needs to change.`;
    case 'reached':
      return `Found ${count(proposals.length, 'way')} from ${now} to ${near}.`;
    case 'out-of-reach':
      return `${wanted} cannot be reached by modest edits to what may change. ${nearest}`;
    case 'missed':
      return `No edit that was tried lands ${near}. ${nearest}`;
  }
}
