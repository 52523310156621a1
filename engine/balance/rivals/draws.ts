// Sets the sides that drew a thing against those that did not, within each game. The lot decides who has it, so any
// difference between them is the thing's doing.
import { sum } from '../../core/numbers';
import { mapValues, type Sums } from '../counters';
import { type Estimate, meanOf } from '../intervals';
import { balancingOf, type Batch, gameFor, playerOf } from '../playing';
import { creditOf, WHOLE_WIN } from './rivalry';

/** By candidate: the games in which some sides had it and some did not, and what it gained in those. */
export type Draws = Record<'wins' | 'score', Sums> & { games: number };

/** How a side came out of one game. `wins` runs from 0 to 1. */
export interface Showing {
  team: readonly string[];
  wins: number;
  score: number;
}

/** Gains are kept in this many parts, as whole numbers, so that batches add up to the same in any division. */
const PARTS = 720;
/** The interval of fewer games cannot be trusted. */
const FEWEST_GAMES = 10;

const averageOf = (values: number[]): number => sum(values) / values.length;

export function drawsOf(ids: readonly string[], games: Iterable<readonly Showing[]>): Draws {
  const zeros = (): Float64Array => new Float64Array(ids.length);
  const none = (): Sums => ({ games: zeros(), total: zeros(), squares: zeros() });
  const draws: Draws = { games: 0, wins: none(), score: none() };
  for (const sides of games) {
    draws.games++;
    ids.forEach((id, slot) => {
      const holders = sides.filter(({ team }) => team.includes(id));
      const others = sides.filter((side) => !holders.includes(side));
      if (holders.length === 0 || others.length === 0) return;
      for (const figure of ['wins', 'score'] as const) {
        const [theirs, rest] = [holders, others].map((some) => averageOf(some.map((side) => side[figure])));
        // The wins that a holder gains are taken from the others, so the gap between them counts those twice.
        const ownPart = figure === 'wins' ? (sides.length - 1) / sides.length : 1;
        const gain = Math.round(PARTS * ownPart * (theirs - rest));
        draws[figure].games[slot]++;
        draws[figure].total[slot] += gain;
        draws[figure].squares[slot] += gain ** 2;
      }
    });
  }
  return draws;
}

/** Takes the trial of a lottery. */
export function tallyDraws({ trial, first, end, ids }: Batch & { ids: string[] }): Draws {
  const [game, rivalry] = [gameFor(trial), balancingOf(trial).rivalry!];
  const [play, sides] = [playerOf(game, trial), rivalry.sidesOf(game)];
  function* showings(): Generator<Showing[]> {
    for (let gameNumber = first; gameNumber < end; gameNumber++) {
      const { state } = play(gameNumber);
      const credit = creditOf(sides, (seat) => game.winners(state).includes(seat));
      yield sides.map(({ seats }, side) => ({
        team: seats.flatMap((seat) => rivalry.drawing!.teamOf(game, state, seat)),
        wins: credit[side] / WHOLE_WIN,
        score: rivalry.drawing!.scoreOf(game, state, seats[0]),
      }));
    }
  }
  return drawsOf(ids, showings());
}

export function gainOf({ games, total, squares }: Sums, slot: number): Estimate | null {
  if (games[slot] < FEWEST_GAMES) return null;
  return mapValues(meanOf(total[slot], squares[slot], games[slot]), (parts) => parts / PARTS);
}
