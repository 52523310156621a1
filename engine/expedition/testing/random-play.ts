// Random play on generated episodes, for the tests and for `npm run soak`.
import { deepStrictEqual } from 'node:assert';
import { errorsIn } from '../../core/problems';
import type { Random } from '../../core/random';
import { lookUpIn } from '../../core/ruleset';
import { playThrough } from '../../core/testing/generic-suite';
import { requireLast, requireSound, tryChange } from '../../core/testing/invariants';
import type { GameEvent } from '../../core/game';
import type { ExpeditionEpisode } from '../../generated/expedition';
import type { ExpeditionEvent } from '../events';
import type { ExpeditionGame } from '../game';
import { expedition } from '../ruleset';
import type { State } from '../state';
import { randomChange } from './meddling';

export function requirePlayable(episode: ExpeditionEpisode): void {
  const context = { lookUp: lookUpIn([episode]), artFault: () => null };
  deepStrictEqual(expedition.checkSchema(episode).problems, []);
  deepStrictEqual(errorsIn(expedition.checkPlayability(episode, context).problems), []);
}

interface Checking {
  seed: number;
  /** The generic suite's costly checks run at one decision in this many. */
  oneIn: number;
  /** Checks the invariants at every decision. */
  thorough?: boolean;
  refereed?: boolean;
}

export function playAtRandom(
  game: ExpeditionGame,
  { seed, oneIn, thorough, refereed }: Checking,
): ExpeditionEvent[] {
  const meddle = (state: State, random: Random, events: GameEvent[]): void => {
    if (thorough) requireSound(game, state, 'The state');
    if (!refereed || random.below(6) > 0) return;
    const change = randomChange(game, state, random);
    if (tryChange(game, state, change, events)) requireSound(game, state, `After “${change}”, the state`);
  };
  const events = playThrough(game, { seed, oneIn, meddle });
  requireLast('ended', events);
  return events;
}
