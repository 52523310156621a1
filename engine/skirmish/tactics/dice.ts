// When to use a planned die, and when to spend Luck.
import type { Die } from '../frames';
import { FACES } from '../rules/dice';
import type { Outlook } from './outlook';

/** A contest has no number to beat yet. */
const needsOf = ({ needs }: Die): number => needs || FACES / 2 + 1;

/** By how much a roll is better for its roller than a fresh one would be, from −1 to 1. */
function edgeOf(die: Die, value: number): number {
  const needs = needsOf(die);
  const chance = Math.max(0, FACES + 1 - needs) / FACES;
  // The higher an injury roll, the more it deals.
  if (die.purpose === 'injury' && value >= needs) return (value - (FACES + 1) / 2) / FACES;
  return Number(value >= needs) - chance + (die.purpose === 'hit' && value === FACES ? 0.5 : 0);
}

/** The die is lost at the end of the turn, so any real gain will do. */
export const planMerit = ({ state, side }: Outlook, die: Die): number =>
  edgeOf(die, state.sides[side].planned) - 0.15;

export function luckMerit(outlook: Outlook, die: Die, piece: number): number {
  const edge = edgeOf(die, outlook.state.dice.at(-1)!);
  const isOwn = die.roller >= 0 && outlook.favour(die.roller) > 0;
  return (isOwn ? -edge : edge) - (outlook.activationsLeft(piece) > 0 ? 0.35 : 0.1);
}
