// A grid laid over a picture. While aligning, the picture stays put and the grid moves; an episode stores the reverse.
import type { Grid } from '../../../engine/core/grid';
import { clamp } from '../../../engine/core/numbers';
import { boundsOf } from '../../board/layout';
import type { PicturePlace } from '../../board/picture';
import { type Bounds, CELL_SIZE, type Point, type Size } from '../../board/scene';

export interface Alignment {
  grid: Grid;
  /** The picture's, in degrees clockwise. */
  rotation: number;
  /** Around the grid, in the picture's pixels from its centre. */
  frame: Bounds;
}

/** Each is 0 or 1: which side of the frame. */
export type Corner = Point;

/** In tile widths: the schema's range, so that no alignment makes a problem. */
const LENGTHS = { least: 0.1, most: 1000 };
const SMALLEST_FRAME = 8;

/** The rotation as whole quarter turns, and what is left over. */
export function quartersOf(rotation: number): { quarters: number; tilt: number } {
  const quarters = Math.round(rotation / 90);
  return { quarters, tilt: rotation - quarters * 90 };
}

/** Swaps the sides of something that lies on its side. */
export function upright({ width, height }: Size, rotation: number): Size {
  return quartersOf(rotation).quarters % 2 === 0 ? { width, height } : { width: height, height: width };
}

/** The grid as large as fits on the picture, in its middle. */
export function fitted(grid: Grid, picture: Size, rotation = 0): Alignment {
  const room = upright(picture, rotation);
  const bounds = boundsOf(grid);
  const scale = Math.min(room.width / bounds.width, room.height / bounds.height);
  const [width, height] = [bounds.width * scale, bounds.height * scale];
  return { grid, rotation, frame: { x: -width / 2, y: -height / 2, width, height } };
}

/** The picture's pixels for each board unit. */
function scaleOf({ grid, frame }: Alignment): Point {
  const bounds = boundsOf(grid);
  return { x: frame.width / bounds.width, y: frame.height / bounds.height };
}

/** 1 while the cells are as high as they should be for their width. */
export function stretchOf(alignment: Alignment): number {
  const { x, y } = scaleOf(alignment);
  return Math.max(x / y, y / x);
}

function framed(grid: Grid, rotation: number, { x, y }: Point, scale: Point): Alignment {
  const { width, height } = boundsOf(grid);
  return { grid, rotation, frame: { x, y, width: width * scale.x, height: height * scale.y } };
}

export function evened(alignment: Alignment): Alignment {
  const { x } = scaleOf(alignment);
  return framed(alignment.grid, alignment.rotation, alignment.frame, { x, y: x });
}

/** Other columns and rows, with cells of the same size. */
export function extended(alignment: Alignment, grid: Grid): Alignment {
  return framed(grid, alignment.rotation, alignment.frame, scaleOf(alignment));
}

export function shifted(frame: Bounds, by: Point): Bounds {
  return { ...frame, x: frame.x + by.x, y: frame.y + by.y };
}

/** The opposite corner stays where it is. */
export function withCornerMoved(frame: Bounds, corner: Corner, by: Point): Bounds {
  const width = Math.max(SMALLEST_FRAME, frame.width + (corner.x ? by.x : -by.x));
  const height = Math.max(SMALLEST_FRAME, frame.height + (corner.y ? by.y : -by.y));
  const x = corner.x ? frame.x : frame.x + frame.width - width;
  return { x, y: corner.y ? frame.y : frame.y + frame.height - height, width, height };
}

export function placeOf(alignment: Alignment, picture: Size): PicturePlace {
  const { frame, rotation } = alignment;
  const scale = scaleOf(alignment);
  const tile = { width: scale.x * CELL_SIZE, height: scale.y * CELL_SIZE };
  const along = upright(tile, rotation);
  const [width, height] = [picture.width / along.width, picture.height / along.height];
  const tidy = (length: number, least: number): number =>
    Number(clamp(length, least, LENGTHS.most).toFixed(3)) || 0;
  const degrees = Number((rotation - 360 * Math.round(rotation / 360)).toFixed(2));
  return {
    left: tidy(-frame.x / tile.width - width / 2, -LENGTHS.most),
    top: tidy(-frame.y / tile.height - height / 2, -LENGTHS.most),
    width: tidy(width, LENGTHS.least),
    height: tidy(height, LENGTHS.least),
    ...(degrees === 0 ? {} : { rotation: degrees }),
  };
}

export function alignmentOf(grid: Grid, picture: Size, place: PicturePlace): Alignment {
  const { left, top, width, height, rotation = 0 } = place;
  if (width <= 0 || height <= 0) return fitted(grid, picture, rotation);
  const tile = upright({ width: picture.width / width, height: picture.height / height }, rotation);
  const corner = { x: -(left + width / 2) * tile.width, y: -(top + height / 2) * tile.height };
  return framed(grid, rotation, corner, { x: tile.width / CELL_SIZE, y: tile.height / CELL_SIZE });
}
