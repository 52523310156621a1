// The keys that every table shares.
import { columnOf, type Grid, rowOf } from '../../../engine/core/grid';
import { cellToward, centreOf, type Heading } from '../../board/layout';

/** A line of the list of keys. */
export interface KeyNote {
  keys: string[];
  does: string;
}

export const TABLE_KEYS: KeyNote[] = [
  { keys: ['1', '…', '9'], does: 'Press the button marked with that number' },
  { keys: ['←', '→'], does: 'Go through the lit tiles' },
  { keys: ['↑', '↓'], does: 'Go to the nearest lit tile that way' },
  { keys: ['Shift', 'arrows'], does: 'Point at any tile' },
  { keys: ['Enter'], does: 'Take the tile pointed at, or the gold button' },
  { keys: ['Space'], does: 'Skip the animations' },
  { keys: ['Ctrl', 'arrows'], does: 'Pan the map' },
  { keys: ['Tab'], does: 'Go through the cards, decks and buttons' },
];

/** Where an arrow key leads among the lit cells. Left and right go through them all, so that none is out of reach. */
export function nextLitCell(
  grid: Grid,
  lit: readonly number[],
  from: number | null,
  heading: Heading,
): number {
  const across = lit.toSorted((a, b) => columnOf(grid, a) - columnOf(grid, b) || a - b);
  const at = from === null ? -1 : across.indexOf(from);
  if (heading === 'right') return across[(at + 1) % across.length];
  if (heading === 'left') return across.at(Math.max(at, 0) - 1)!;

  const sign = heading === 'down' ? 1 : -1;
  if (from === null || at < 0) return lit.toSorted((a, b) => sign * (b - a))[0];
  const here = centreOf(grid, from);
  const away = (cell: number): number =>
    Math.hypot(centreOf(grid, cell).x - here.x, centreOf(grid, cell).y - here.y);
  const ahead = lit.filter((cell) => sign * (rowOf(grid, cell) - rowOf(grid, from)) > 0);
  return ahead.sort((a, b) => away(a) - away(b))[0] ?? from;
}

/** Where an arrow key takes the cursor: among the lit cells if there are any, and else one cell on. */
export function nextCursor(
  grid: Grid,
  lit: readonly number[],
  from: number | null,
  start: number,
  heading: Heading,
): number {
  return lit.length > 0 ? nextLitCell(grid, lit, from, heading) : cellToward(grid, from ?? start, heading);
}
