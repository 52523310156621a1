// Who wins a game between rivals, against the equal share that each would have in a fair one.
import type { Game } from '../../core/game';
import { listOf, percent } from '../../core/words';
import { ENOUGH_GAMES } from '../findings';
import { amongMany, type Estimate, shareOf } from '../intervals';
import type { Fairness, Finding, Summary } from '../report';
import { many, shareText } from '../wording';
import { creditOf, type Remedy, type Rivalry, SEAT_TERMS, type Side, WHOLE_WIN } from './rivalry';

/** A side that is surely this far from an equal share makes a game unfair. */
const UNFAIR = 0.05;
/** A game is called fair once no side can be further than this from an equal share. */
const FAIR = 0.1;
const MOST_SHARED = 0.1;
/** A short run of luck would otherwise name a leader, as the first games come in. */
const FEWEST_GAMES = 20;

/** What a game adds to a tally, in parts of a win: each side's, then the opener's, then a whole one if it was shared. */
export function creditsIn(rivalry: Rivalry, game: Game, end: unknown): number[] {
  const [sides, winners] = [rivalry.sidesOf(game), game.winners(end)];
  const credit = creditOf(sides, (seat) => winners.includes(seat));
  const opener = rivalry.openerOf(game, end);
  const first = credit[sides.findIndex(({ seats }) => seats.includes(opener))];
  return [...credit, first, credit.includes(WHOLE_WIN) ? 0 : WHOLE_WIN];
}

/** Split wins vary less than whole ones, so Wilson's interval errs on the safe side for them. */
export function fairnessOf(
  sides: readonly Side[],
  credits: readonly number[],
  games: number,
  terms = SEAT_TERMS,
): Fairness {
  const shares = credits.map((parts) => shareOf(parts / WHOLE_WIN, games));
  const [first, shared] = shares.slice(sides.length);
  return {
    terms,
    equal: 1 / sides.length,
    sides: sides.map((side, index) => ({ ...side, wins: shares[index] })),
    first,
    shared,
  };
}

/** Two sides mirror each other, so there is one figure to judge. */
export function amongSides(estimate: Estimate, sides: number): Estimate {
  return amongMany(estimate, sides > 2 ? sides : 1);
}

/** How far a share surely is from another. Zero or less where luck could explain the gap. */
export function sureGap({ low, high }: Estimate, from: number): number {
  return Math.max(low - from, from - high);
}

export interface Outlier {
  name: string;
  isAhead: boolean;
  gap: number;
}

/** The side that is most surely off an equal share, if any is. Of two, it is the one ahead. */
export function outlierOf(
  sides: readonly { name: string; wins: Estimate }[],
  games: number,
): Outlier | undefined {
  if (games < FEWEST_GAMES) return undefined;
  const equal = 1 / sides.length;
  return sides
    .map(({ name, wins }) => ({
      name,
      isAhead: wins.value > equal,
      gap: sureGap(amongSides(wins, sides.length), equal),
    }))
    .filter(({ gap, isAhead }) => gap > 0 && (isAhead || sides.length > 2))
    .sort((a, b) => b.gap - a.gap)
    .at(0);
}

export function leadText(outlier: Outlier | undefined): string {
  if (!outlier) return 'Nobody is clearly ahead';
  return `${outlier.name} is ${outlier.isAhead ? 'ahead' : 'behind'}`;
}

/** "Blue wins 54% of games and Yellow 46%". */
export function standingText(sides: readonly { name: string; wins: Estimate }[]): string {
  return listOf(
    sides.map(({ name, wins: { value } }, index) =>
      index === 0 ? `${name} wins ${shareText(value)}` : `${name} ${value > 0 ? percent(value) : 'none'}`,
    ),
  );
}

const hasEqualBots = ({ bots }: Summary): boolean => new Set(Object.values(bots)).size === 1;

export function fairnessVerdict(
  summary: Summary,
  { equal, sides, terms }: Fairness,
  remedy: Remedy,
): Finding {
  const standing = standingText(sides);
  if (!hasEqualBots(summary)) {
    const text = `Different bots played, so this measures them as much as the ${terms.sides}: ${standing}.`;
    return { code: 'unequal-bots', tone: 'note', text };
  }
  const [outlier, { advice, link }] = [outlierOf(sides, summary.games), remedy];
  if (outlier && outlier.gap > UNFAIR) {
    const text = `The ${terms.sides} are not fair. ${leadText(outlier)}: ${standing}. ${advice}`;
    return { code: 'unfair-seats', tone: 'warning', text, link };
  }
  if (summary.games < ENOUGH_GAMES) {
    const text = `A first impression, from ${many(summary.games, 'game')}: ${standing}. Luck moves these figures a long way, so play more games before you change anything.`;
    return { code: 'first-impression', tone: 'note', text };
  }
  if (outlier) {
    const text = `${leadText(outlier)}, though perhaps not by much: ${standing}. ${advice}`;
    return { code: 'leaning-seats', tone: 'note', text, link };
  }
  const reach = Math.max(...sides.flatMap(({ wins }) => [wins.high - equal, equal - wins.low]));
  if (reach <= FAIR)
    return { code: 'fair-seats', tone: 'good', text: `The ${terms.sides} look fair: ${standing}.` };
  const text = `Nobody is clearly ahead: ${standing}. An edge of up to ${Math.round(100 * reach)} points could still hide in these games.`;
  return { code: 'even-seats', tone: 'note', text };
}

/** Null where ties are too few to mind. */
export function tiesText(shared: Estimate): string | null {
  if (shared.low <= MOST_SHARED) return null;
  return `The win is shared in ${shareText(shared.value)}, which may leave players unsatisfied.`;
}

/** What turn order and ties do. */
export function orderFindings({ equal, first, shared, terms }: Fairness): Finding[] {
  const findings: Finding[] = [];
  const gap = sureGap(first, equal);
  if (gap > 0) {
    const isBoon = first.value > equal;
    findings.push({
      code: isBoon ? 'first-advantage' : 'first-handicap',
      tone: gap > UNFAIR ? 'warning' : 'note',
      text: `${terms.opening} ${isBoon ? 'helps' : 'hurts'}: whoever does wins ${shareText(first.value)}, where an equal share is ${percent(equal)}.`,
    });
  }
  const text = tiesText(shared);
  if (text) findings.push({ code: 'shared-wins', tone: 'note', text });
  return findings;
}
