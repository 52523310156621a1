// What an edit did to a game between rivals: to each side's share of the wins, and to its length.
import type { Verdict } from '../comparing';
import { type Estimate, meanOf, shareOf } from '../intervals';
import { differenceOf, NO_PAIRS, type Pairs, withPairs } from '../pairs';
import { hasWon, lengthIn, type Results } from '../results';
import { amongSides, sureGap } from './fairness';
import { creditOf, type Side, WHOLE_WIN } from './rivalry';

export interface Movement {
  before: Estimate;
  after: Estimate;
  /** After minus before. */
  difference: Estimate;
}

export interface RivalComparison {
  equal: number;
  /** The name of the side that the edit moved most. The comparison's own figures are that side's. */
  moved: string;
  sides: (Pick<Side, 'id' | 'name'> & Movement)[];
  length: Movement & { unit: string };
}

const NO_VALUES = { total: 0, squares: 0 };

/** Adds up the games of two versions, in whole numbers. */
export class RivalPairs {
  private games = 0;
  private readonly credits: Pairs[];
  private readonly lengths = {
    before: { ...NO_VALUES },
    after: { ...NO_VALUES },
    difference: { ...NO_VALUES },
  };

  constructor(
    private readonly seats: readonly string[],
    private readonly sides: readonly Side[],
    private readonly unit: string,
  ) {
    this.credits = sides.map(() => NO_PAIRS);
  }

  add(before: Results, after: Results): void {
    this.games += after.length;
    this.sides.forEach((_, side) => {
      const [earlier, later] = [before, after].map((results) => this.creditsOf(results, side));
      this.credits[side] = withPairs(this.credits[side], earlier, later);
    });
    after.forEach((result, game) => {
      const [from, to] = [lengthIn(before[game]), lengthIn(result)];
      this.note('before', from);
      this.note('after', to);
      this.note('difference', to - from);
    });
  }

  /** `pairs` are those of the side that moved most. */
  weigh(): { pairs: Pairs; verdict: Verdict; rivals: RivalComparison } {
    const { games, lengths, unit } = this;
    const inWins = this.credits.map(({ kept, gained, lost }) => ({
      games,
      kept: kept / WHOLE_WIN,
      gained: gained / WHOLE_WIN,
      lost: lost / WHOLE_WIN,
    }));
    const sides = this.sides.map(({ id, name }, side) => ({ id, name, ...movementOf(inWins[side]) }));
    // Of two that moved equally far, the one that gained.
    const moves = this.credits.map(({ gained, lost }) => Math.abs(gained - lost) + Number(gained > lost) / 2);
    const most = moves.indexOf(Math.max(...moves));
    const mean = (of: keyof Movement): Estimate => meanOf(lengths[of].total, lengths[of].squares, games);
    const length = { unit, before: mean('before'), after: mean('after'), difference: mean('difference') };
    return {
      pairs: inWins[most],
      verdict: verdictOn(sides[most], sides.length),
      rivals: { equal: 1 / sides.length, moved: sides[most].name, sides, length },
    };
  }

  private creditsOf(results: Results, side: number): Results {
    const { sides, seats } = this;
    return results.map((result) => creditOf(sides, (seat) => hasWon(result, seats.indexOf(seat)))[side]);
  }

  private note(of: keyof Movement, value: number): void {
    this.lengths[of].total += value;
    this.lengths[of].squares += value ** 2;
  }
}

export function movementOf(pairs: Pairs): Movement {
  const { games, kept, gained, lost } = pairs;
  return {
    before: shareOf(kept + lost, games),
    after: shareOf(kept + gained, games),
    difference: differenceOf(pairs),
  };
}

function verdictOn({ before, after, difference }: Movement, sides: number): Verdict {
  if (sureGap(amongSides(difference, sides), 0) <= 0) return 'unclear';
  const [wasOff, isOff] = [before, after].map((wins) => sureGap(amongSides(wins, sides), 1 / sides) > 0);
  const isNearer = Math.abs(after.value - 1 / sides) < Math.abs(before.value - 1 / sides);
  const hasCrossed = (before.value - 1 / sides) * (after.value - 1 / sides) < 0;
  if (wasOff && isOff && hasCrossed) return 'shifted';
  if (isNearer) return wasOff ? 'fairer' : 'shifted';
  return isOff ? 'less-fair' : 'shifted';
}
