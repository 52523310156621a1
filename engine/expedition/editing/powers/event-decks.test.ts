import { expect, test } from 'vitest';
import { type ExpeditionEpisode, RULE_DEFAULTS } from '../../../generated/expedition';
import { gifted, sketchEpisode } from '../../testing/episodes';
import { expeditionAuthoring as authoring } from '../authoring';
import { copiesIn, decksInUse, replaceBuiltIn, setCopies } from './event-decks';

function withFog(): ExpeditionEpisode {
  const ann = gifted('draw', { type: 'draw-again' }, { conditions: [{ type: 'card', card: 'fog' }] });
  const { rules, ...episode } = sketchEpisode({ ann, events: [{ id: 'fog', name: 'Fog', effects: [] }] });
  return episode;
}

test('a deck keeps its usual cards when an event joins it, and is unwritten when the event leaves', () => {
  const episode = withFog();
  setCopies(authoring, episode, decksInUse(episode)[0], 'fog', 2);
  expect(episode.rules).toEqual({ decks: { wilderness: { ...RULE_DEFAULTS.decks.wilderness, fog: 2 } } });
  setCopies(authoring, episode, decksInUse(episode)[0], 'fog', 0);
  expect(episode).toEqual(withFog());
});

test('a scenario’s own deck is listed and changed apart, and stays its own when it is emptied', () => {
  const episode = withFog();
  episode.scenarios = [
    { id: 'night', name: 'Night', map: 'road', rules: { decks: { dungeon: { fog: 1 } } } },
  ];
  const holders = decksInUse(episode).filter((deck) => copiesIn(deck, 'fog') > 0);
  expect(holders).toMatchObject([{ deck: 'dungeon', scenario: 'Night' }]);
  setCopies(authoring, episode, holders[0], 'fog', 0);
  expect([episode.rules, episode.scenarios[0].rules]).toEqual([undefined, { decks: { dungeon: {} } }]);
});

test('an event that replaces a built-in one brings its copies and references, and gives the card back', () => {
  const episode = { ...withFog(), rules: { decks: { dungeon: { fog: 2, hoard: 1 } } } };
  replaceBuiltIn(authoring, episode, 0, 'hoard');
  expect(episode.events![0].id).toBe('hoard');
  expect(episode.champions[0].talents![0].conditions).toEqual([{ type: 'card', card: 'hoard' }]);
  replaceBuiltIn(authoring, episode, 0, undefined);
  expect([episode.events![0].id, episode.rules.decks.dungeon]).toEqual(['fog', { hoard: 3 }]);
});
