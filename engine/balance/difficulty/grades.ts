// A scenario's measured win rate, in a player's words.
import type { BotLevel } from '../../bots/bots';
import { percent } from '../../core/words';
import { shareOf } from '../intervals';

export const MEASURING_BOT: BotLevel = 'quick';

export interface Measurement {
  games: number;
  wins: number;
}

/** From the gentlest. Each holds from its percentage of wins upward. */
export const GRADES = [
  { word: 'Gentle', from: 70 },
  { word: 'Moderate', from: 50 },
  { word: 'Hard', from: 25 },
  { word: 'Very hard', from: 0 },
] as const;

export interface Difficulty {
  word: string;
  /** From 1 to the number of grades. */
  pips: number;
  /** The figure at a glance. */
  caption: string;
  evidence: string;
  caution: string;
}

export function difficultyOf({ games, wins }: Measurement): Difficulty {
  const { value, low, high } = shareOf(wins, games);
  // Rounded as it is shown, so that one figure never goes with two words.
  const grade = GRADES.findIndex(({ from }) => Math.round(100 * value) >= from);
  return {
    word: GRADES[grade].word,
    pips: grade + 1,
    caption: `A bot wins ${percent(value)}`,
    evidence:
      `The ${MEASURING_BOT} bot won ${percent(value)} of ${games.toLocaleString('en-GB')} solo games ` +
      `with the scenario’s own cast (95% interval: ${percent(low)} to ${percent(high)}).`,
    caution: 'Bots are not people: you may find it easier or harder.',
  };
}
