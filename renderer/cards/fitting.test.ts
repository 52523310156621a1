import { expect, test } from 'vitest';
import { largestScale } from './fitting';

test.each([
  [1.5, { scale: 1, fits: true }],
  [0.99, { scale: 0.98, fits: true }],
  [0.85, { scale: 0.84, fits: true }],
  [0.76, { scale: 0.76, fits: true }],
  [0.75, { scale: 0.76, fits: false }],
])('text that fits up to %d is left at the largest legible scale', (most, expected) => {
  const tried: number[] = [];
  expect(largestScale(0.76, (scale) => (tried.push(scale), scale <= most))).toEqual(expected);
  expect(tried.at(-1)).toBe(expected.scale);
});
