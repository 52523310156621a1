import { expect, test } from 'vitest';
import { boxAbout, clearestOf, spotsAlong } from './clearing';
import { overlapOf } from './geometry';

const TAG = { width: 180, height: 36 };
const pieceAt = (x: number, y: number) => boxAbout({ x, y }, { width: 96, height: 96 });

test('a tag stays on its line where there is room', () => {
  const spots = spotsAlong({ x: 0, y: 0 }, { x: 600, y: 0 });
  expect(clearestOf(spots, TAG, [pieceAt(0, 0), pieceAt(600, 0)])).toEqual({ x: 330, y: 0 });
});

test.each([
  { x: 96, y: 0 },
  { x: 0, y: 96 },
  { x: 96, y: 96 },
  { x: 192, y: 0 },
])('a tag steps aside from pieces that are $x across and $y down from each other', (to) => {
  const pieces = [pieceAt(0, 0), pieceAt(to.x, to.y)];
  const tag = boxAbout(clearestOf(spotsAlong({ x: 0, y: 0 }, to), TAG, pieces), TAG);
  expect(pieces.filter((piece) => overlapOf(piece, tag))).toEqual([]);
});
