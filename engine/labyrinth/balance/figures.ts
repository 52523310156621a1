// What the tables and the findings both work out from the counters.
import { mapValues } from '../../balance/counters';
import { type Estimate, shareOf } from '../../balance/intervals';
import type { Summary } from '../../balance/report';
import type { Card } from '../content/cards';
import type { RoomCard } from '../content/catalogue';
import type { Table } from '../table';
import { cardsIn, type Listed, roomsIn } from './roster';
import { type Readings, type Source, SOURCES } from './scorer';

/** All that is known of a trial. */
export interface Evidence {
  table: Table;
  counts: Readings;
  summary: Summary;
  characters: Listed<Card>[];
  objects: Listed<Card>[];
  rooms: Listed<RoomCard>[];
}

export function evidenceOf(table: Table, counts: Readings, summary: Summary): Evidence {
  const cards = cardsIn(table);
  const [characters, objects] = ['character', 'object'].map((kind) =>
    cards.filter((card) => card.kind === kind),
  );
  return { table, counts, summary, characters, objects, rooms: roomsIn(table) };
}

/** Of all the tokens of a card that were fielded. Null if there were none. */
export function shareOfTokens(
  { counts }: Evidence,
  counter: keyof Readings,
  { index }: Card,
): Estimate | null {
  const tokens = counts.fielded.total(index);
  // An object that is brought back can meet its end twice.
  return tokens === 0 ? null : shareOf(Math.min(tokens, counts[counter].total(index)), tokens);
}

/** For each token of a card, since several teams may field it in one game. */
export function perToken({ counts }: Evidence, counter: keyof Readings, { index }: Card): Estimate | null {
  const [games, tokens] = [counts.fielded.games(index), counts.fielded.total(index)];
  return games === 0
    ? null
    : mapValues(counts[counter].mean(index, games), (mean) => (mean * games) / tokens);
}

/** In a game in which the room lay face up. */
export function perReveal(
  { counts }: Evidence,
  counter: keyof Readings,
  { index }: RoomCard,
): Estimate | null {
  const games = counts.revealed.games(index);
  return games === 0 ? null : counts[counter].mean(index, games);
}

export function shareOfPoints({ counts }: Evidence, ...sources: Source[]): number {
  const totalOf = (some: readonly Source[]): number =>
    some.reduce((sum, source) => sum + counts.points.total(SOURCES.indexOf(source)), 0);
  return totalOf(sources) / Math.max(1, totalOf(SOURCES));
}
