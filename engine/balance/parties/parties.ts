// Which parties are compared.
import { Random } from '../../core/random';
import type { Candidate, LineUp } from '../balancing';

/** More than this take too long to play, and to read. */
export const MOST_PARTIES = 60;

export interface Field {
  /** The set-up's own party is the first, unless it takes everybody. */
  parties: Candidate[][];
  /** How many there are of this size, compared or not. */
  possible: number;
}

function combinations<Item>(items: readonly Item[], size: number): Item[][] {
  if (size === 0) return [[]];
  return items
    .slice(0, items.length - size + 1)
    .flatMap((item, index) => combinations(items.slice(index + 1), size - 1).map((rest) => [item, ...rest]));
}

function waysToChoose(from: number, size: number): number {
  return size === 0 ? 1 : Math.round((waysToChoose(from - 1, size - 1) * from) / size);
}

/** Deals the members out like cards, so that each is in about as many parties as any other. It never ends. */
function* dealt(members: readonly Candidate[], size: number, random: Random): Generator<Candidate[]> {
  let pack: Candidate[] = [];
  for (;;) {
    const hand = new Set<Candidate>();
    while (hand.size < size) {
      if (pack.length === 0) pack = [...members];
      const drawn = random.pick(pack.filter((member) => !hand.has(member)));
      pack = pack.filter((member) => member !== drawn);
      hand.add(drawn);
    }
    yield members.filter((member) => hand.has(member));
  }
}

/** Parties have the set-up's size. If that takes every member, there would be only one, so each leaves somebody out. */
export function fieldOf({ chosen, reserves }: LineUp, seed: number): Field {
  const members = [...chosen, ...reserves];
  const size = Math.min(chosen.length, members.length - 1);
  const possible = waysToChoose(members.length, size);
  const others =
    possible > MOST_PARTIES ? dealt(members, size, Random.seeded(seed)) : combinations(members, size);
  const parties = reserves.length > 0 ? [chosen] : [];
  for (const party of others) {
    if (parties.length === MOST_PARTIES) break;
    if (!parties.some((known) => party.every((member) => known.includes(member)))) parties.push(party);
  }
  return { parties, possible };
}
