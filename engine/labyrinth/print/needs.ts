// The most that one game can take out of the box, whatever the players and chance pick.
import { sum } from '../../core/numbers';
import type { Card, CardKind, TraitType } from '../content/cards';
import { referredTo, type RoomCard } from '../content/catalogue';
import { type Supply, without } from '../content/supply';
import { NONE } from '../rooms/board';
import type { Plan } from '../rooms/plan';
import type { PrintedTerrain } from '../rooms/terrain';
import type { Table } from '../table';

/** What a mode can add to a list that is given, with an entry for each copy, and how many of them it takes. */
function openChoice(
  { wanted, pools }: Supply,
  given: readonly number[],
): { offered: number[]; taken: number } {
  const taken = Math.max(0, wanted - given.length);
  const all = pools.reduce((union, pool) => [...union, ...without(pool, union)], []);
  return { offered: taken > 0 ? without(all, given) : [], taken };
}

function possibleIn(supply: Supply, list: number): number[] {
  const given = supply.given[list];
  return [...given, ...openChoice(supply, given).offered];
}

/** The greatest total that one list of a supply can come to. */
function mostIn(supply: Supply, list: number, amountOf: (entry: number) => number): number {
  const given = supply.given[list];
  const { offered, taken } = openChoice(supply, given);
  const best = offered.map(amountOf).sort((a, b) => b - a);
  return sum([...given.map(amountOf), ...best.slice(0, taken)]);
}

function fixedRooms(table: Table): RoomCard[] {
  return table.fixedRooms.filter((room) => room !== NONE).map((room) => table.rooms[room]);
}

export function possibleRooms(table: Table): RoomCard[] {
  const pairs = possibleIn(table.supplies.pair, 0);
  return [...table.rooms.filter(({ pair }) => pairs.includes(pair)), ...fixedRooms(table)];
}

/** The most of something that the rooms of one labyrinth can hold between them. */
export function mostInRooms(table: Table, amountIn: (plan: Plan) => number): number {
  const totalOf = (rooms: RoomCard[]): number => sum(rooms.map(({ plan }) => amountIn(plan)));
  const ofPair = (pair: number): number => totalOf(table.rooms.filter((room) => room.pair === pair));
  return totalOf(fixedRooms(table)) + mostIn(table.supplies.pair, 0, ofPair);
}

export function mostSquares(table: Table, ...kinds: PrintedTerrain[]): number {
  return mostInRooms(table, ({ terrain }) => terrain.filter((kind) => kinds.includes(kind)).length);
}

/** With an entry for each token. */
export function neutralCards(table: Table): Card[] {
  const { fixedTokens, scrolls, pedestalObject, grail } = table;
  return [
    ...fixedTokens.flatMap(({ card, fromEachTeam }) => (fromEachTeam ? [] : card)),
    ...(mostSquares(table, 'library') > 0 ? scrolls : []),
    ...Array<number>(mostSquares(table, 'pedestal')).fill(pedestalObject),
    grail,
  ].flatMap((card) => (card === NONE ? [] : table.cards[card]));
}

/** All that a seat's team can hold of one kind, with an entry for each copy. */
export function possibleTeam(table: Table, seat: number, kind: CardKind): Card[] {
  const team = possibleIn(table.supplies[kind], seat);
  const owed = table.fixedTokens.flatMap(({ card, fromEachTeam }) => (fromEachTeam ? card : []));
  return [...team, ...without(owed, team)]
    .map((card) => table.cards[card])
    .filter((card) => card.kind === kind);
}

/** Whom a seat can summon. Any object may come into its hands, and it never has two of one kind alive. */
export function summonable(table: Table, seat: number): Card[] {
  const objects = table.seats.flatMap((_, each) => possibleTeam(table, each, 'object'));
  const means = new Set([...possibleTeam(table, seat, 'character'), ...objects, ...neutralCards(table)]);
  const summoned = new Set<Card>();
  for (const card of means) {
    for (const trait of card.traits) {
      if (trait.type !== 'summon') continue;
      const character = referredTo(table.cards, card, trait.character);
      means.add(character);
      summoned.add(character);
    }
  }
  return [...summoned];
}

/** How often a card can use a trait: its amount, or once. */
function usesOf({ traits }: Card, type: TraitType): number {
  return sum(traits.map((trait) => (trait.type !== type ? 0 : 'amount' in trait ? trait.amount : 1)));
}

/** The most uses of a trait among one seat's characters. */
export function mostOfCharacters(table: Table, seat: number, type: TraitType): number {
  const inTeam = mostIn(table.supplies.character, seat, (card) => usesOf(table.cards[card], type));
  return inTeam + sum(summonable(table, seat).map((card) => usesOf(card, type)));
}

/** The same among what any seat can come to use: every seat's objects, and all that is neutral. */
export function mostOfCommons(table: Table, type: TraitType): number {
  const { supplies, seats, cards } = table;
  return sum([
    ...seats.map((_, seat) => mostIn(supplies.object, seat, (card) => usesOf(cards[card], type))),
    ...neutralCards(table).map((card) => usesOf(card, type)),
  ]);
}

export function mostUses(table: Table, type: TraitType): number {
  return sum(table.seats.map((_, seat) => mostOfCharacters(table, seat, type))) + mostOfCommons(table, type);
}
