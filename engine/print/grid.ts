// Finds the rows and columns that get the most pieces of one size on a sheet.
import { bestBy } from '../core/lists';
import type { Axis } from './artwork';
import { type FooterEdge, roomOn } from './furniture';
import type { PrintSettings } from './job';
import { type Box, INCH, PAPERS, type Size, turned } from './sizes';

/** From a fold to the pieces on either side. It holds their bleed. */
export const GUTTER = INCH / 6;
/** Cut marks gain nothing from more room than this, at both ends together. */
const ROOM_FOR_MARKS = 12;
/** Lengths that are equal on paper may differ by this in floating point. */
const HAIR = 1e-6;

export interface Spacing extends Size {
  bleed: number;
  /** Between two trim boxes. */
  gap: number;
}

export interface Grid {
  page: Size;
  footer: FooterEdge;
  /** The backs lie across the middle of the page. */
  fold?: Axis;
  /** Where the fronts and their marks may lie. */
  room: Box;
  /** The trim boxes, row by row. */
  slots: Box[];
}

interface Run {
  starts: number[];
  spare: number;
}

/** Pieces along one side of the room: in its middle, or up against a fold at its end. */
function runOf(start: number, room: number, piece: number, { bleed, gap }: Spacing, isFolded: boolean): Run {
  const usable = room - bleed - (isFolded ? GUTTER : bleed);
  const length = Math.max(0, Math.floor((usable + gap + HAIR) / (piece + gap)));
  const spare = usable + gap - length * (piece + gap);
  const first = start + bleed + (isFolded ? spare : spare / 2);
  return { starts: Array.from({ length }, (_, index) => first + index * (piece + gap)), spare };
}

/** The half before a fold, less as much as the footer takes of the other half. */
function roomBefore(fold: Axis | undefined, page: Size, room: Box): Box {
  if (!fold) return room;
  const side = fold === 'x' ? 'width' : 'height';
  const half = room[fold] + room[side] - page[side] / 2;
  return { ...room, [fold]: page[side] / 2 - half, [side]: half };
}

function gridOn(
  page: Size,
  footer: FooterEdge,
  fold: Axis | undefined,
  piece: Spacing,
): { grid: Grid; ease: number } {
  const room = roomBefore(fold, page, roomOn(page, footer));
  const { width, height } = piece;
  const columns = runOf(room.x, room.width, width, piece, fold === 'x');
  const rows = runOf(room.y, room.height, height, piece, fold === 'y');
  const slots = rows.starts.flatMap((y) => columns.starts.map((x) => ({ x, y, width, height })));
  const ease = Math.min(ROOM_FOR_MARKS, columns.spare, rows.spare);
  return { grid: { page, footer, fold, room, slots }, ease };
}

/** Null if not even one piece fits. Of grids that hold as many, the upright one wins. */
export function bestGrid(
  piece: Spacing,
  { paper, orientation }: Pick<PrintSettings, 'paper' | 'orientation'>,
  isFolded: boolean,
): Grid | null {
  const pages = { portrait: PAPERS[paper], landscape: turned(PAPERS[paper]) };
  const folds = isFolded ? (['y', 'x'] as const) : [undefined];
  const candidates = (orientation === 'auto' ? Object.values(pages) : [pages[orientation]]).flatMap((page) =>
    folds.flatMap((fold) => {
      const [bottom, side] = [gridOn(page, 'bottom', fold, piece), gridOn(page, 'side', fold, piece)];
      return side.ease > bottom.ease + HAIR ? [side.grid, bottom.grid] : [bottom.grid, side.grid];
    }),
  );
  const best = bestBy(candidates, ({ slots }) => slots.length)!;
  return best.slots.length > 0 ? best : null;
}
