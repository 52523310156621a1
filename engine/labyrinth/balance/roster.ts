// The cards and rooms that can come into a game. A table numbers all of its episode's, whether they can or not.
import type { Row } from '../../balance/report';
import { type Card, CARD_KINDS } from '../content/cards';
import { referredTo, type RoomCard, twinOf } from '../content/catalogue';
import { type Supply, without } from '../content/supply';
import type { PrintedTerrain } from '../rooms/terrain';
import type { Table } from '../table';
import { cardLink, roomLink } from './links';

export type Listed<Thing> = Thing & Omit<Row, 'values'>;

/** What is given, and as many of the pools as it takes to fill up. */
function reachOf({ wanted, given, pools }: Supply): number[] {
  return given.flatMap((start) =>
    pools.reduce((all, pool) => (all.length < wanted ? [...all, ...without(pool, all)] : all), start),
  );
}

export function roomsIn(table: Table): Listed<RoomCard>[] {
  const { rooms, supplies, fixedRooms } = table;
  const pairs = reachOf(supplies.pair);
  return rooms
    .filter(({ index, pair }) => pairs.includes(pair) || fixedRooms.includes(index))
    .sort((a, b) => a.number - b.number)
    .map((room) => ({
      ...room,
      name: rooms[twinOf(room.index)].name === room.name ? `${room.name} (${room.turns})` : room.name,
      link: roomLink(table, room),
    }));
}

export function cardsIn(table: Table): Listed<Card>[] {
  const { cards, supplies, fixedTokens, scrolls, pedestalObject, grail } = table;
  const terrains = new Set(roomsIn(table).flatMap(({ plan }) => plan.terrain));
  const foundAt = (terrain: PrintedTerrain, some: readonly number[]): readonly number[] =>
    terrains.has(terrain) ? some : [];
  const indices = new Set([
    ...CARD_KINDS.flatMap((kind) => reachOf(supplies[kind])),
    ...fixedTokens.map(({ card }) => card),
    ...foundAt('library', scrolls),
    ...foundAt('pedestal', [pedestalObject]),
    grail,
  ]);
  for (const card of cards.filter(({ index }) => indices.has(index)))
    for (const trait of card.traits)
      if (trait.type === 'summon') indices.add(referredTo(cards, card, trait.character).index);
  return cards
    .filter(({ index }) => indices.has(index))
    .map((card) => ({ ...card, link: cardLink(table, card) }));
}
