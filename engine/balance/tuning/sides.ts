// Whose share of the wins a tuning can aim at.
import { lookUpFrom, rulesetOf } from '../../episodes';
import { BALANCINGS } from '../../registry';
import { type Estimate, shareOf } from '../intervals';
import { hasWon, openerIn, type Results } from '../results';
import { creditOf, SEAT_TERMS, WHOLE_WIN } from '../rivals/rivalry';
import type { Subject } from './tunable';

export interface TunedSide {
  id: string;
  /** Begins a sentence. */
  name: string;
  /** Between rivals: its share in a fair game. */
  equal?: number;
  /** It is whoever opens a game, and so another side from game to game. */
  isRole?: boolean;
  /** From 0 to 1, since rivals can share a win. */
  creditIn(result: number): number;
}

/** The usual one comes first. A game that is not between rivals has only its first seat. */
export function sidesToTune({ episode, library, setup }: Subject): TunedSide[] {
  const { rivalry, tunable } = BALANCINGS[episode.ruleset];
  const game = rulesetOf(episode).createGame(setup, lookUpFrom(episode, library));
  const { seats } = game;
  if (!rivalry)
    return [{ id: seats[0], name: `The ${seats[0]}`, creditIn: (result) => Number(hasWon(result, 0)) }];
  const sides = rivalry.sidesOf(game);
  const equal = 1 / sides.length;
  const creditAt = (side: number, result: number): number =>
    creditOf(sides, (seat) => hasWon(result, seats.indexOf(seat)))[side] / WHOLE_WIN;
  const own = sides.map(({ id, name }, side): TunedSide => ({
    id,
    name,
    equal,
    creditIn: (result) => creditAt(side, result),
  }));
  if (!tunable?.role) return own;
  const sideOfOpener = (result: number): number =>
    sides.findIndex((side) => side.seats.includes(seats[openerIn(result)]));
  const role: TunedSide = {
    ...{ id: tunable.role, name: (rivalry.terms ?? SEAT_TERMS).opener, equal, isRole: true },
    creditIn: (result) => creditAt(sideOfOpener(result), result),
  };
  return [role, ...own];
}

export const creditsFor = (side: TunedSide, results: Results): Float64Array =>
  Float64Array.from(results, side.creditIn);

export const totalOf = (credits: Float64Array): number => credits.reduce((sum, credit) => sum + credit, 0);

export function winRateOf(side: TunedSide, results: Results): Estimate {
  return shareOf(totalOf(creditsFor(side, results)), results.length);
}
