import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import type { Game } from './game';

export const MAX_SEED = 0xffffffff;

/** How many numbers the generator can give. */
const SPAN = 2 ** 32;

/** The seeded generator. It stands outside the rules, and answers chance as a person with dice could. */
export class Random {
  private readonly generator: RandomGenerator;

  constructor(state: readonly number[]) {
    this.generator = xoroshiro128plusFromState(state);
  }

  /** Each `stream` of a seed is a sequence of its own, so that a bot's choices do not move the dice. */
  static seeded(seed: number, stream = 0): Random {
    const words = [1, 2, 3, 4].map((word) => scramble(scramble(seed + word * 0x9e3779b9) + stream));
    return new Random(words);
  }

  get state(): number[] {
    return [...this.generator.getState()];
  }

  /** A whole number from 0 up to, but without, `bound`, which is at most 2³². */
  below(bound: number): number {
    for (;;) {
      const drawn = this.generator.next() + SPAN / 2;
      // On numbers this large, a division is several times faster than `%`.
      const multiple = Math.floor(drawn / bound) * bound;
      // The last, incomplete run of `bound` numbers would favour the low results.
      if (multiple + bound > SPAN) continue;
      return drawn - multiple;
    }
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [result[last], result[other]] = [result[other], result[last]];
    }
    return result;
  }

  /** An index, each as likely as its weight, which is a whole number. */
  weighted(weights: readonly number[]): number {
    let tickets = 0;
    for (const weight of weights) tickets += weight;
    let ticket = this.below(tickets);
    let index = 0;
    while (ticket >= weights[index]) ticket -= weights[index++];
    return index;
  }

  /** Answers a chance decision by its weights. */
  roll<State, Action>(game: Game<State, Action>, state: State): Action {
    return game.options(state)[this.weighted(game.weights(state))];
  }
}

/** MurmurHash3's finaliser. Without it, neighbouring seeds would open with the same dice. */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}
