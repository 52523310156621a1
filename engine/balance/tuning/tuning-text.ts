// What the window and the command line both say of a tuning.
import { count, percent } from '../../core/words';
import type { Estimate } from '../intervals';
import { leadText, outlierOf, standingText, sureGap, tiesText } from '../rivals/fairness';
import { forecastText } from '../wording';
import { spillText } from './edits';
import type { Proposal, Tuning, TuningProgress } from './tune';

/** Workers are slow until they have played for a while. */
const WARMING_MILLISECONDS = 3000;

/** "52% to 57%". */
export function rangeText({ low, high }: Estimate): string {
  return `${percent(low)} to ${percent(high)}`;
}

const pointsText = (share: number): string => count(Math.round(Math.abs(100 * share)), 'point');

/** "within 3 points of 55%". */
export function nearText(target: number, tolerance: number): string {
  return `within ${pointsText(tolerance)} of ${percent(target)}`;
}

/** Whether the games show that a proposal does anything at all. */
function surenessText({ difference }: Proposal): string {
  const { value, low, high } = difference;
  const shift = `${pointsText(value)} ${value < 0 ? 'less' : 'more'} than now, give or take ${Math.round(50 * (high - low))}`;
  return sureGap(difference, 0) > 0 ? `${shift}.` : `${shift}, so luck alone could explain it.`;
}

/** The side that was aimed at may be even while another is not. Null where its own figure says it all. */
function othersText({ sides }: Proposal, aimedAt: string, games: number): string | null {
  if (!sides || (sides.length === 2 && sides.some(({ id }) => id === aimedAt))) return null;
  const outlier = outlierOf(sides, games);
  return outlier ? `${leadText(outlier)}: ${standingText(sides)}.` : `${standingText(sides)}.`;
}

/** What an author should know before applying a proposal, a sentence each. `games` confirmed it. */
export function notesOn(proposal: Proposal, aimedAt: string, games: number): string[] {
  const { shared, edits } = proposal;
  return [
    surenessText(proposal),
    othersText(proposal, aimedAt, games),
    shared && tiesText(shared),
    ...edits.map(({ lever }) => lever.caution),
    spillText(edits),
  ].flatMap((note) => note ?? []);
}

/** By the speed so far. Null until that is known. */
export function timeLeftText(
  { games, played }: TuningProgress,
  expected: number,
  milliseconds: number,
): string | null {
  if (games >= expected) return 'taking longer than usual';
  if (played === 0 || milliseconds < WARMING_MILLISECONDS) return null;
  return `${forecastText(((expected - games) * milliseconds) / played)} left`;
}

export function tuningSummary({ status, side, target, tolerance, before, proposals }: Tuning): string {
  const [now, wanted] = [percent(before.value), percent(target)];
  const near = nearText(target, tolerance);
  const nearest =
    proposals.length > 0
      ? `The nearest found is ${percent(proposals[0].winRate.value)}.`
      : `Nothing came clearly nearer than the present ${now}.`;
  switch (status) {
    case 'met':
      return side.equal === undefined
        ? `The win rate is ${now} already, ${near}. Nothing needs to change.`
        : `${side.name} wins ${now} already (${rangeText(before)}), ${near}. These games show no need for a change.`;
    case 'reached':
      return `Found ${count(proposals.length, 'way')} from ${now} to ${near}.`;
    case 'out-of-reach':
      return `${wanted} cannot be reached by modest edits to what may change. ${nearest}`;
    case 'missed':
      return `No edit that was tried lands ${near}. ${nearest}`;
  }
}
