// Judges each purchase by its gain. A verdict needs the whole of an interval on its side.
import type { Purchase } from '../balancing';
import { ENOUGH_GAMES } from '../findings';
import type { Estimate } from '../intervals';
import { contrastOf, isForegone, type JointWins, pairsOf, PLAIN } from '../joint-wins';
import { differenceOf } from '../pairs';

/** A gain in win rate below this is no good to anybody. */
export const LEAST_USEFUL_GAIN = 0.01;
/** To be always right, a purchase gains at least this, and so many times as much for its price as each rival. */
export const ALWAYS_RIGHT = { gain: 0.05, times: 2 };

export type WorthVerdict = 'always right' | 'helps' | 'unclear' | 'no good' | 'harms' | 'not modelled';

export interface Appraisal {
  purchase: Purchase;
  /** In win rate, from −1 to 1. */
  gain: Estimate;
  /** What its owner could buy with the same money. */
  rivals: Purchase[];
  verdict: WorthVerdict;
}

/** What is free competes with nothing. */
function areRivals(a: Purchase, b: Purchase): boolean {
  return a !== b && a.owner.id === b.owner.id && a.currency === b.currency && a.price > 0 && b.price > 0;
}

/** The purchases' variants follow the plain game, in their order. */
export function appraise(purchases: readonly Purchase[], wins: JointWins): Appraisal[] {
  const variantOf = (purchase: Purchase): number => purchases.indexOf(purchase) + 1;

  const outclasses = (purchase: Purchase, rival: Purchase): boolean => {
    const [own, theirs] = [1 / purchase.price, ALWAYS_RIGHT.times / rival.price];
    const lead = contrastOf(wins, [
      [variantOf(purchase), own],
      [variantOf(rival), -theirs],
      [PLAIN, theirs - own],
    ]);
    return rival.modelled && lead.low > 0;
  };

  const verdictOn = (purchase: Purchase, gain: Estimate, rivals: Purchase[]): WorthVerdict => {
    if (!purchase.modelled) return 'not modelled';
    if (gain.high < 0) return 'harms';
    if (gain.high < LEAST_USEFUL_GAIN) return isForegone(wins) ? 'unclear' : 'no good';
    if (gain.low <= 0) return 'unclear';
    const couldDominate = wins.games >= ENOUGH_GAMES && gain.low >= ALWAYS_RIGHT.gain && rivals.length > 0;
    return couldDominate && rivals.every((rival) => outclasses(purchase, rival)) ? 'always right' : 'helps';
  };

  return purchases.map((purchase) => {
    const gain = differenceOf(pairsOf(wins, PLAIN, variantOf(purchase)));
    const rivals = purchases.filter((other) => areRivals(purchase, other));
    return { purchase, gain, rivals, verdict: verdictOn(purchase, gain, rivals) };
  });
}
