import { expect, it } from 'vitest';
import { meanOf, shareOf } from './intervals';

const near = (value, low, high) => ({
  value: expect.closeTo(value, 3),
  low: expect.closeTo(low, 3),
  high: expect.closeTo(high, 3),
});

it('gives Wilson’s interval, at the ends too', () => {
  expect(shareOf(50, 100)).toEqual(near(0.5, 0.4038, 0.5962));
  expect(shareOf(0, 20)).toEqual(near(0, 0, 0.1611));
  expect(shareOf(20, 20)).toEqual(near(1, 0.8389, 1));
});

it('gives Student’s interval for a mean', () => {
  // 1, 2 and 3, and then 1 to 10.
  expect(meanOf(6, 14, 3)).toEqual(near(2, -0.4841, 4.4841));
  expect(meanOf(55, 385, 10)).toEqual(near(5.5, 3.3344, 7.6656));
});
