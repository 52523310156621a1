import { expect, test } from 'vitest';
import { cellNamed } from '../../core/grid';
import { trial } from '../testing/trial';
import { whyNotStep } from './why-not';

test.each([
  ['f1', 'd1', null],
  ['f1', 'g1', 'Perilous terrain: nobody stops here. From beside it, a die of 4 jumps straight over.'],
  ['f1', 'a2', 'There is no road here.'],
  ['f1', 'f1', 'A step cannot end on the tile where it began.'],
  ['f1', 'c1', 'Bob stands here. A step may pass a friend, but not end on one.'],
  ['f1', 'h1', 'The jump to this tile takes a die of exactly 4.'],
  ['f1', 'i1', 'Too far for a 2: it lies beyond a jump, or a very long walk.'],
  ['f1', 'b1', 'Too far for a 2: it is 4 tiles away by road.'],
  ['f1', 'e1', 'A die is spent in full, and no route of exactly 2 ends here. It takes a 1.'],
  ['f1', 'a3', 'No road leads there from here.'],
  ['outpost', 'b1', null],
  ['outpost', 'd1', 'Too far for a 2: it is 4 tiles away by road.'],
  ['outpost', 'e1', 'Entering by a portal takes a die of 6.'],
])('a 2 from %s to %s: %s', (from, to, reason) => {
  const game = trial({ rows: ['S.....4.T'], tokens: { e1: 'portal' } }, 'move bob c1, move ann a1');
  game.referee(`move ann ${from}`).play('2, champion ann');
  expect(whyNotStep(game.position, 2, cellNamed(game.game.table.board.grid, to))).toBe(reason);
});
