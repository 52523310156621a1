import { expect } from '@playwright/test';
import type { Estimate } from '../engine/balance/intervals';

export type Target = { atLeast: number } | { atMost: number };

const points = (share: number): string => (100 * share).toFixed(1);

/** A share with its interval, in per cent. */
export const shown = ({ value, low, high }: Estimate): string =>
  `${points(value)} (${points(low)} to ${points(high)})`;

/** Prints a figure beside its target. A miss fails the benchmark, once the rest of it has run. */
export function report(name: string, value: number, unit: string, target: Target): void {
  const [isMet, wanted] =
    'atLeast' in target
      ? [value >= target.atLeast, `at least ${target.atLeast}`]
      : [value <= target.atMost, `at most ${target.atMost}`];
  const figure = `${value.toFixed(1).padStart(7)} ${unit.padEnd(9)}`;
  console.log(`${name.padEnd(48)}${figure} ${wanted.padEnd(12)} ${isMet ? 'met' : 'MISSED'}`);
  expect.soft(isMet, `${name} should be ${wanted} ${unit}`).toBe(true);
}
