import { expect, test } from 'vitest';
import type { Sketch } from '../../testing/episodes';
import { trial } from '../../testing/trial';

function promise(placing: string, sketch: Sketch = {}, seat = 'champions'): number {
  const { game, state } = trial({ wolf: { dice: 2, damage: 2 }, ...sketch }, placing);
  return game.tactics.evaluate(state, seat);
}

const CHASED = 'move ann e1, move wolf b1';

test.each([
  ['nearer the target', 'move ann i1, move wolf b1'],
  ['with the enemy gone', 'move ann e1'],
  ['with energy', `${CHASED}, set ann energy 2`],
  ['with a friend in safety', `${CHASED}, move bob safe`],
])('a party is better off %s', (_, placing) => {
  expect(promise(placing)).toBeGreaterThan(promise(CHASED));
});

test.each<[string, string, Sketch]>([
  ['wounded', `${CHASED}, set ann health 2`, {}],
  ['with the enemy in the way', 'move ann e1, move wolf h1', {}],
  ['short of time', CHASED, { rules: { roundLimit: 8 } }],
  ['against a player', CHASED, { mode: 'versus' }],
  ['with enemies left in the decks', CHASED, { rules: { decks: { tile: { wilderness: 5 } } } }],
])('a party is worse off %s', (_, placing, sketch) => {
  expect(promise(placing, sketch)).toBeLessThan(promise(CHASED));
});

test('the opponents gain by a first fall, and go on to hunt for the next', () => {
  const worths = [CHASED, `${CHASED}, move bob out`, `${CHASED}, move bob out, set ann health 1`].map(
    (placing) => promise(placing, { mode: 'versus' }, 'opponents'),
  );
  expect(worths[1]).toBeGreaterThan(worths[0]);
  expect(worths[2]).toBeGreaterThan(worths[1]);
});
