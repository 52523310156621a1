// One question to a bot about a game that people are playing, in a form that a worker can be sent.
import type { Game } from '../core/game';
import { Random } from '../core/random';
import type { Episode, Setup } from '../core/ruleset';
import type { Dilemma } from './bots';

export interface Consultation {
  content: Episode[];
  setup: Setup;
  dilemma: Dilemma;
  /** How many things have happened in the game. */
  moment: number;
}

/** The streams of a seed that the dice and the terminal's bots draw from. */
const TAKEN_STREAMS = 2;

/** It depends on the seed and the moment alone, so it moves no dice, and is the same after a resume. */
export function luckAt(seed: number, moment: number): Random {
  return Random.seeded(seed, TAKEN_STREAMS + moment);
}

/** The current decision, as the seat that must make it knows it. */
export function dilemmaIn<State, Action>(game: Game<State, Action>, state: State): Dilemma<Action> {
  const seat = game.actor(state)!;
  return { seat, sight: game.tactics.sight(state, seat), options: game.options(state) };
}
