// What bots made of a scenario, in a player's words: how hard it is, or between rivals how fair.
import type { BotLevel } from '../../bots/bots';
import { sum } from '../../core/numbers';
import { count, listOf, percent } from '../../core/words';
import { type Estimate, shareOf } from '../intervals';
import { outlierOf, sureGap } from '../rivals/fairness';
import { grouped } from '../wording';

export const MEASURING_BOT: BotLevel = 'quick';

interface SoloFigure {
  games: number;
  wins: number;
}

interface Standing {
  /** As it stands within a sentence. */
  name: string;
  /** A shared win is split. */
  wins: number;
}

interface RivalFigure {
  games: number;
  sides: Standing[];
  /** Such as the attacker, who may be another side from game to game. */
  role?: Standing;
  length: { unit: string; mean: number };
}

export type Measurement = SoloFigure | RivalFigure;

/** From the gentlest. Each holds from its percentage of wins upward. */
export const GRADES = [
  { word: 'Gentle', from: 70, tone: 'good' },
  { word: 'Moderate', from: 50, tone: 'middling' },
  { word: 'Hard', from: 25, tone: 'bad' },
  { word: 'Very hard', from: 0, tone: 'bad' },
] as const;

export interface Mark {
  subject: 'Difficulty' | 'Fairness';
  word: string;
  tone: (typeof GRADES)[number]['tone'];
  /** For a difficulty: from 1 to the number of grades. */
  pips?: number;
  /** The figure at a glance. */
  caption: string;
  evidence: string;
  caution: string;
}

const rangeOf = ({ low, high }: Estimate): string => `${percent(low)} to ${percent(high)}`;

function difficultyOf({ games, wins }: SoloFigure): Mark {
  const rate = shareOf(wins, games);
  // Rounded as it is shown, so that one figure never goes with two words.
  const grade = GRADES.findIndex(({ from }) => Math.round(100 * rate.value) >= from);
  const { word, tone } = GRADES[grade];
  return {
    ...{ subject: 'Difficulty', word, tone, pips: grade + 1 },
    caption: `A bot wins ${percent(rate.value)}`,
    evidence:
      `The ${MEASURING_BOT} bot won ${percent(rate.value)} of ${grouped(games)} solo games ` +
      `with the scenario’s own cast (95% interval: ${rangeOf(rate)}).`,
    caution: 'Bots are not people: you may find it easier or harder.',
  };
}

/** Rounded so that they never add up to more than 100. */
function percentsOf(shares: readonly number[]): number[] {
  const upTo = (end: number): number => Math.round(100 * sum(shares.slice(0, end)));
  return shares.map((_, index) => upTo(index + 1) - upTo(index));
}

/** It names the side or the role that is most surely off an even share, by the lab's own test. */
function fairnessOf({ games, length, ...figure }: RivalFigure): Mark {
  const rated = ({ name, wins }: Standing): { name: string; wins: Estimate } => ({
    name,
    wins: shareOf(wins, games),
  });
  const [sides, role] = [figure.sides.map(rated), figure.role && rated(figure.role)];
  const equal = 1 / sides.length;
  const side = outlierOf(sides, games);
  // A role that is always one side's has that side's gap, but for rounding.
  const isRole = role && sureGap(role.wins, equal) > (side?.gap ?? 0) + 1e-9;
  const odd = isRole ? { name: role.name, isAhead: role.wins.value > equal } : side;
  const shares = [...sides, ...(role ? [role] : [])].map(
    ({ name, wins }, index) =>
      `${name} ${index === 0 ? 'won ' : ''}${percent(wins.value)} (${rangeOf(wins)})`,
  );
  return {
    subject: 'Fairness',
    word: odd ? `${odd.isAhead ? 'Favours' : 'Hard for'} ${odd.name}` : 'Looks even',
    tone: odd ? 'middling' : 'good',
    caption: `Bots win ${percentsOf(sides.map(({ wins }) => wins.value)).join(' : ')}`,
    evidence:
      `In ${grouped(games)} games between ${MEASURING_BOT} bots, ${listOf(shares)}, with 95% intervals in brackets. ` +
      `A game took about ${count(Math.round(length.mean), length.unit)}.`,
    caution: 'Bots are not people, and other choices in the set-up give other odds.',
  };
}

export function markOf(figure: Measurement): Mark {
  return 'sides' in figure ? fairnessOf(figure) : difficultyOf(figure);
}
