// The candidates of a search, and how large they are.
import type { Edit } from './edits';
import type { Lever } from './tunable';

/** Edits to different levers, made together. */
export type Plan = readonly Edit[];

/** The values of one lever in one direction, nearest first. Never empty. */
export type Ladder = readonly Edit[];

/** Of two edits that are otherwise alike, the one that leaves other scenarios alone is the smaller. */
const SPILL = 0.5;

export function keyOf(plan: Plan): string {
  return plan
    .map(({ lever, to }) => `${lever.id}=${to}`)
    .sort()
    .join(' ');
}

export function sizeOf(plan: Plan): number {
  return plan.reduce(
    (size, { lever, to }) =>
      size + (lever.weight * Math.abs(to - lever.value)) / lever.step + (lever.alsoIn.length > 0 ? SPILL : 0),
    0,
  );
}

/** Whether a plan is another idea, and not the same one with a little more or less. */
export function differsFrom(plan: Plan, other: Plan): boolean {
  const shared = other.filter(({ lever }) => plan.some((edit) => edit.lever === lever));
  return shared.length <= other.length / 2;
}

/** The ways in which levers might move the win rate up (+1) or down (−1). */
export function laddersOf(levers: readonly Lever[], direction: number): Ladder[] {
  return levers.flatMap((lever) => {
    const { value, least, most, step, helps } = lever;
    const signs = helps ? [helps === 'more' ? direction : -direction] : [1, -1];
    return signs
      .map((sign) => {
        const length = Math.floor((sign > 0 ? most - value : value - least) / step);
        return Array.from({ length }, (_, index) => ({ lever, to: value + sign * step * (index + 1) }));
      })
      .filter((ladder) => ladder.length > 0);
  });
}
