import { expect, test } from 'vitest';
import { largestScales } from './fitting';

function fit(leasts: number[], mosts: number[]) {
  const tries: number[][] = [];
  const fits = largestScales(leasts, (scales) => {
    tries.push(scales);
    return scales.map((scale, index) => scale <= mosts[index]);
  });
  return { fits, tries };
}

test.each([
  [1.5, { scale: 1, fits: true }],
  [0.99, { scale: 0.98, fits: true }],
  [0.85, { scale: 0.84, fits: true }],
  [0.76, { scale: 0.76, fits: true }],
  [0.75, { scale: 0.76, fits: false }],
])('text that fits up to %d is left at the largest legible scale', (most, expected) => {
  const { fits, tries } = fit([0.76], [most]);
  expect(fits).toEqual([expected]);
  expect(tries.at(-1)).toEqual([expected.scale]);
});

test('2,000 texts take six layouts between them, and each gets the scale that it would alone', () => {
  const leasts = Array.from({ length: 2000 }, (_, index) => (index % 2 ? 0.68 : 0.76));
  const mosts = leasts.map((_, index) => 0.6 + index / 4000);
  const { fits, tries } = fit(leasts, mosts);
  expect(tries).toHaveLength(6);
  expect(fits).toEqual(leasts.map((least, index) => fit([least], [mosts[index]]).fits[0]));
});
