// The choices before the first turn. Whim has a large share in them, so that games differ and every card is seen.
import type { Random } from '../../core/random';
import type { Item } from '../../generated/labyrinth';
import { type Card, has, traitIn } from '../content/cards';
import { referredTo } from '../content/catalogue';
import type { FrameOf } from '../frames';
import type { Play } from '../rules/play';
import type { Table } from '../table';
import { keepsakeOf } from './kits';

/** From 0 up to `size`. */
export const whim = (random: Random, size: number): number => (size * random.below(1024)) / 1024;

/** Roughly from 0 to 1. */
function talentOf({ speed, strength, traits }: Card): number {
  const points = traitIn(traits, 'escape-points')?.amount ?? 1;
  const treasure = traitIn(traits, 'treasure')?.amount ?? 0;
  return (
    0.07 * speed + 0.11 * strength + 0.3 * (points - 1 + treasure) + keepsakeOf(traits) + 0.05 * traits.length
  );
}

/** Whether any of a team's characters could use an object. */
function isOfUse({ cards }: Table, object: Card, team: readonly number[]): boolean {
  const { onlyFor } = object.content as Item;
  if (onlyFor) return team.includes(referredTo(cards, object, onlyFor).index);
  return !object.scroll || team.some((card) => has(cards[card]?.traits ?? [], 'caster'));
}

export function meritOfRecruit({ table, state }: Play, seat: number, index: number, random: Random): number {
  const card = table.cards[index];
  const isIdle = card.kind === 'object' && !isOfUse(table, card, state.hands[seat].characters);
  return (isIdle ? -1 : talentOf(card)) + whim(random, 2);
}

/** Those on the line have the whole way to go, and the first fights to face. */
export function meritOnLine({ speed, strength }: Card, random: Random): number {
  return (speed === 0 ? -1 : 0.12 * speed + 0.04 * strength) + whim(random, 0.6);
}

/** How far a room lies from a seat's line: 0 for the nearest, and 1 for the farthest. */
export function depthOf({ board }: Table, seat: number, place: number): number {
  const { width } = board.grid;
  const line = board.lines[seat].spots[0];
  const distances = board.places.map(({ cells }) => {
    const centre = cells[cells.length >> 1];
    return (
      Math.abs((centre % width) - (line % width)) +
      Math.abs(Math.floor(centre / width) - Math.floor(line / width))
    );
  });
  const [least, most] = [Math.min(...distances), Math.max(...distances)];
  return (distances[place] - least) / Math.max(1, most - least);
}

/** An object does best where its owner comes first. A character does best well on its way, the slow ones most of all. */
export function meritOfHiding(
  table: Table,
  { seat, place }: FrameOf<'hide'>,
  card: Card,
  random: Random,
): number {
  const liked = card.kind === 'object' ? 0.2 : card.speed === 0 ? 0.5 : 0.85 - 0.06 * card.speed;
  return whim(random, 0.35) - Math.abs(depthOf(table, seat, place) - liked);
}
