import { type BotSeating, seatBots } from '../bots/bots';
import { CHANCE, type Game } from '../core/game';
import { Random } from '../core/random';

/** A seed has 2³² streams, and each game takes two. */
export const MOST_GAMES = 2 ** 31;

/** Some of the games of a simulation: those numbered from `first` up to, but without, `end`. */
export interface Batch {
  seed: number;
  /** A level for every seat. */
  bots: BotSeating;
  first: number;
  end: number;
}

/** Whole numbers only, so that batches add up to the same in any order and any division. */
export interface Tally {
  games: number;
  /** Decisions answered, chance included. */
  actions: number;
  outcomes: Record<string, number>;
}

/** A game's luck depends on the seed and its number alone, never on the games played before it. */
export function generatorsFor(seed: number, gameNumber: number): { dice: Random; whims: Random } {
  return { dice: Random.seeded(seed, 2 * gameNumber), whims: Random.seeded(seed, 2 * gameNumber + 1) };
}

export function simulate(game: Game, { seed, bots, first, end }: Batch): Tally {
  const seated = seatBots(bots);
  const outcomes = Object.fromEntries(game.outcomes.map((outcome) => [outcome, 0]));
  let actions = 0;
  for (let gameNumber = first; gameNumber < end; gameNumber++) {
    const { dice, whims } = generatorsFor(seed, gameNumber);
    const state = game.start();
    for (let actor = game.actor(state); actor !== null; actor = game.actor(state)) {
      const action =
        actor === CHANCE ? dice.roll(game, state) : seated.get(actor)!(game.options(state), whims);
      game.apply(state, action);
      actions++;
    }
    outcomes[game.outcome(state)!]++;
  }
  return { games: end - first, actions, outcomes };
}

export function addTallies(a: Tally, b: Tally): Tally {
  const outcomes = Object.entries(a.outcomes).map(([outcome, games]) => [
    outcome,
    games + b.outcomes[outcome],
  ]);
  return { games: a.games + b.games, actions: a.actions + b.actions, outcomes: Object.fromEntries(outcomes) };
}

/** Divides a batch into at most `parts` that differ in size by one game at most. */
export function divide(batch: Batch, parts: number): Batch[] {
  const games = batch.end - batch.first;
  const length = Math.min(parts, games);
  const boundary = (part: number): number => batch.first + Math.floor((games * part) / length);
  return Array.from({ length }, (_, part) => ({ ...batch, first: boundary(part), end: boundary(part + 1) }));
}
