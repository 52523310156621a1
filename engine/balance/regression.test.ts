import { expect, test } from 'vitest';
import { Random } from '../core/random';
import { fit, noiseIn, observe, sizeOfSums } from './regression';

/** The result is 5 for the first column and −2 for the second, which often comes with it. The third is never seen. */
function sumsOf(observations: number): Float64Array {
  const [sums, random] = [new Float64Array(sizeOfSums(3)), Random.seeded(1, 0)];
  for (let nth = 0; nth < observations; nth++) {
    const first = random.below(3) - 1;
    const second = first + random.below(2);
    observe(
      sums,
      3,
      new Map([
        [0, first],
        [1, second],
      ]),
      5 * first - 2 * second + random.below(7) - 3,
    );
  }
  return sums;
}

test('columns that go together are told apart', () => {
  const [first, second] = fit(sumsOf(2000), 2, [10, 10, 10]);
  expect(first.low).toBeLessThan(5);
  expect(first.high).toBeGreaterThan(5);
  expect(first.high - first.low).toBeLessThan(0.6);
  expect(second.value).toBeCloseTo(-2, 0);
});

test('a column that was never seen keeps its prior', () => {
  expect(fit(sumsOf(50), 2, [10, 10, 10])[2]).toEqual({
    value: 0,
    low: expect.closeTo(-19.6, 1),
    high: expect.closeTo(19.6, 1),
  });
});

test('the noise is what the columns do not explain', () => {
  expect(noiseIn(sumsOf(2000), 2000, [10, 10, 10])).toBeCloseTo(2, 1);
});
