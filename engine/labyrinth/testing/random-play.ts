// Random play on generated episodes, in crowded rooms and with a meddling referee, for the tests and for `npm run soak`.
import { deepStrictEqual, ok } from 'node:assert';
import { Random } from '../../core/random';
import { lookUpIn } from '../../core/ruleset';
import { playThrough } from '../../core/testing/generic-suite';
import { requireLast, requireSound, tryChange } from '../../core/testing/invariants';
import type { LabyrinthEvent } from '../events';
import type { LabyrinthGame } from '../game';
import { isPause } from '../rules/play';
import { labyrinth } from '../ruleset';
import { concealed, guessed } from '../secrets';
import type { State } from '../state';
import { MODES } from '../table';
import { generatedEpisode } from './generated';
import { crowd, curious, randomChange } from './meddling';

/** Far more decisions than the points of one turn can pay for. */
const LONGEST_TURN = 1000;

export function generatedGame(seed: number): LabyrinthGame {
  const random = Random.seeded(seed, 2);
  const episode = generatedEpisode(random);
  deepStrictEqual(labyrinth.checkSchema(episode).problems, []);
  return labyrinth.createGame(
    { episode: episode.id, scenario: 'trial', mode: random.pick(MODES), seed },
    lookUpIn([episode]),
  );
}

/** Reveals the rooms early, crowds them once, and now and then makes any change at all. */
export function meddlerIn(
  game: LabyrinthGame,
): (state: State, random: Random, events: LabyrinthEvent[]) => void {
  let isCrowded = false;
  return (state, random, events) => {
    if (!isCrowded && isPause(state)) {
      const place = state.rooms.findLastIndex((laid) => laid === null);
      isCrowded = place < 0 || (place === 0 && random.below(2) === 0);
      if (isCrowded) crowd(game, state, random, events);
      else game.referee(state, `reveal ${place + 1}`, events);
    } else if (random.below(6) === 0) tryChange(game, state, randomChange(game.table, state, random), events);
  };
}

/** Plays to the end. Unless `thorough`, the invariants are checked only between deeds. */
export function playAtRandom(seed: number, thorough: boolean, choose = curious): LabyrinthEvent[] {
  const game = generatedGame(seed);
  const meddle = meddlerIn(game);
  let [turn, decisions] = [0, 0];
  const events = playThrough(game, {
    seed,
    choose,
    oneIn: 20,
    botsOneIn: 20,
    meddle(state, random, happened) {
      meddle(state, random, happened as LabyrinthEvent[]);
      [turn, decisions] = [state.turn.number, state.turn.number === turn ? decisions + 1 : 0];
      ok(decisions < LONGEST_TURN, 'The turn does not end.');
      if (thorough || isPause(state)) requireSound(game, state, 'The state');
      if (random.below(10) > 0) return;
      const sight = concealed(game.table, state, random.below(game.seats.length));
      requireSound(game, guessed(game.table, sight, random), 'A guess');
    },
  });
  requireLast('ended', events);
  return events;
}
