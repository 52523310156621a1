import { expect, test } from 'vitest';
import type { Champion, Effect } from '../../../generated/expedition';
import { championCard } from '../../content/unit-cards';
import { forecast } from '../../queries/odds';
import { challenge, gameOf, gifted, power, sketchEpisode } from '../../testing/episodes';
import { Trial } from '../../testing/trial';
import { challengeOdds } from './challenge-odds';

const TWO: Effect = { type: 'test-bonus', amount: 2 };
const RIDDLE = challenge('dungeon', [], []);

test.each<[string, number, Partial<Champion>]>([
  ['skill', -1, { skill: -1 }],
  ['standing skill', 2, gifted('always', { type: 'stat', stat: 'skill', amount: 2 })],
  ['a bonus in challenges', 2, gifted('always', TWO, { conditions: [{ type: 'test', kind: 'challenge' }] })],
  ['a bonus in attacks', 0, gifted('always', TWO, { conditions: [{ type: 'test', kind: 'attack' }] })],
  ['a bonus in dungeons', 2, gifted('test', TWO, { conditions: [{ type: 'token', token: 'dungeon' }] })],
  ['a bonus when hurt', 0, gifted('always', TWO, { conditions: [{ type: 'health', atMost: 1 }] })],
  [
    'a free reroll',
    0,
    gifted('test', { type: 'reroll-test' }, { conditions: [{ type: 'once', per: 'turn' }] }),
  ],
  ['a bonus that costs', 0, gifted('test', TWO, { cost: { energy: 1 } })],
  ['an item not yet bought', 0, { items: [{ ...power('always', TWO), price: 1 }] }],
])('the odds with %s are those of play', (_, bonus, ann) => {
  const episode = sketchEpisode({ ann, tokens: { b1: 'dungeon' }, rules: { startEnergy: 3 } });
  const { position } = new Trial(gameOf(episode)).referee('move ann b1');
  const plan = { unit: 'ann', subject: 'riddle', enemy: null, rating: 8, onPass: null, onFail: null };
  const { plain, withEnergy } = forecast(position, { ...plan, kind: 'challenge' });
  expect(challengeOdds(championCard(episode.champions[0], 'ann', { id: 'trial' }), RIDDLE)).toMatchObject({
    plain,
    withEnergy,
    bonus,
  });
});

test.each([-3, 0.5, 1e9])('a draft’s energy of %d still gives odds', (energy) => {
  const card = championCard(sketchEpisode({ ann: { energy } }).champions[0], 'ann', { id: 'trial' });
  expect(challengeOdds(card, { ...RIDDLE, rating: 30 }).withEnergy).toBe(0);
});
