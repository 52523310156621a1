import type { ExpeditionEpisode } from '../../generated/expedition';
import { blankEpisode } from './templates';

export function starterEpisode(): ExpeditionEpisode {
  return {
    ...blankEpisode(),
    rules: { decks: { spawn: { easy: 1 } } },
    maps: [{ id: 'lane', name: 'The Lane', grid: 'square', rows: ['S..3..T', '.#.#.#.', 'E..M..H'] }],
    champions: [{ id: 'ann', name: 'Ann', health: 5, skill: 1, energy: 2 }],
    opponents: [
      {
        id: 'wolf',
        name: 'Wolf',
        tier: 'easy',
        health: 1,
        dice: 1,
        damage: 1,
        rating: 8,
        reward: { gold: 1 },
      },
    ],
  };
}
