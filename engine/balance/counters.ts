// Every statistic is a row of numbered slots, such as one for each card, in which a game counts whole numbers.
import { type Estimate, meanOf, shareOf } from './intervals';

/** All that is kept of any number of games, by slot. */
export interface Sums {
  /** Games in which the slot counted anything. */
  games: Float64Array;
  total: Float64Array;
  /** Of each game's count, for the interval of a mean. */
  squares: Float64Array;
}

export class Counter {
  readonly sums: Sums;
  private readonly thisGame: Float64Array;
  /** So that closing a game costs what happened in it, however large the map. */
  private readonly touched: number[] = [];

  constructor(slots: number) {
    const zeros = (): Float64Array => new Float64Array(slots);
    this.sums = { games: zeros(), total: zeros(), squares: zeros() };
    this.thisGame = zeros();
  }

  /** Takes a whole number, and never a negative one. */
  add(slot: number, amount = 1): void {
    if (amount === 0) return;
    if (this.thisGame[slot] === 0) this.touched.push(slot);
    this.thisGame[slot] += amount;
  }

  closeGame(): void {
    const { sums, thisGame, touched } = this;
    while (touched.length > 0) {
      const slot = touched.pop()!;
      sums.games[slot]++;
      sums.total[slot] += thisGame[slot];
      sums.squares[slot] += thisGame[slot] ** 2;
      thisGame[slot] = 0;
    }
  }
}

export function mapValues<Key extends string, From, To>(
  record: Readonly<Record<Key, From>>,
  convert: (value: From, key: Key) => To,
): Record<Key, To> {
  const keys = Object.keys(record) as Key[];
  return Object.fromEntries(keys.map((key) => [key, convert(record[key], key)])) as Record<Key, To>;
}

export function addSums(a: Sums, b: Sums): Sums {
  return mapValues(a, (slots, field) => slots.map((value, slot) => value + b[field][slot]));
}

/** What a counter says after some games. */
export class Reading {
  constructor(
    private readonly sums: Sums,
    private readonly played: number,
  ) {}

  games(slot: number): number {
    return this.sums.games[slot];
  }

  total(slot: number): number {
    return this.sums.total[slot];
  }

  /** Of the games in which it happened at all. */
  share(slot: number, among = this.played): Estimate {
    return shareOf(this.games(slot), among);
  }

  /** Times a game. */
  mean(slot: number, among = this.played): Estimate {
    const { value, low, high } = meanOf(this.total(slot), this.sums.squares[slot], among);
    return { value, low: Math.max(0, low), high };
  }
}
