// What the window and the command line both say of a tuning.
import { count, percent } from '../../core/words';
import type { Estimate } from '../intervals';
import { TOLERANCE, type Tuning } from './tune';

export const TOLERANCE_TEXT = count(Math.round(TOLERANCE * 100), 'point');

/** "52% to 57%". */
export function rangeText({ low, high }: Estimate): string {
  return `${percent(low)} to ${percent(high)}`;
}

export function tuningSummary({ status, target, before, proposals }: Tuning): string {
  const [now, wanted] = [percent(before.value), percent(target)];
  const nearest =
    proposals.length > 0
      ? `The nearest found is ${percent(proposals[0].winRate.value)}.`
      : `Nothing came clearly nearer than the present ${now}.`;
  switch (status) {
    case 'met':
      return `The win rate is ${now} already, within ${TOLERANCE_TEXT} of ${wanted}. Nothing needs to change.`;
    case 'reached':
      return `Found ${count(proposals.length, 'way')} from ${now} to within ${TOLERANCE_TEXT} of ${wanted}.`;
    case 'out-of-reach':
      return `${wanted} cannot be reached by modest edits to what may change. ${nearest}`;
    case 'missed':
      return `No edit that was tried lands within ${TOLERANCE_TEXT} of ${wanted}. ${nearest}`;
  }
}
