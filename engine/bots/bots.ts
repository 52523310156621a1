import type { Game } from '../core/game';
import type { Random } from '../core/random';
import { quick } from './quick';
import { strong } from './strong';

/** A decision with more than one option, as its seat knows it. */
export interface Dilemma<Action = unknown> {
  seat: string;
  /** From the game's `tactics.sight`. A bot never gets the state, which holds what its seat may not see. */
  sight: unknown;
  options: readonly Action[];
}

export type Bot = <State, Action>(
  game: Game<State, Action>,
  dilemma: Dilemma<Action>,
  random: Random,
) => Action;

export const BOTS = {
  random: (_, { options }, random) => random.pick(options),
  quick,
  strong,
} satisfies Record<string, Bot>;

export type BotLevel = keyof typeof BOTS;

/** The level that plays each seat. People play the seats that are left out. */
export type BotSeating = Readonly<Record<string, BotLevel>>;

export function isBotLevel(name: string): name is BotLevel {
  return Object.hasOwn(BOTS, name);
}

/** A bot in its seat, at a table whose keeper shows it no more than its sight. */
export type SeatedBot<State = unknown, Action = unknown> = (state: State, random: Random) => Action;

export function seatBots<State, Action>(
  game: Game<State, Action>,
  seating: BotSeating,
): Map<string, SeatedBot<State, Action>> {
  const seated =
    (seat: string, bot: Bot): SeatedBot<State, Action> =>
    (state, random) => {
      const options = game.options(state);
      if (options.length === 1) return options[0];
      return bot(game, { seat, sight: game.tactics.sight(state, seat), options }, random);
    };
  return new Map(Object.entries(seating).map(([seat, level]) => [seat, seated(seat, BOTS[level])]));
}
