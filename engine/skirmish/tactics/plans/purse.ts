// The best use of a character's Endurance and Mana among its deeds.
import type { Outlook } from '../outlook';
import { enduranceWorth, manaPrice } from '../worth/prices';
import { type Deed, deedsFor } from './deeds';

export interface Bundle {
  /** Less all that it costs. */
  readonly gain: number;
  /** A bit for each of the deeds that it takes. */
  readonly taken: number;
}

/** Every choice among them is tried, so they must stay few. */
const MOST_DEEDS = 12;
/** The same attack again may find its target gone. */
const REPEAT = 0.9;

export class Purse {
  readonly deeds: readonly Deed[];
  readonly endurance: number;
  private readonly mana: number;
  /** By the Endurance that is spent. */
  private readonly prices: number[] = [];
  private readonly manaPrice: number;
  /** For each deed, the bits of those that are the same action with another weapon. */
  private readonly rivals: readonly number[];
  private worths: readonly number[] = [];
  private gain = 0;
  private taken = 0;

  constructor(outlook: Outlook, piece: number) {
    ({ endurance: this.endurance, mana: this.mana } = outlook.state.pieces[piece]);
    this.deeds = deedsFor(outlook, piece).slice(-MOST_DEEDS);
    for (let spent = 0; spent <= this.endurance; spent++)
      this.prices.push(-enduranceWorth(outlook, piece, -spent));
    this.manaPrice = manaPrice(outlook, piece);
    const abilities = this.deeds.map(({ action }) => (action.type === 'use' ? action.ability : null));
    this.rivals = abilities.map((ability) =>
      abilities.reduce(
        (bits, other, nth) => (ability !== null && other === ability ? bits | (1 << nth) : bits),
        0,
      ),
    );
  }

  worthsFrom(cell: number): number[] {
    return this.deeds.map((deed) => deed.worthFrom(cell));
  }

  priceOf(endurance: number, mana = 0): number {
    return this.prices[endurance] + mana * this.manaPrice;
  }

  /** `spent` is the Endurance that a move takes, whose price counts too. */
  bestOf(worths: readonly number[], spent: number): Bundle {
    this.worths = worths;
    this.gain = -Infinity;
    this.choose(0, 0, spent, 0, 0);
    return { gain: this.gain, taken: this.taken };
  }

  private choose(from: number, worth: number, endurance: number, mana: number, taken: number): void {
    const gain = worth - this.priceOf(endurance, mana);
    if (gain > this.gain) {
      this.gain = gain;
      this.taken = taken;
    }
    for (let nth = from; nth < this.deeds.length; nth++) {
      if (this.worths[nth] <= 0 || taken & this.rivals[nth]) continue;
      const deed = this.deeds[nth];
      if (endurance + deed.endurance > this.endurance || mana + deed.mana > this.mana) continue;
      this.choose(
        deed.isRepeatable && deed.endurance > 0 ? nth : nth + 1,
        worth + this.worths[nth] * (taken & (1 << nth) ? REPEAT : 1),
        endurance + deed.endurance,
        mana + deed.mana,
        taken | (1 << nth),
      );
    }
  }
}
