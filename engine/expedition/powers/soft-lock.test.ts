import { describe, expect, test } from 'vitest';
import schema from '../../../schemas/expedition.schema.json';
import { playThrough } from '../../core/testing/generic-suite';
import type { Effect } from '../../generated/expedition';
import { gameOf, gifted, gold, sketchEpisode } from '../testing/episodes';

describe('soft-lock: every effect resolves with no targets, empty decks and a full board', () => {
  const unpayable = { effects: [gold(-99)] };
  const REQUIRED = {
    ...{ amount: 1, distance: 1, rating: 7, stat: 'damage', to: 'any', token: 'hazard', deck: 'dungeon' },
    ...{ text: 'Sing.', options: [unpayable, unpayable] },
  };
  const EFFECTS = schema.definitions.Effect.oneOf.map(({ properties, required }) => ({
    ...Object.fromEntries(Object.entries(REQUIRED).filter(([field]) => required.includes(field))),
    type: properties.type.const,
  })) as Effect[];
  const rules = {
    roundLimit: 3,
    decks: { wilderness: {}, dungeon: {}, spawn: {} },
    supply: { dungeon: 0, ruin: 0, settlement: 0, portal: 0, hazard: 0, minion: 0 },
  };
  const BOARDS = {
    deserted: ['move wolf out', 'move bob out', 'move cat out', 'move ann a1'],
    full: ['move ann a1', 'move bob b1', 'add ogre d1', 'add lich e1', 'add minion f1', 'move cat g1'],
  };

  test.each(EFFECTS)('$type', (effect) => {
    // The mark is always possible, so the power acts even if the effect can do nothing.
    const card = gifted('movement-roll', [{ type: 'stat', stat: 'damage', amount: 0 }, effect]);
    const episode = sketchEpisode({ rows: ['S.EMHT.'], rules, ann: card, bob: card, cat: card, wolf: card });
    for (const mode of ['solo', 'versus']) {
      for (const changes of Object.values(BOARDS)) {
        const game = gameOf(episode, { mode });
        const waiting = [...changes];
        const events = playThrough(game, {
          seed: 1,
          oneIn: 3,
          meddle: (state) =>
            waiting.splice(0).forEach((change) => expect(game.referee(state, change, [])).toBeNull()),
        });
        expect(events.map(({ type }) => type)).toEqual(expect.arrayContaining(['used', 'ended']));
      }
    }
  });
});
