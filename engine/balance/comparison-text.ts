// What the window and the command line both say of a comparison.
import { percent, signed } from '../core/words';
import type { Comparison } from './comparing';
import type { Movement, RivalComparison } from './rivals/comparing';
import { sureGap } from './rivals/fairness';
import { ENOUGH_CASES } from './worst';

/** Such as "86%", "79%", "−7", "−10 to −4" and "± 3". The last three are in percentage points. */
export type Figures = Record<'before' | 'after' | 'difference' | 'range' | 'margin', string>;

/** An interval narrower than this would vanish in whole points. */
const FINE = 0.02;

/** The difference is that of the two rates as they are shown, so that the sum works out. */
export function figuresOf({ before, after, difference: { low, high } }: Movement): Figures {
  const isFine = high > low && high - low < FINE;
  const rounded = (points: number): number => Number(points.toFixed(isFine ? 1 : 0));
  const pointsText = (points: number): string => (rounded(points) === 0 ? '0' : signed(rounded(points)));
  const [from, to] = [before, after].map(({ value }) =>
    isFine ? `${(100 * value).toFixed(1)}%` : percent(value),
  );
  const points = parseFloat(to) - parseFloat(from);
  return {
    before: from,
    after: to,
    difference: pointsText(points),
    range: `${pointsText(100 * low)} to ${pointsText(100 * high)}`,
    margin: `± ${rounded(Math.max(points - 100 * low, 100 * high - points))}`,
  };
}

export function verdictText({ verdict, rivals, difference }: Comparison, seat: string): string {
  return {
    easier: `Easier for the ${seat}`,
    harder: `Harder for the ${seat}`,
    fairer: 'Fairer between the seats',
    'less-fair': 'Less fair between the seats',
    shifted: `${difference.value > 0 ? 'Better' : 'Worse'} for ${rivals?.moved}`,
    unclear: rivals ? 'No clear change in fairness' : 'No clear difference',
    same: 'The same game',
  }[verdict];
}

/** The same for a mean length, whose figures are in its own unit. */
export function lengthFigures({ before, after, difference: { low, high } }: Movement): Figures {
  const tenths = (length: number): number => Math.round(10 * length) / 10;
  const withSign = (length: number): string => (tenths(length) === 0 ? '0' : signed(tenths(length)));
  return {
    before: tenths(before.value).toFixed(1),
    after: tenths(after.value).toFixed(1),
    difference: withSign(tenths(after.value) - tenths(before.value)),
    range: `${withSign(low)} to ${withSign(high)}`,
    margin: `± ${tenths((high - low) / 2)}`,
  };
}

/** A handful of games can agree by chance, and then their interval has no width. */
export function hasLengthChanged({ games, rivals }: Comparison): boolean {
  return games >= ENOUGH_CASES && rivals !== undefined && sureGap(rivals.length.difference, 0) > 0;
}

function rivalSummary(comparison: Comparison, { moved, equal, length }: RivalComparison): string {
  const { before, after } = figuresOf(comparison);
  const went = `${moved}’s wins went from ${before} to ${after}`;
  const wins =
    comparison.gained + comparison.lost === 0
      ? 'Every game had the same winner.'
      : comparison.verdict === 'unclear'
        ? `${went}, but luck alone could explain it.`
        : `${went}, where an equal share is ${percent(equal)}.`;
  if (!hasLengthChanged(comparison)) return wins;
  const [figures, way] = [lengthFigures(length), length.difference.value > 0 ? 'longer' : 'shorter'];
  return `${wins} Games are ${way}: ${figures.after} ${length.unit}s in place of ${figures.before}.`;
}

export function comparisonSummary(comparison: Comparison): string {
  const { verdict, gained, lost } = comparison;
  const { before, after, range } = figuresOf(comparison);
  const truth = `The true difference is very likely ${range} points.`;
  if (verdict === 'same') return 'Nothing that bears on this scenario differs.';
  if (comparison.rivals) return rivalSummary(comparison, comparison.rivals);
  if (gained + lost === 0) return `The same games were won and lost. ${truth}`;
  if (verdict === 'unclear') return `Luck alone could explain it. ${truth}`;
  const sizes = range.replace(/[+−]/g, '').split(' to ');
  const [moved, by] = verdict === 'easier' ? ['rose', sizes] : ['fell', sizes.reverse()];
  return `The win rate ${moved} from ${before} to ${after}. Allowing for luck, it very likely ${moved} by ${by.join(' to ')} points.`;
}
