// Each sketch has one fault built in, which the lab must find, and lead to.
import { describe, expect, it } from 'vitest';
import { ENOUGH_GAMES } from '../../../balance/findings';
import { reportOf } from '../../../balance/reporting';
import { tallyGames } from '../../../balance/tally';
import { reportOn, trialOn } from '../../../balance/testing/reports';
import { challenge, gifted, gold, power, sketchEpisode } from '../../testing/episodes';

const ROWS = ['S.......TTTTTT'];
const GUARDED = ['S....E....TTTTTT'];
const ALONE = { choices: { party: ['ann'] } };

const everyStop = (...effects) => ({
  rules: { decks: { tile: { stop: 1 } } },
  events: [{ id: 'stop', effects }],
});
const pit = everyStop({ type: 'test', rating: 9, failure: [{ type: 'health', amount: -5 }] });
const priced = (price, ...talent) => [{ ...power(...talent), price }];
const riddleOf = (rating) => ({
  rules: { decks: { tile: { wilderness: 1 }, wilderness: { challenge: 1 } } },
  challenges: [{ ...challenge('wilderness', [], []), rating }],
});

function findingsIn(sketch, setup = ALONE, games = ENOUGH_GAMES, level = 'quick') {
  return reportOn(trialOn(sketchEpisode({ rows: ROWS, ...sketch }), setup, level), games).findings;
}

const FAULTS = [
  [
    'unreached-deck',
    '/rules/decks/tile',
    'a dungeon card in the tile deck',
    { challenges: [challenge('dungeon', [], [])] },
  ],
  [
    'unaffordable-power',
    '/champions/0/abilities/0/price',
    'Lower the price.',
    { ...everyStop({ type: 'experience', amount: 1 }), ann: { abilities: priced(50, 'explore', gold()) } },
  ],
  [
    'stalling',
    '/rules/roundLimit',
    'drags on to round 100',
    { ann: gifted('explore', { type: 'send-home' }) },
  ],
  [
    'out-of-time',
    '/rules/roundLimit',
    'Time runs out in every game, after 1 round.',
    { rules: { roundLimit: 1 } },
  ],
  ['idle-gold', '/champions/0', 'Ann earns gold', everyStop(gold(2))],
  ['deadly-card', '/events/0', 'The card Stop causes every fall.', pit],
  [
    'deadly-opponent',
    '/opponents/0',
    'Wolf causes every fall.',
    { rows: GUARDED, wolf: { damage: 9, health: 99 } },
  ],
  [
    'invincible-opponent',
    '/opponents/0',
    'Wolf is never defeated',
    { rows: GUARDED, wolf: { damage: 9, health: 99 } },
  ],
  ['harmless-opponent', '/opponents/0', 'in 100 appearances it never cost the party any health', {}],
  ['rare-opponent', '/rules/decks/spawn', /^Ogre never appears\. .* Look at Lich too\.$/, {}],
  [
    'idle-power',
    '/champions/0/talents/0',
    'Knack (Ann) is there in every game, but never acts.',
    { ann: gifted('defeating', gold()) },
  ],
  [
    'unaffordable-power',
    '/champions/0/items/0/price',
    'It costs 3 gold, and Ann earns next to none.',
    { ann: { items: priced(3, 'explore', gold()) } },
  ],
  [
    'unaffordable-power',
    '/champions/0/items/0/price',
    'but not the shops',
    { ...everyStop(gold(5)), ann: { items: priced(3, 'explore', gold()) } },
  ],
  ['hopeless-challenge', '/challenges/0/rating', 'Riddle is failed in every test.', riddleOf(14)],
  ['foregone-challenge', '/challenges/0/rating', 'Riddle is passed in every test', riddleOf(2)],
  [
    'unreached-deck',
    '/rules/decks/dungeon',
    'the dungeon challenge deck',
    {
      challenges: [challenge('dungeon', [], [])],
      rules: { decks: { tile: { dungeon: 1 }, dungeon: { treasure: 1 } } },
    },
  ],
  [
    'not-modelled',
    '/champions/0/talents/0',
    'for Knack',
    { ann: gifted('explore', { type: 'manual', text: 'Sing.' }) },
  ],
];

describe('Expedition’s findings', () => {
  it.each(FAULTS)('%s leads to %s', (code, path, words, sketch) => {
    const found = findingsIn(sketch).find((finding) => finding.code === code);
    expect(found?.link).toEqual({ path });
    expect(found.text).toMatch(words);
  });

  it('leads from its verdict to the opponents, where the scenario is only a map', () => {
    expect(findingsIn({})[0]).toMatchObject({ code: 'too-easy', link: { path: '/opponents' } });
  });

  it('names the champion who falls far more often than the rest', () => {
    const found = findingsIn(
      { ...pit, ann: { skill: 9 }, bob: { skill: 0 } },
      { choices: { party: ['ann', 'bob'] } },
    );
    expect(found.find(({ code }) => code === 'fragile-champion')).toMatchObject({
      text: expect.stringMatching(
        /^Bob falls in .* of games, against none for Ann\. The commonest cause is Stop\./,
      ),
      link: { path: '/champions/1/health' },
    });
  });

  it('points at a part of the map that nobody visits', () => {
    const rows = [ROWS[0], '.#############', '1#############', '..........####'];
    const { link } = findingsIn({ rows }).find(({ code }) => code === 'empty-quarter');
    expect(link).toEqual({ path: '/maps/0', cell: expect.stringMatching(/^[a-j]4$/) });
  });

  it('points at the tile where champions keep falling', () => {
    const lair = {
      events: pit.events,
      tokens: { h1: 'dungeon' },
      rules: { decks: { dungeon: { stop: 1 } } },
    };
    const trap = findingsIn({ ...lair, ann: { skill: -9 } }, ALONE, 300).find(
      ({ code }) => code === 'death-trap',
    );
    expect(trap).toMatchObject({
      text: expect.stringContaining('h1, sees every fall'),
      link: { cell: 'h1' },
    });
  });

  it('names what could be bought and is not', () => {
    const trial = trialOn(sketchEpisode({ ann: { items: priced(3, 'explore', gold()) } }), ALONE);
    const tally = tallyGames({ trial, first: 0, end: ENOUGH_GAMES });
    // Written in, since what a bot likes is its own affair.
    const shunned = (bought) => {
      [tally.sums.offered.games[0], tally.sums.bought.games[0]] = [80, bought];
      return reportOf(trial, tally).findings.find(({ code }) => code === 'shunned-power');
    };
    expect(shunned(0)).toMatchObject({
      text: expect.stringContaining('can afford Knack (Ann) in 80% of games, but never buys it.'),
      link: { path: '/champions/0/items/0' },
    });
    expect(shunned(8)).toBeUndefined();
  });

  it('tells a game that is lost to the clock from one that is lost to wounds', () => {
    expect(findingsIn({ rules: { roundLimit: 1 } })[0].text).toMatch(/very hard.*more rounds/);
    expect(findingsIn({ ...pit, ann: { skill: -9 } })[0].text).toMatch(/very hard.*more health/);
  });

  it('finds none of these faults where they are mended', () => {
    const sketch = {
      ...riddleOf(8),
      ann: {
        ...gifted('explore', { type: 'experience', amount: 1 }),
        abilities: priced(1, 'always', { type: 'stat', stat: 'skill', amount: 1 }, { id: 'grip' }),
      },
    };
    const codes = findingsIn(sketch).map(({ code }) => code);
    expect(codes.filter((code) => /power|challenge|deadly|time|trap|quarter|modelled/.test(code))).toEqual(
      [],
    );
  });

  it('gives no advice on the details from a few games, or from the random bot', () => {
    const sketch = { ...pit, bob: gifted('explore', { type: 'manual', text: 'Sing.' }) };
    const codesOf = (...rest) => findingsIn(sketch, {}, ...rest).map(({ code }) => code);
    expect(codesOf(2)).toEqual(['first-impression', 'not-modelled']);
    expect(findingsIn(pit, ALONE, ENOUGH_GAMES, 'random').map(({ code }) => code)).toEqual(['random-bot']);
  });
});

it('takes an opponent that only drives champions back for a threat', () => {
  const blamesWolf = (struck) =>
    findingsIn({ rows: GUARDED, wolf: { damage: 0 }, rules: { struck } }).some(
      ({ code }) => code === 'harmless-opponent',
    );
  expect([blamesWolf('retreat'), blamesWolf('stand')]).toEqual([false, true]);
});
