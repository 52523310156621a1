import { describe, expect, it } from 'vitest';
import { runContent } from './content-runner';

const gold = (amount) => [{ type: 'gold', amount }];
const named = (name, fields) => ({ id: name.toLowerCase(), name, ...fields });
const challenge = (name, rating, success, failure) =>
  named(name, {
    deck: 'wilderness',
    rating,
    text: '',
    success: { text: '', effects: success },
    failure: { text: '', effects: failure },
  });

/** A sound talent and a sound challenge stand beside whatever is on trial, so that it could borrow their credit. */
function episodeWith({ abilities = [], talents = [], challenges = [], events = [] }) {
  return {
    format: 1,
    ruleset: 'expedition',
    id: 'trial',
    title: 'Trial',
    maps: [{ id: 'ring', name: 'Ring', grid: 'square', rows: ['S..E..M', '.#####.', 'T..H...'] }],
    champions: [
      named('Ann', {
        health: 2,
        skill: 0,
        energy: 2,
        talents: [named('Thrift', { trigger: 'explore', effects: gold(1) })],
        abilities: abilities.map((ability) => ({ price: 1, ...ability })),
      }),
    ],
    opponents: [
      named('Wolf', { tier: 'easy', health: 1, dice: 1, damage: 1, rating: 7, reward: {}, talents }),
    ],
    challenges: [challenge('Ford', 7, gold(1), gold(-1)), ...challenges],
    events,
  };
}

const failuresWith = (content) => runContent(episodeWith(content), undefined, 100).failures;
const impossible = [{ type: 'health', atLeast: 50 }];

describe('the content runner', () => {
  it('proves sound content, and names it', () => {
    const abilities = [
      named('Knack', { trigger: 'always', effects: [{ type: 'test-bonus', amount: 1 }] }),
      named('Retry', { trigger: 'test', cost: { gold: 1 }, effects: [{ type: 'reroll-test' }] }),
    ];
    expect(runContent(episodeWith({ abilities }))).toEqual({
      proven: ['Thrift (Ann)', 'Knack (Ann)', 'Retry (Ann)', 'Ford (success)', 'Ford (failure)'],
      failures: [],
    });
  });

  it('reports powers that can never act', () => {
    const abilities = [named('Giant', { trigger: 'explore', conditions: impossible, effects: gold(1) })];
    const talents = [named('Sniff', { trigger: 'explore', effects: [{ type: 'stun' }] })];
    expect(failuresWith({ abilities, talents })).toEqual([
      'Giant (Ann) never had a consequence',
      'Sniff (Wolf) never had a consequence',
    ]);
  });

  it.each([
    ['a bonus of nothing', 'test', { type: 'test-bonus', amount: 0 }],
    ['a stat changed by nothing', 'before-step', { type: 'stat', stat: 'skill', amount: 0 }],
    ['a choice between nothings', 'explore', { type: 'choice', options: [{ effects: [] }, { effects: [] }] }],
    ['a test with nothing at stake', 'explore', { type: 'test', rating: 9 }],
  ])('reports a power that is used and paid for, but gives %s', (_, trigger, effect) => {
    const abilities = [named('Fuss', { trigger, cost: { energy: 1 }, effects: [effect] })];
    expect(failuresWith({ abilities })).toEqual(['Fuss (Ann) never had a consequence']);
  });

  it('reports standing powers that change no game', () => {
    const abilities = [
      named('Giant', {
        trigger: 'always',
        conditions: impossible,
        effects: [{ type: 'test-bonus', amount: 1 }],
      }),
      named('Leap', { trigger: 'always', effects: [{ type: 'jump-any-die' }] }),
    ];
    expect(failuresWith({ abilities })).toEqual([
      'Giant (Ann) changed no game',
      'Leap (Ann) changed no game',
    ]);
  });

  it('reports a side that cannot come up, a side that does nothing, and an event in no deck', () => {
    const challenges = [challenge('Cliff', 30, gold(1), gold(-1)), challenge('Puddle', 7, gold(1), [])];
    const events = [named('Comet', { effects: gold(1) })];
    expect(failuresWith({ challenges, events })).toEqual([
      'Comet (event) never had a consequence',
      'Cliff (success) never had a consequence',
      'Puddle (failure) never had a consequence',
    ]);
  });
});
