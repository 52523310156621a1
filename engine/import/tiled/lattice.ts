// Where Tiled draws the cells of a map, and which of our spots each one is.
import type { GridKind } from '../../core/grid';
import { refuseFile } from '../../core/problems';
import { type Fields, numberIn, quoted, textOf, wholeIn } from './fields';
import type { Spot } from './tiled-map';

/** In Tiled's pixels. */
export interface Pixel {
  x: number;
  y: number;
}

export interface Lattice {
  grid: GridKind;
  /** Flat-topped hexes are given a quarter turn clockwise, which makes them pointy-topped. */
  isTurned: boolean;
  /** No two centres lie closer along either axis. */
  pitch: number;
  /** The steps to half of a spot's neighbours. The others are their opposites. */
  steps: Spot[];
  spotOf(column: number, row: number): Spot;
  centreOf(spot: Spot): Pixel;
  spotUnder(pixel: Pixel): Spot;
}

const UNUSABLE = new Map([
  ['isometric', 'an isometric map'],
  ['staggered', 'a staggered isometric map'],
  ['oblique', 'an oblique map'],
]);

export function latticeOf(map: Fields): Lattice {
  const orientation = textOf(map.orientation) || 'orthogonal';
  if (orientation !== 'orthogonal' && orientation !== 'hexagonal') {
    const kind = UNUSABLE.get(orientation) ?? `a map of the unknown kind ${quoted(orientation)}`;
    refuseFile(
      'tiled-orientation',
      `This is ${kind}, by its field “orientation”. Only orthogonal and hexagonal maps can be imported.`,
    );
  }
  const [width, height] = ['tilewidth', 'tileheight'].map((name) => wholeIn(map, name, 'The map', 1));
  return orientation === 'orthogonal' ? squares(width, height) : hexes(map, width, height);
}

function squares(width: number, height: number): Lattice {
  return {
    grid: 'square',
    isTurned: false,
    pitch: Math.min(width, height),
    steps: [
      [1, 0],
      [0, 1],
    ],
    spotOf: (column, row) => [column, row],
    centreOf: ([x, y]) => ({ x: (x + 0.5) * width, y: (y + 0.5) * height }),
    spotUnder: ({ x, y }) => [Math.floor(x / width), Math.floor(y / height)],
  };
}

/** Thinks in lines of hexes, which are Tiled's rows or its columns, and in half cells along a line. */
function hexes(map: Fields, width: number, height: number): Lattice {
  const isTurned = map.staggeraxis === 'x';
  const shiftedParity = map.staggerindex === 'even' ? 0 : 1;
  const [breadth, depth] = isTurned ? [height, width] : [width, height];
  const half = Math.max(1, Math.floor(breadth / 2));
  const linePitch = Math.max(1, Math.floor((depth + numberIn(map, 'hexsidelength', 'The map', 0)) / 2));
  const sense = isTurned ? -1 : 1;

  const shiftOf = (line: number): number => ((line & 1) === shiftedParity ? 1 : 0);
  const spotAt = (place: number, line: number): Spot => [sense * (2 * place + shiftOf(line)), line];
  const centreOf = ([x, line]: Spot): Pixel => {
    const [along, across] = [(sense * x + 1) * half, line * linePitch + depth / 2];
    return isTurned ? { x: across, y: along } : { x: along, y: across };
  };
  return {
    grid: 'hex',
    isTurned,
    pitch: Math.min(2 * half, linePitch),
    steps: [
      [2, 0],
      [1, 1],
      [-1, 1],
    ],
    spotOf: (column, row) => (isTurned ? spotAt(row, column) : spotAt(column, row)),
    centreOf,
    spotUnder(pixel) {
      const [along, across] = isTurned ? [pixel.y, pixel.x] : [pixel.x, pixel.y];
      const first = Math.floor((across - depth / 2) / linePitch);
      const [a, b] = [first, first + 1].map((line) =>
        spotAt(Math.floor((along / half - shiftOf(line)) / 2), line),
      );
      return distanceOf(centreOf(a), pixel) <= distanceOf(centreOf(b), pixel) ? a : b;
    },
  };
}

export function distanceOf(a: Pixel, b: Pixel): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function moved(pixel: Pixel, by: Pixel): Pixel {
  return { x: pixel.x + by.x, y: pixel.y + by.y };
}
