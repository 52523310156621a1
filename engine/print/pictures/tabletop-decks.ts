// Cards as Tabletop Simulator takes them: sheets of faces, and decks that point into those.
import type { Cutout, Face } from '../components';
import { INCH, POKER, type Size } from '../sizes';
import { type Picture, pictureOf, pixelsIn } from './picture';
import { type CustomDeck, type Heap, tableObject } from './tabletop-objects';

/** In pixels, as the makers advise. */
export const LONGEST_SIDE = 4096;
export const FULL_DPI = 300;
/** A sheet takes fewer cards sooner than make their small text coarser than this. */
const LEAST_DPI = 200;
const GRID = { columns: 10, rows: 7, least: 2 };
/** The last slot of a full sheet stands for hidden cards. */
const MOST_CARDS = 69;

/** Where the pictures of one export are gathered. */
export interface Album {
  /** A free file name. */
  name(id: string): string;
  /** Returns the picture's address. */
  add(picture: Picture): string;
  nextSheetNumber(): number;
}

/** The cards are of one group and one size. */
export function deckOf(cards: readonly Cutout[], album: Album): Heap {
  const { group, front: size, hasPlainBack = false } = cards[0];
  const backOf = ({ front, back = front }: Cutout): Face => back;
  const UniqueBack = new Set(cards.map((card) => JSON.stringify(backOf(card)))).size > 1;
  const sharedBack = UniqueBack
    ? undefined
    : album.add(pictureOf(album.name(`${group}/back`), backOf(cards[0]), 0, FULL_DPI));
  const isFaceDown = hasPlainBack && !UniqueBack && (cards.length > 1 || cards[0].count > 1);
  const placing = { scale: size.height / POKER.height, isFaceDown };
  const most = largestGrid(size);
  const capacity = Math.min(MOST_CARDS, most.columns * most.rows);

  const sheets: Record<number, CustomDeck> = {};
  const contained = Array.from({ length: Math.ceil(cards.length / capacity) }).flatMap((_, index) => {
    const some = cards.slice(index * capacity, (index + 1) * capacity);
    const grid = gridFor(some.length, size, most);
    const sheet = (side: string, faces: Face[]): string =>
      album.add(sheetOf(album.name(`${group}/${side}-${index + 1}`), faces, grid));
    const number = album.nextSheetNumber();
    sheets[number] = {
      FaceURL: sheet(
        'faces',
        some.map(({ front }) => front),
      ),
      BackURL: sharedBack ?? sheet('backs', some.map(backOf)),
      NumWidth: grid.columns,
      NumHeight: grid.rows,
      BackIsHidden: true,
      UniqueBack,
    };
    return some.flatMap(({ name, count }, slot) =>
      Array.from({ length: count }, () => ({
        ...tableObject('Card', name, group, placing),
        CardID: number * 100 + slot,
        SidewaysCard: false,
        CustomDeck: { [number]: sheets[number] },
      })),
    );
  });

  const deck = {
    ...tableObject('DeckCustom', group, '', placing),
    SidewaysCard: false,
    DeckIDs: contained.map(({ CardID }) => CardID),
    CustomDeck: sheets,
    ContainedObjects: contained,
  };
  return {
    width: size.width / INCH,
    height: size.height / INCH,
    objects: [contained.length === 1 ? { ...contained[0], Name: 'CardCustom' } : deck],
  };
}

interface Grid {
  columns: number;
  rows: number;
}

function largestGrid({ width, height }: Size): Grid {
  const fitting = (length: number, most: number): number =>
    Math.max(GRID.least, Math.min(most, Math.floor(LONGEST_SIDE / pixelsIn(length, LEAST_DPI))));
  return { columns: fitting(width, GRID.columns), rows: fitting(height, GRID.rows) };
}

function dpiOf({ columns, rows }: Grid, { width, height }: Size): number {
  const fitting = (count: number, length: number): number =>
    (Math.floor(LONGEST_SIDE / count) * INCH) / length;
  return Math.floor(Math.min(FULL_DPI, fitting(columns, width), fitting(rows, height)));
}

/** The sharpest grid that holds so many cards, and of those the one with the fewest empty slots. */
function gridFor(count: number, size: Size, most: Grid): Grid {
  return Array.from({ length: most.columns - GRID.least + 1 }, (_, index) => GRID.least + index)
    .map((columns) => ({ columns, rows: Math.max(GRID.least, Math.ceil(count / columns)) }))
    .filter(({ rows }) => rows <= most.rows)
    .sort((a, b) => dpiOf(b, size) - dpiOf(a, size) || a.columns * a.rows - b.columns * b.rows)[0];
}

function sheetOf(file: string, faces: Face[], grid: Grid): Picture {
  const dpi = dpiOf(grid, faces[0]);
  const { width, height } = pictureOf(file, faces[0], 0, dpi);
  const stamps = faces.map((face, slot) => ({
    face,
    bleed: 0,
    x: (slot % grid.columns) * width,
    y: Math.floor(slot / grid.columns) * height,
    width,
    height,
  }));
  return { file, dpi, width: width * grid.columns, height: height * grid.rows, stamps };
}
