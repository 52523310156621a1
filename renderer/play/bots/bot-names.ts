// How the window speaks of bots.
import type { BotLevel } from '../../../engine/bots/bots';

export const BOT_LEVELS: Record<BotLevel, { label: string; note: string }> = {
  random: { label: 'Random', note: 'A bot that picks any move.' },
  quick: { label: 'Quick', note: 'A bot that plays by rules of thumb.' },
  strong: { label: 'Strong', note: 'A bot that thinks ahead: the hardest.' },
};

export function botName(level: BotLevel): string {
  return `${BOT_LEVELS[level].label} bot`;
}

/** Names the players of a set-up. Bots of one level are told apart by their players' numbers. */
export function namesWithBots(names: readonly string[], levels: readonly (BotLevel | null)[]): string[] {
  return names.map((name, index) => {
    const level = levels[index];
    if (!level) return name;
    return levels.filter((each) => each === level).length > 1
      ? `${botName(level)} ${index + 1}`
      : botName(level);
  });
}

function levelNamedBy(name: string): BotLevel | undefined {
  const levels = Object.keys(BOT_LEVELS) as BotLevel[];
  return levels.find((level) => name.replace(/ \d+$/, '') === botName(level));
}

/** For a seat that a person left to a bot. The set-up's name may be a bot's, if the person took over from one. */
export function sharedName(name: string | null, level: BotLevel): string {
  return `${name && !levelNamedBy(name) ? name : 'A person'}, then the ${botName(level)}`;
}

/** What to call a player of the set-up, now that `level` has the seat, or a person. Players count from 0. */
export function currentName(name: string, player: number, level: BotLevel | undefined): string {
  const original = levelNamedBy(name);
  if (original === level) return name;
  if (!level) return `Player ${player + 1}`;
  return original ? `${botName(level)} ${player + 1}` : `${botName(level)} for ${name}`;
}
