import { expect, test } from 'vitest';
import type { Condition } from '../../generated/expedition';
import { gifted, gold } from '../testing/episodes';
import { annAttacks, annSetsOut } from '../testing/scenes';

test.each<[Condition, string, string]>([
  [{ type: 'token', token: 'ruin' }, 'token d1 ruin', 'token d1 portal'],
  [{ type: 'token', token: 'none' }, 'token e1 ruin', 'token d1 ruin'],
  [{ type: 'token', token: 'none' }, 'move ann e1', 'move ann outpost'],
  [{ type: 'distance', to: 'foe', atMost: 3 }, 'move wolf g1', 'move wolf h1'],
  [{ type: 'distance', to: 'foe', atLeast: 4 }, 'move wolf out', 'move wolf k1, add ogre g1'],
  [{ type: 'distance', to: 'ally', atMost: 1 }, 'move bob e1', 'move wolf e1'],
  [{ type: 'distance', to: 'target', atLeast: 3, atMost: 4 }, 'move ann i1', 'move ann j1'],
  [{ type: 'health', atMost: 2 }, 'set ann health 2', 'set ann health 3'],
  [{ type: 'health', atLeast: 3 }, 'set ann health 3', 'set ann health 2'],
])('%j holds after “%s”, and not after “%s”', (condition, holding, failing) => {
  const ann = gifted('movement-roll', gold(), { conditions: [condition] });
  expect([holding, failing].map((placing) => annSetsOut({ ann }, placing).unit('ann').gold)).toEqual([1, 0]);
});

test.each<[Condition[], number]>([
  [[{ type: 'test', kind: 'attack' }], 1],
  [[{ type: 'test', kind: 'hazard' }], 0],
  [[{ type: 'enemy', kind: 'easy' }], 1],
  [[{ type: 'enemy', kind: 'opponent' }], 1],
  [[{ type: 'enemy', kind: 'minion' }], 0],
  [[{ type: 'enemy', kind: 'hard' }], 0],
  [[{ type: 'health', of: 'other', atMost: 2 }], 1],
  [[{ type: 'health', of: 'other', atMost: 1 }], 0],
  [
    [
      { type: 'test', kind: 'attack' },
      { type: 'enemy', kind: 'hard' },
    ],
    0,
  ],
])('in a test to hit the wolf, %j acts %i times', (conditions, times) => {
  expect(
    annAttacks({ ann: gifted('test', gold(), { conditions }) })
      .play('1, 1')
      .unit('ann').gold,
  ).toBe(times);
});

test.each<[Condition, number]>([
  [{ type: 'enemy', kind: 'minion' }, 5],
  [{ type: 'enemy', kind: 'opponent' }, 0],
  [{ type: 'health', of: 'other', atMost: 0 }, 5],
])('after a hit that has taken a minion off the map, %j gains %i', (condition, gained) => {
  const ann = gifted('hit', { type: 'experience', amount: 5 }, { conditions: [condition] });
  expect(annSetsOut({ ann }, 'add minion f1').play('move 2 f1, 6, 6').unit('ann').experience).toBe(gained);
});

test.each<[Partial<Condition>, number]>([
  [{}, 2],
  [{ deck: 'tile' }, 1],
  [{ card: 'hazard' }, 1],
  [{ deck: 'tile', card: 'hazard' }, 0],
  [{ deck: 'challenge' }, 0],
])('over a tile card and a hazard, the card condition %j holds %i times', (fields, times) => {
  const ann = gifted('draw', gold(), { conditions: [{ ...fields, type: 'card' } as Condition] });
  const game = annSetsOut({ ann, rules: { decks: { tile: { wilderness: 1 } } } });
  expect(game.play('move 2 f1, card wilderness, card hazard').unit('ann').gold).toBe(times);
});

test('a standing power counts only while its conditions hold', () => {
  const conditions: Condition[] = [{ type: 'health', atMost: 2 }];
  const game = annSetsOut({
    ann: gifted('always', { type: 'stat', stat: 'damage', amount: 2 }, { conditions }),
  });
  expect([game.unit('ann').damage, game.referee('set ann health 2').unit('ann').damage]).toEqual([1, 3]);
});
