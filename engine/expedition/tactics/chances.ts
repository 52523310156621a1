// The odds that a seasoned player knows by heart.
import { FACES } from '../actions';
import { chanceToReach } from '../queries/odds';

const HIGHEST_TOTAL = 13;
const MOST_ENERGY = 3;
/** Worked out when first wanted. */
const passChances = new Float64Array((HIGHEST_TOTAL + 1) * (MOST_ENERGY + 1) * 7 * 2).fill(-1);

/** The chance of a test, with energy spent well. `kept` is a die that stays as it lies, or 0 for none. */
export function passChance(needed: number, energy: number, kept = 0, mayBoost = true): number {
  if (needed > HIGHEST_TOTAL) return 0;
  if (needed <= 2) return 1;
  const spare = Math.min(energy, MOST_ENERGY);
  const key = ((needed * (MOST_ENERGY + 1) + spare) * 7 + kept) * 2 + Number(mayBoost);
  if (passChances[key] < 0)
    passChances[key] = chanceToReach(needed, kept === 0 ? [] : [kept], spare, mayBoost);
  return passChances[key];
}

/** Every total that some of the dice add up to, as the bits of a number. Totals over 30 are left out. */
export function totalsOf(dice: readonly number[]): number {
  let totals = 1;
  for (const die of dice) totals |= totals << die;
  return totals;
}

export const FARTHEST_REACH = 30;
/** More dice than this hardly change the chances, and take long to count. */
const MOST_DICE = 4;

function countHits(dice: number): number[] {
  let rolls: number[][] = [[]];
  for (let die = 0; die < dice; die++) rolls = rolls.flatMap((roll) => FACES.map((face) => [...roll, face]));
  const totals = rolls.map(totalsOf);
  return Array.from(
    { length: FARTHEST_REACH + 1 },
    (_, distance) => totals.filter((each) => distance > 0 && (each >> distance) & 1).length / rolls.length,
  );
}

const hitChances: number[][] = [];

/** By distance: the chance that an enemy's dice can land it there. */
export function hitChancesOf(dice: number): readonly number[] {
  const counted = Math.min(dice, MOST_DICE);
  return (hitChances[counted] ??= countHits(counted));
}

export const MINION_HIT_CHANCES: readonly number[] = [0, 1];

/** The chance of a blow in a later round, from an enemy that stands close. */
const LINGERING = 0.15;

function countThreats(dice: number): Float64Array {
  // Within this it may come in a later round, if it misses in this one.
  const prowl = Math.min(FARTHEST_REACH, 8 * dice);
  return Float64Array.from(hitChancesOf(dice), (now, distance) =>
    Math.min(1, now + (distance < prowl ? LINGERING * (1 - distance / prowl) : 0)),
  );
}

const threats: Float64Array[] = [];

/** By distance: the chance that an enemy comes, in this round or a later one. */
export function threatsOf(dice: number): Float64Array {
  return (threats[dice] ??= countThreats(dice));
}

export const MINION_THREATS = Float64Array.from(MINION_HIT_CHANCES);
