// Random play on generated, crowded boards with a meddling referee, for the tests and for `npm run soak`.
import { Random } from '../../core/random';
import { playThrough } from '../../core/testing/generic-suite';
import { requireLast, requireSound, tryChange } from '../../core/testing/invariants';
import type { SkirmishEvent } from '../events';
import type { SkirmishGame } from '../game';
import { concealed, guessed } from '../secrets';
import { generatedScenery } from './generated';
import { curious, randomChange } from './meddling';
import { unstaged } from './stage';

export function generatedGame(seed: number): SkirmishGame {
  return unstaged(generatedScenery(Random.seeded(seed, 2))).game;
}

/** Plays to the end, with the invariants checked at every decision. */
export function playAtRandom(seed: number): SkirmishEvent[] {
  const game = generatedGame(seed);
  const events = playThrough(game, {
    ...{ seed, choose: curious, oneIn: 25, botsOneIn: 10 },
    meddle(state, random, happened) {
      requireSound(game, state, 'The state');
      if (random.below(20) === 0)
        requireSound(game, guessed(game.table, concealed(state, random.below(2)), random), 'A guess');
      if (random.below(12) === 0) tryChange(game, state, randomChange(game.table, state, random), happened);
    },
  });
  requireLast('ended', events);
  return events;
}
