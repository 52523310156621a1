// A board in words, for those who cannot see it. A game says what is on each square, and the rest is said here.
import { cellAt, columnOf, type Grid, neighbourOf, NO_CELL, rowOf } from '../../../engine/core/grid';
import { groupedBy } from '../../../engine/core/lists';
import { capitalised, count } from '../../../engine/core/words';

/** A piece or a token. */
export interface Thing {
  /** The list that it belongs in, such as its side. */
  heading: string;
  name: string;
  /** How it is doing, such as "3 of 5 health". */
  facts?: readonly string[];
}

export interface Square {
  name: string;
  ground: string;
  things?: readonly Thing[];
  /** Short sentences, such as where a link leads. */
  remarks?: readonly string[];
}

/** To be made from what the viewer may see, and from nothing else. Cells are those on the screen, with north at the top. */
export interface BoardWords {
  grid: Grid;
  /** Undefined where the board has a gap. */
  squareAt(cell: number): Square | undefined;
  /** What stands on a side of a cell, such as "a wall". Sides are the grid's directions. */
  barrierAt?(cell: number, side: number): string | undefined;
  /** Squares that touch at a corner are neighbours too. */
  hasDiagonals?: boolean;
}

/** One line of a list, and the cells that it is about. */
export interface Placing {
  text: string;
  cells: number[];
}

export const SIDE_NAMES = {
  square: ['east', 'south', 'west', 'north'],
  hex: ['east', 'south-east', 'south-west', 'west', 'north-west', 'north-east'],
};

/** Clockwise from north. */
const COMPASS = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];
const CORNERS = [
  { way: 'north-east', across: 1, down: -1 },
  { way: 'south-east', across: 1, down: 1 },
  { way: 'south-west', across: -1, down: 1 },
  { way: 'north-west', across: -1, down: -1 },
];

const NO_SQUARE = 'Off the board.';

const cellsOf = ({ width, height }: Grid): number[] => [...Array(width * height).keys()];

const withFacts = ({ name, facts = [] }: Thing): string =>
  capitalised(facts.length > 0 ? `${name}: ${facts.join(', ')}` : name);

const inBrief = ({ ground, things = [] }: Square): string =>
  [...things.map(({ name }) => name), ground].join(', ');

/** Such as "a wall north". */
export function barriersOf(words: Pick<BoardWords, 'grid' | 'barrierAt'>, cell: number): string[] {
  return SIDE_NAMES[words.grid.kind].flatMap((way, side) => {
    const barrier = words.barrierAt?.(cell, side);
    return barrier ? `${barrier} ${way}` : [];
  });
}

/** NO_CELL unless some square has that name. */
export function cellCalled(words: BoardWords, typed: string): number {
  const name = typed.trim().toLowerCase();
  return cellsOf(words.grid).find((cell) => words.squareAt(cell)?.name === name) ?? NO_CELL;
}

export function whatIsOn(words: BoardWords, cell: number): string[] {
  const square = words.squareAt(cell);
  if (!square) return [NO_SQUARE];
  const { name, ground, things = [], remarks = [] } = square;
  return [
    `${name}: ${[ground, ...barriersOf(words, cell)].join(', ')}.`,
    ...things.map((thing) => `${withFacts(thing)}.`),
    ...remarks,
  ];
}

/** A sentence for each neighbour, clockwise from north. */
export function whatIsAround(words: BoardWords, cell: number): string[] {
  const { grid } = words;
  const sides = SIDE_NAMES[grid.kind].map((way, side) => ({
    way,
    next: neighbourOf(grid, cell, side),
    barrier: words.barrierAt?.(cell, side),
  }));
  const corners = (words.hasDiagonals ? CORNERS : []).map(({ way, across, down }) => ({
    way,
    next: cellAt(grid, columnOf(grid, cell) + across, rowOf(grid, cell) + down),
    barrier: undefined,
  }));
  return [...sides, ...corners]
    .sort((a, b) => COMPASS.indexOf(a.way) - COMPASS.indexOf(b.way))
    .flatMap(({ way, next, barrier }) => {
      const square = next === NO_CELL ? undefined : words.squareAt(next);
      if (!square) return [];
      return `${capitalised(way)}${barrier ? `, behind ${barrier}` : ''}, ${square.name}: ${inBrief(square)}.`;
    });
}

/** All that is on the board under its headings, with like things together, and last the kinds of ground. */
export function whereEverythingIs(words: BoardWords): { heading: string; placings: Placing[] }[] {
  const squares = cellsOf(words.grid).flatMap((cell) => {
    const square = words.squareAt(cell);
    return square ? { ...square, cell } : [];
  });
  const things = squares
    .flatMap(({ cell, things = [] }) => things.map((thing) => ({ ...thing, cell, text: withFacts(thing) })))
    .sort((a, b) => a.heading.localeCompare(b.heading));
  const grounds = squares.map(({ cell, ground }) => ({ cell, heading: 'Ground', text: capitalised(ground) }));
  return [...groupedBy([...things, ...grounds], ({ heading }) => heading)].map(([heading, all]) => ({
    heading,
    placings: [...groupedBy(all, ({ text }) => text)]
      .map(([text, alike]) => ({ text, cells: [...new Set(alike.map(({ cell }) => cell))] }))
      .sort((a, b) => a.text.localeCompare(b.text, 'en', { numeric: true })),
  }));
}

/** A line for each row, from west to east, with runs of like squares together. */
export function rowByRow(words: BoardWords): string[] {
  const { grid } = words;
  return [...groupedBy(cellsOf(grid), (cell) => rowOf(grid, cell)).values()].flatMap((cells) => {
    const runs: { text: string | undefined; names: string[] }[] = [];
    for (const cell of cells) {
      const square = words.squareAt(cell);
      const text = square && [inBrief(square), ...barriersOf(words, cell)].join(', ');
      if (runs.length === 0 || runs.at(-1)!.text !== text) runs.push({ text, names: [] });
      if (square) runs.at(-1)!.names.push(square.name);
    }
    const told = runs
      .filter(({ names }) => names.length > 0)
      .map(({ text, names }) => `${names[0]}${names.length > 1 ? ` to ${names.at(-1)}` : ''}: ${text}.`);
    return told.length > 0 ? told.join(' ') : [];
  });
}

export function sizeOf({ kind, width, height }: Grid): string {
  return `${count(width, 'column')} and ${count(height, 'row')} of ${kind === 'hex' ? 'hexes' : 'squares'}`;
}
