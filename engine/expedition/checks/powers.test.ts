import { expect, test } from 'vitest';
import type { Condition, Talent } from '../../generated/expedition';
import { challenge, gifted, gold, power, sketchEpisode } from '../testing/episodes';
import { checkNamedCards, checkPowersOf, type Owner } from './powers';

const STUN = { type: 'stun' } as const;

test.each<[Owner, Talent, string]>([
  [
    'champion',
    power('hit', { type: 'reroll-test' }),
    'In “Knack”, “Reroll the lower die of a test” does nothing: it works only during a test.',
  ],
  ['champion', power('hit', { type: 'gold', amount: -1, target: 'other' }), 'only for a champion'],
  [
    'champion',
    power('hit', { type: 'stat', stat: 'skill', amount: -1, target: 'foe' }),
    'opponents have no skill',
  ],
  ['champion', power('hit', { type: 'swap', target: 'self' }), 'somebody other than its owner'],
  [
    'champion',
    power('explore', gold(), { conditions: [{ type: 'health', of: 'other' }] }),
    '“Somebody’s health” cannot be met',
  ],
  ['opponent', power('spawn', { ...STUN, target: 'other' }), 'no other unit'],
  ['opponent', power('before-step', { type: 'test', rating: 7 }), 'no champion is there'],
  [
    'opponent',
    power('hit', STUN, { conditions: [{ type: 'enemy', kind: 'minion' }] }),
    'only ever faces champions',
  ],
])('a power that cannot work is explained (%#)', (owner, talent, words) => {
  const [content] = sketchEpisode({ ann: { talents: [talent] } }).champions;
  expect(checkPowersOf({ content, path: '' }, owner)).toMatchObject([
    { severity: 'warning', message: expect.stringContaining(words) },
  ]);
});

test.each<[Omit<Extract<Condition, { type: 'card' }>, 'type'>, boolean]>([
  [{}, true],
  [{ card: 'fog' }, true],
  [{ card: 'settlement' }, true],
  [{ card: 'riddle', deck: 'challenge' }, true],
  [{ card: 'frog' }, false],
  [{ card: 'riddle', deck: 'dungeon' }, false],
])('the card of the condition %j exists: %s', (fields, exists) => {
  const episode = sketchEpisode({
    ann: gifted('draw', gold(), { conditions: [{ type: 'card', ...fields }] }),
    events: [{ id: 'fog', effects: [] }],
    challenges: [challenge('dungeon', [], [])],
  });
  expect(checkNamedCards(episode).map(({ path }) => path)).toEqual(
    exists ? [] : ['/champions/0/talents/0/conditions/0/card'],
  );
});
