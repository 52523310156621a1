// What the findings of any game are made with.
import { someOf } from './findings';
import { type Estimate, shareOf } from './intervals';
import type { Finding, Link } from './report';
import { pointer } from '../core/problems';
import { percent } from '../core/words';

/** Less often than this, a table would hardly ever see it. */
const SELDOM = 0.05;
/** With fewer occasions than this, a share of them says little. */
export const ENOUGH_CASES = 30;

/** The share, if even the top of its interval is seldom. That takes some 70 occasions. */
export function seldom(hits: number, occasions: number): Estimate | null {
  const share = shareOf(hits, occasions);
  return share.high < SELDOM ? share : null;
}

/** "never …", or "… in only 2% of games". */
export function rarely(deed: string, { value }: Estimate, among = 'games'): string {
  if (value === 0) return `never ${deed}`;
  return `${deed} in ${value < 0.005 ? 'under 1%' : `only ${percent(value)}`} of ${among}`;
}

export function fieldOf(link: Link | undefined, field: string): Link | undefined {
  return link && { path: pointer(link.path, field) };
}

/** A fault of one thing. The lower its `rank`, the worse. */
export type Case = Omit<Finding, 'code'> & { name: string; rank: number };

/** One finding for many things with one fault: it tells of the worst, and names the rest. */
export function worstOf(code: string, cases: readonly Case[]): Finding[] {
  if (cases.length === 0) return [];
  const [{ tone, text, link }, ...others] = cases.toSorted((a, b) => a.rank - b.rank);
  const rest = others.length > 0 ? ` Look at ${someOf(others.map(({ name }) => name))} too.` : '';
  return [{ code, tone, text: text + rest, link }];
}
