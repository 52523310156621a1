// What the window and the command line both say of a comparison.
import { percent, signed } from '../core/words';
import type { Comparison } from './comparing';

/** Such as "86%", "79%", "−7", "−10 to −4" and "± 3". The last three are in percentage points. */
export type Figures = Record<'before' | 'after' | 'difference' | 'range' | 'margin', string>;

/** An interval narrower than this would vanish in whole points. */
const FINE = 0.02;

/** The difference is that of the two rates as they are shown, so that the sum works out. */
export function figuresOf({ before, after, difference: { low, high } }: Comparison): Figures {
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

export function verdictText({ verdict }: Comparison, seat: string): string {
  return {
    easier: `Easier for the ${seat}`,
    harder: `Harder for the ${seat}`,
    unclear: 'No clear difference',
    same: 'The same game',
  }[verdict];
}

export function comparisonSummary(comparison: Comparison): string {
  const { verdict, gained, lost } = comparison;
  const { before, after, range } = figuresOf(comparison);
  const truth = `The true difference is very likely ${range} points.`;
  if (verdict === 'same') return 'Nothing that bears on this scenario differs.';
  if (gained + lost === 0) return `The same games were won and lost. ${truth}`;
  if (verdict === 'unclear') return `Luck alone could explain it. ${truth}`;
  const sizes = range.replace(/[+−]/g, '').split(' to ');
  const [moved, by] = verdict === 'easier' ? ['rose', sizes] : ['fell', sizes.reverse()];
  return `The win rate ${moved} from ${before} to ${after}. Allowing for luck, it very likely ${moved} by ${by.join(' to ')} points.`;
}
