// A push by a Ring of Repulsion, or by the water of a tap.
import { NO_CELL } from '../../core/grid';
import { hasFor } from '../content/cards';
import { edgeOf } from '../rooms/plan';
import { below, FOOTINGS } from '../rooms/terrain';
import { NOBODY, type Token } from '../state';
import { drop } from './carrying';
import { dungeonOf } from './dungeon';
import { travel } from './fates';
import type { Play } from './play';
import { isCharacter } from './tokens';
import { hasRoomAt, isAtHomeOn, isExit, isHeldByRope, type Walker, walkerOf } from './walker';

/** The part of its load that a victim takes along, which is no object into water. Null if the push kills it. */
function loadKept(play: Play, walker: Walker, cell: number): Token[] | null {
  const { terrain: terrains, makers } = dungeonOf(play);
  const terrain = walker.isHeavy ? below(terrains[cell]) : terrains[cell];
  if (
    isAtHomeOn(walker, terrain) ||
    makers.get(cell) === walker.token.index ||
    isHeldByRope(play, walker, cell)
  )
    return [...walker.load];
  const lives =
    terrain === 'water'
      ? !hasFor(walker.traits, 'dies-in', terrain)
      : hasFor(walker.traits, 'dwell', terrain);
  return lives ? walker.load.filter((held) => terrain !== 'lava' && isCharacter(play, held)) : null;
}

/** Where a push would take a character, or NO_CELL if it cannot be pushed that way. */
export function pushedTo(play: Play, victim: Token, side: number): number {
  const { next, terrain } = dungeonOf(play);
  const cell = next[edgeOf(victim.at, side)];
  if (cell === NO_CELL || victim.owner === NOBODY || isExit(play, victim, cell)) return NO_CELL;
  if (terrain[cell] === 'hole' || FOOTINGS[terrain[cell]] === 'solid') return NO_CELL;
  const kept = loadKept(play, walkerOf(play, victim), cell) ?? [];
  return hasRoomAt(play, walkerOf(play, victim, false, kept), cell) ? cell : NO_CELL;
}

export function push(play: Play, victim: Token, side: number): void {
  const cell = pushedTo(play, victim, side);
  if (cell === NO_CELL) return;
  const walker = walkerOf(play, victim);
  const kept = loadKept(play, walker, cell);
  // The Grail stays with a victim that dies, and so returns to its hole.
  const goesAlong = (held: Token): boolean => (kept ? kept.includes(held) : held.card === play.table.grail);
  for (const held of walker.load) if (!goesAlong(held)) drop(play, held);
  travel(play, victim, cell, 'push');
}
