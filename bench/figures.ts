import { expect } from '@playwright/test';

export type Target = { atLeast: number } | { atMost: number };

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
