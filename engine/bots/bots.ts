import type { Random } from '../core/random';

/** Answers a seat's decision. It never gets the state, which holds what the seat may not see. */
export type Bot = <Action>(options: readonly Action[], random: Random) => Action;

export const BOTS = {
  random: (options, random) => (options.length === 1 ? options[0] : random.pick(options)),
} satisfies Record<string, Bot>;

export type BotLevel = keyof typeof BOTS;

/** The level that plays each seat. People play the seats that are left out. */
export type BotSeating = Readonly<Record<string, BotLevel>>;

export function isBotLevel(name: string): name is BotLevel {
  return Object.hasOwn(BOTS, name);
}

export function seatBots(seating: BotSeating): Map<string, Bot> {
  return new Map(Object.entries(seating).map(([seat, level]) => [seat, BOTS[level]]));
}
