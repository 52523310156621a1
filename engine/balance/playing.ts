// Bots play the numbered games of a trial.
import { type BotSeating, seatBots } from '../bots/bots';
import { MatchedDice } from '../bots/matched-dice';
import { CHANCE, type Game, type GameEvent } from '../core/game';
import { Random } from '../core/random';
import { type Episode, type EpisodeLookup, lookUpIn, type Setup } from '../core/ruleset';
import { rulesetOf } from '../episodes';
import { BALANCINGS } from '../registry';
import type { Balancing } from './balancing';

/** Each game takes one of its seed's 2³² streams. The upper half is left for games that must be fresh. */
export const MOST_GAMES = 2 ** 31;

/** What is played, and by whom. Plain JSON, so that a worker can be sent it. */
export interface Trial {
  /** The set-up's own episode comes first. A report's links point into it, so make a trial with `trialOf`. */
  content: Episode[];
  /** Its seed is that of the whole trial. */
  setup: Setup;
  /** A level for every seat. */
  bots: BotSeating;
  /** A referee's change, made as each game begins. */
  headStart?: string;
}

/**
 * Keeps episodes whole, where a save's content is cut down and its lists are numbered anew. It has those that any
 * scenario borrows from, since a campaign plays them all.
 */
export function trialOf(setup: Setup, lookUp: EpisodeLookup, bots: BotSeating): Trial {
  const episode = lookUp(setup.episode)!;
  const ruleset = rulesetOf(episode);
  const used = ruleset
    .scenarios(episode)
    .flatMap(({ id }) => ruleset.contentFor({ ...setup, scenario: id }, lookUp));
  const ids = new Set([episode, ...used].map(({ id }) => id));
  return { content: [...ids].map((id) => lookUp(id)!), setup, bots };
}

export function balancingOf({ content }: Pick<Trial, 'content'>): Balancing {
  return BALANCINGS[content[0].ruleset];
}

/** The games of a trial that are numbered from `first` up to, but without, `end`. */
export interface Batch {
  trial: Trial;
  first: number;
  end: number;
}

/** A game's luck depends on the seed and its number alone, never on the games played before it. */
export function generatorsFor(seed: number, gameNumber: number): { dice: MatchedDice; whims: Random } {
  const whims = Random.seeded(seed, gameNumber);
  return { dice: new MatchedDice(whims.below(2 ** 32)), whims };
}

export function newGameFor({ content, setup }: Pick<Trial, 'content' | 'setup'>): Game {
  return rulesetOf(content[0]).createGame(setup, lookUpIn(content));
}

const KEPT_GAMES = 8;
const recentGames = new Map<string, Game>();

/** A game learns its map as it is played, so the batches of one trial share one. */
export function gameFor({ content, setup }: Pick<Trial, 'content' | 'setup'>): Game {
  const key = JSON.stringify({ content, setup });
  // Parsing interns short ids, which a message does not, and the rules compare them all the time.
  const game = recentGames.get(key) ?? newGameFor(JSON.parse(key));
  recentGames.delete(key);
  recentGames.set(key, game);
  if (recentGames.size > KEPT_GAMES) recentGames.delete(recentGames.keys().next().value!);
  return game;
}

export interface Played {
  /** At the end. */
  state: unknown;
  /** Decisions answered, chance included. */
  actions: number;
}

/**
 * Gives a function that plays the game with a number. Leaving out `events` saves the work of reporting them.
 * `watch` is shown the position before each decision of a seat.
 */
export function playerOf(
  game: Game,
  { setup, bots, headStart }: Pick<Trial, 'setup' | 'bots' | 'headStart'>,
  watch?: (state: unknown) => void,
): (gameNumber: number, events?: GameEvent[]) => Played {
  const seated = seatBots(game, bots);
  return (gameNumber, events) => {
    const { dice, whims } = generatorsFor(setup.seed, gameNumber);
    const state = game.start(events);
    const refusal = headStart && game.referee(state, headStart, events ?? []);
    if (refusal) throw new Error(`The head start “${headStart}” was refused. ${refusal}`);
    let actions = 0;
    for (let actor = game.actor(state); actor !== null; actor = game.actor(state)) {
      if (actor !== CHANCE) watch?.(state);
      game.apply(state, actor === CHANCE ? dice.roll(game, state) : seated.get(actor)!(state, whims), events);
      actions++;
    }
    return { state, actions };
  };
}

/** For each game, 1 if the first seat won and 0 if not. That share is what the lab calls the win rate. */
export function playForWins({ trial, first, end }: Batch, game = gameFor(trial)): Uint8Array {
  const play = playerOf(game, trial);
  return Uint8Array.from({ length: end - first }, (_, index) =>
    Number(game.winners(play(first + index).state).includes(game.seats[0])),
  );
}
