import { expect, test } from 'vitest';
import { spreadOf } from './spread';

const LOOKS = { won: { label: 'Won', colour: '#00ff00' } };

test('each length has a bar, from the shortest', () => {
  const spread = spreadOf(4, { shortest: 2, longest: 4, byOutcome: { won: [0, 0, 3, 0, 1] } }, LOOKS);
  expect(spread.lengths).toEqual(['2', '3', '4']);
  expect(spread.series).toEqual([{ ...LOOKS.won, counts: [3, 0, 1] }]);
});

test('too many lengths share bars, and no game is lost', () => {
  const won = [0, ...Array<number>(100).fill(1)];
  const { lengths, series } = spreadOf(100, { shortest: 1, longest: 100, byOutcome: { won } }, LOOKS);
  expect(lengths.slice(0, 2)).toEqual(['1–3', '4–6']);
  expect(series[0].counts).toEqual([...Array(33).fill(3), 1]);
});
