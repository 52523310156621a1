import type { Cutout } from '../../print/components';
import type { Table } from '../table';
import { playingCards, referenceCard } from './pieces/cards';
import { markers } from './pieces/markers';
import { screens } from './pieces/screens';
import { lines, rooms, scoreTracks } from './pieces/tiles';
import { heldCards, standee, token } from './pieces/tokens';
import type { Stock } from './stock';

function piecesOfGame(table: Table, { isWhole }: Stock): Cutout[] {
  const held = heldCards(table, isWhole);
  return [
    ...rooms(table, isWhole),
    ...scoreTracks(table),
    ...lines(table),
    ...held.map(token),
    ...held.filter(({ card }) => card.kind === 'character').map(standee),
    ...markers(table),
    ...playingCards(table),
    ...[...new Set(held.map(({ card }) => card))].map((card) => referenceCard(table, card)),
  ];
}

/** One of each id, with the counts of all that have it joined. */
function merged(cutouts: readonly Cutout[], join: (a: number, b: number) => number): Cutout[] {
  const byId = new Map<string, Cutout>();
  for (const cutout of cutouts) {
    const known = byId.get(cutout.id);
    byId.set(cutout.id, known ? { ...known, count: join(known.count, cutout.count) } : cutout);
  }
  return [...byId.values()];
}

/** All that is cut out. The scenarios share one box, so it has as many of each piece as the most that any of them needs. */
export function cutoutsOf(stock: Stock, parts: readonly string[]): Cutout[] {
  const byGame = stock.games.flatMap((table) => merged(piecesOfGame(table, stock), (a, b) => a + b));
  const needed = merged(byGame, Math.max).filter(({ count }) => count > 0);
  const byName = new Intl.Collator('en', { numeric: true });
  return [...needed, ...screens(stock)].sort(
    (a, b) =>
      parts.indexOf(a.part) - parts.indexOf(b.part) ||
      byName.compare(a.group, b.group) ||
      byName.compare(a.id, b.id),
  );
}
