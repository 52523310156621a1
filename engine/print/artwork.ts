// Moving, turning and mirroring what lies on a page.
import type { Line, Page, Placement } from './pages';
import { type Box, type Size, turned } from './sizes';

export type Artwork = Pick<Page, 'placements' | 'lines'>;
export type Turn = NonNullable<Placement['turn']>;
/** Which coordinate changes when a sheet is turned over or folded: `x` swaps left and right. */
export type Axis = 'x' | 'y';

const asTurn = (degrees: number): Turn => ((degrees + 360) % 360) as Turn;

export function trimBoxOf({ face, x, y, turn = 0 }: Placement): Box {
  const { width, height } = turn % 180 === 0 ? face : turned(face);
  return { x, y, width, height };
}

export function together(...artworks: Artwork[]): Artwork {
  return {
    placements: artworks.flatMap(({ placements }) => placements),
    lines: artworks.flatMap(({ lines }) => lines),
  };
}

export function moved({ placements, lines }: Artwork, right: number, down: number): Artwork {
  const move = ([x, y]: Line['from']): Line['from'] => [x + right, y + down];
  return {
    placements: placements.map((each) => ({ ...each, x: each.x + right, y: each.y + down })),
    lines: lines.map(({ from, to, style }) => ({ from: move(from), to: move(to), style })),
  };
}

/** Turns artwork of this size clockwise. Its top left corner is at the origin, before and after. */
export function turnedBy(artwork: Artwork, size: Size, turn: Turn): Artwork {
  if (turn === 0) return artwork;
  const move = ([x, y]: Line['from']): Line['from'] => [size.height - y, x];
  const quarter = {
    placements: artwork.placements.map((each) => ({
      ...each,
      x: size.height - each.y - trimBoxOf(each).height,
      y: each.x,
      turn: asTurn((each.turn ?? 0) + 90),
    })),
    lines: artwork.lines.map(({ from, to, style }) => ({ from: move(from), to: move(to), style })),
  };
  return turnedBy(quarter, turned(size), asTurn(turn - 90));
}

/** The place on the other side of the paper. It is mirrored about the page, and the face is only ever turned. */
export function behind(placement: Placement, page: Size, axis: Axis): Placement {
  const { x, y, width, height } = trimBoxOf(placement);
  const turn = placement.turn ?? 0;
  return axis === 'x'
    ? { ...placement, x: page.width - x - width, turn: asTurn(-turn) }
    : { ...placement, y: page.height - y - height, turn: asTurn(180 - turn) };
}

export function axisOfFlip({ width, height }: Size, flip: 'long' | 'short'): Axis {
  return height > width === (flip === 'long') ? 'x' : 'y';
}
