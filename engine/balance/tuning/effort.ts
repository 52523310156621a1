// How many games each step of a tuning gets. Slower games get fewer, and so a wider tolerance.
import type { Episode } from '../../core/ruleset';
import { BALANCINGS } from '../../registry';
import type { Pace } from '../pace';

export interface Effort {
  /** For the win rate before, and for that of each proposal. */
  measuring: number;
  /** In points, at a target of a half. It is no less than the margin of so many games. */
  tolerance: number;
  /** The first round of screening shares its games among all the ladders, within these bounds for each. */
  screening: { games: number; least: number; most: number };
  /** For one plan, as it comes to look more promising. */
  glance: number;
  look: number;
  study: number;
  /** How many ladders are climbed, how many combinations get a glance, and how many plans a look. */
  shortlist: number;
  combinations: number;
  runners: number;
  /** About what a search among many levers takes. Past this, it looks for no further alternatives. */
  usual: number;
}

const EFFORTS: Record<Pace, Effort> = {
  brisk: {
    ...{ measuring: 2000, tolerance: 3, screening: { games: 4000, least: 32, most: 100 } },
    ...{ glance: 128, look: 400, study: 1000, shortlist: 12, combinations: 10, runners: 8, usual: 24_000 },
  },
  steady: {
    ...{ measuring: 400, tolerance: 5, screening: { games: 800, least: 16, most: 40 } },
    ...{ glance: 64, look: 150, study: 300, shortlist: 6, combinations: 6, runners: 6, usual: 6000 },
  },
  leisurely: {
    ...{ measuring: 300, tolerance: 6, screening: { games: 500, least: 12, most: 30 } },
    ...{ glance: 48, look: 100, study: 200, shortlist: 4, combinations: 4, runners: 4, usual: 3300 },
  },
};

export const effortFor = ({ ruleset }: Episode): Effort => EFFORTS[BALANCINGS[ruleset].pace];

/** It narrows near either end, where a point is a large part of the games that go the other way. */
export function toleranceFor(target: number, { tolerance }: Effort): number {
  return Math.ceil(2 * tolerance * Math.sqrt(target * (1 - target))) / 100;
}

/** A forecast of a whole search. Beyond measuring and confirming, it grows with the levers up to twice the shortlist. */
export function gamesExpected(levers: number, { measuring, shortlist, usual }: Effort): number {
  const least = 2 * measuring;
  return Math.round(least + (usual - least) * Math.min(1, Math.sqrt(levers / (2 * shortlist))));
}
