import { expect, test } from 'vitest';
import { lookUpIn } from '../../core/ruleset';
import type { ExpeditionEpisode } from '../../generated/expedition';
import { starterEpisode } from '../editing/starter';
import { expedition } from '../ruleset';
import { challenge, gifted, type Sketch, sketchEpisode } from '../testing/episodes';

function findings(episode: ExpeditionEpisode) {
  expect(expedition.checkSchema(episode).problems).toEqual([]);
  return expedition
    .checkPlayability(episode, { lookUp: lookUpIn([episode]), artFault: () => null })
    .problems.map(({ code, path, message }) => `${code} ${path} ${message}`);
}

/** Its tile deck is empty unless the sketch fills it, so at first nothing is drawn at all. */
const sketched = (sketch: Sketch) => sketchEpisode({ rows: ['S.EMH.T'], ...sketch });
const omen = { events: [{ id: 'omen', name: 'Omen', effects: [] }] };
const buried = { ...omen, rules: { decks: { dungeon: { omen: 1 } } } };

test.each<[string, Sketch]>([
  ['never-drawn /events/0 The event “Omen” can never be drawn: nothing draws from the dungeon deck.', buried],
  [
    'never-drawn /events/0 The event “Omen” can never be drawn: nothing draws from the dungeon deck.',
    {
      ...omen,
      rules: {
        supply: { dungeon: 0 },
        decks: { tile: { dungeon: 1 }, wilderness: {}, dungeon: { omen: 1 } },
      },
    },
  ],
  [
    'never-drawn /challenges/0 The challenge “Riddle” can never be drawn: nothing draws from the dungeon deck.',
    { challenges: [challenge('dungeon', [{ type: 'draw', deck: 'dungeon' }], [])] },
  ],
  [
    'never-drawn /rules/decks/spawn Nothing draws from the spawn deck, so its cards never come up.',
    { rules: { decks: { spawn: { easy: 1 } } } },
  ],
  [
    'no-challenges /rules/decks/wilderness/challenge The wilderness deck has challenge cards, but there is no wilderness challenge, so they do nothing.',
    { challenges: [], rules: { decks: { tile: { wilderness: 1 }, wilderness: { challenge: 1 } } } },
  ],
])('%s', (finding, sketch) => {
  expect(findings(sketched(sketch))).toEqual([finding]);
});

test.each<[string, Sketch]>([
  ['a token on the map', { tokens: { b1: 'dungeon' } }],
  ['a power that draws', { ann: gifted('explore', { type: 'draw', deck: 'dungeon' }) }],
  ['a power that digs one', { ann: gifted('explore', { type: 'place-token', token: 'dungeon' }) }],
  ['a tile card', { rules: { decks: { tile: { dungeon: 1 }, wilderness: {}, dungeon: { omen: 1 } } } }],
])('the dungeon deck is reached by %s', (_, sketch) => {
  expect(findings(sketched({ ...buried, ...sketch }))).toEqual([]);
});

test('a deck that one scenario draws from is not idle', () => {
  const rules = { decks: { tile: { dungeon: 1 }, wilderness: {} } };
  const scenarios = [
    { id: 'one', name: 'One', map: 'road' },
    { id: 'two', name: 'Two', map: 'road', rules },
  ];
  expect(findings({ ...sketched(buried), scenarios })).toEqual([]);
});

test('no ending, a walled-off target and an event that nothing draws each have a located message', () => {
  const [endless, walled, idle] = [starterEpisode(), starterEpisode(), starterEpisode()];
  endless.maps[0].rows = endless.maps[0].rows.map((row) => row.replace('T', '.'));
  walled.maps[0].walls = [
    ['j1', 'j2'],
    ['j2', 'j3'],
  ];
  delete idle.rules!.decks;
  expect(findings(endless)).toEqual([expect.stringMatching(/^no-target \/maps\/0\/rows .*cannot be won/)]);
  expect(findings(walled)).toEqual([expect.stringMatching(/^unreachable-target \/maps\/0\/rows\/1 .*j2/)]);
  expect(findings(idle)).toEqual([
    'never-drawn /events/0 The event “Message in a Bottle” can never be drawn: it is in no deck.',
  ]);
});

test('without scenarios, what is wrong with the cast is said once and not for each map', () => {
  const episode = sketched({});
  episode.maps.push({ ...episode.maps[0], id: 'lane' });
  episode.opponents.pop();
  expect(findings({ ...episode, champions: [] })).toEqual([
    'no-champions /champions The episode has no champions to play.',
    'empty-tier /opponents The episode has no hard opponent, so hard spawn cards bring only minions.',
  ]);
});
