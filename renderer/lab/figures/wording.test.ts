import { expect, test } from 'vitest';
import { amountText, frequencyText, oddsText, percentText, rangeText } from './wording';

test.each([
  [0, '0%'],
  [0.0002, '<0.1%'],
  [0.004, '0.4%'],
  [0.784, '78%'],
  [0.996, '99.6%'],
  [0.9999, '>99.9%'],
  [1, '100%'],
  [-0.25, '−25%'],
  [-1e-17, '0%'],
])('the share %d reads %s', (share, text) => expect(percentText(share)).toBe(text));

test('the ends of a narrow range are told apart', () => {
  expect(rangeText({ value: 0.78, low: 0.76, high: 0.8 })).toBe('76% to 80%');
  expect(rangeText({ value: 0.78, low: 0.777, high: 0.783 })).toBe('77.7% to 78.3%');
});

test('only nothing reads as 0', () => {
  expect([0, 0.001, 0.374, -4.21, 153.2].map(amountText)).toEqual(['0', '<0.01', '0.37', '−4.2', '153']);
});

test('odds never round to none or all', () => {
  expect([0, 0.02, 0.1, 0.62, 0.98, 0.998, 1].map(oddsText)).toEqual([
    'none of the games',
    'about 1 game in 50',
    'about 1 game in 10',
    'about 6 games in 10',
    'about 98 games in 100',
    'all but about 1 game in 500',
    'every game',
  ]);
});

test('what is rare is counted in games', () => {
  expect([0, 0.001, 2.44].map(frequencyText)).toEqual(['never', 'once in 1,000 games', '2.4 times a game']);
});
