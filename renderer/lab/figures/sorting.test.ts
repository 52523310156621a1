import { expect, test } from 'vitest';
import type { Column, Row } from '../../../engine/balance/report';
import { nextOrder, type Order, scaleOf, sortedRows } from './sorting';

const GAIN: Column = { id: 'gain', label: 'Gain', about: '', kind: 'number' };
const ROWS: Row[] = [
  { id: 'b', name: 'Bob', values: { gain: 2 } },
  { id: 'c', name: 'Cat', values: { gain: null } },
  { id: 'a', name: 'Ann', values: { gain: { value: 10, low: -1, high: 21 } } },
];

function clicks(column: Column | null): string[] {
  let order: Order | undefined;
  return [1, 2, 3].map(() => {
    order = nextOrder(order, column);
    return sortedRows(ROWS, order)
      .map(({ id }) => id)
      .join('');
  });
}

test('figures sort downwards first, with blanks last either way, and then return to their own order', () => {
  expect(clicks(GAIN)).toEqual(['abc', 'bac', 'bca']);
});

test('names sort from A first', () => {
  expect(clicks(null)).toEqual(['abc', 'cba', 'bca']);
});

test('a scale holds every interval of its column', () => {
  expect(scaleOf({ id: '', title: '', columns: [GAIN], rows: ROWS }, GAIN)).toEqual({ least: -1, most: 21 });
});
