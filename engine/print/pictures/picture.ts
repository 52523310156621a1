// A picture file as faces at their places. Here lengths are pixels, and only a face's own size is in points.
import { firstFree } from '../../editing/ids';
import { type BoardCut, cutFrom } from '../boards/faces';
import type { Board, Face } from '../components';
import type { Problem } from '../../core/problems';
import { type Box, INCH, type Size } from '../sizes';

/** A face with its bleed, stretched over a box. */
export interface Stamp extends Box {
  face: Face;
  /** In points. */
  bleed: number;
}

export interface Picture extends Size {
  file: string;
  dpi: number;
  stamps: Stamp[];
}

/** All that one export writes. */
export interface PictureSet {
  pictures: Picture[];
  texts: { file: string; text: string }[];
  warnings: Problem[];
}

/** A board with its size at the scale of play. */
export type SizedBoard = Face<BoardCut>;

/** The design `collage`: what is captured at once. */
export interface Collage {
  stamps: Stamp[];
}

/** For the pixels of CSS. */
export const POINTS_A_PIXEL = 0.75;

export const pixelsIn = (points: number, dpi: number): number => Math.round((points * dpi) / INCH);

export function pictureOf(file: string, face: Face, bleed: number, dpi: number): Picture {
  const size = {
    width: pixelsIn(face.width + 2 * bleed, dpi),
    height: pixelsIn(face.height + 2 * bleed, dpi),
  };
  return { file, dpi, ...size, stamps: [{ face, bleed, x: 0, y: 0, ...size }] };
}

/** Equal boxes, none with a side over `longest`, in reading order. */
export function divided({ width, height }: Size, longest: number): (Box & { column: number; row: number })[] {
  const spans = (length: number): number[][] => {
    const count = Math.ceil(length / longest);
    const edge = (index: number): number => Math.round((length * index) / count);
    return Array.from({ length: count }, (_, index) => [edge(index), edge(index + 1) - edge(index)]);
  };
  return spans(height).flatMap(([y, down], row) =>
    spans(width).map(([x, across], column) => ({ x, y, width: across, height: down, column, row })),
  );
}

/** One picture of a board, or several that lie edge to edge if a side would be over `longest`. */
export function picturesOfBoard(
  { content, ...face }: SizedBoard,
  { bleed, dpi, longest }: { bleed: number; dpi: number; longest: number },
  name: (id: Board['id']) => string,
): (Picture & Box)[] {
  const whole = pictureOf('', { ...face, content }, bleed, dpi);
  const cut = { ...face, content: { ...content, x: -bleed, y: -bleed, dpi } };
  const boxes = divided(whole, longest);
  return boxes.map(({ column, row, ...box }) => ({
    ...box,
    file: name(content.board.id + (boxes.length > 1 ? `/row-${row + 1}-column-${column + 1}` : '')),
    dpi,
    stamps: [{ ...box, x: 0, y: 0, bleed: 0, face: cutFrom(cut, inPoints(box, dpi)) }],
  }));
}

/** What shows in a box of a picture, measured from that box. A board is cut down to it, so that no more is painted. */
export function stampsIn({ stamps, dpi }: Picture, box: Box): Stamp[] {
  return stamps.flatMap((stamp) => {
    const [x, y] = [stamp.x - box.x, stamp.y - box.y];
    if (x >= box.width || y >= box.height || x + stamp.width <= 0 || y + stamp.height <= 0) return [];
    if (stamp.face.design !== 'board-cut') return { ...stamp, x, y };
    const face = cutFrom(stamp.face as SizedBoard, inPoints({ ...box, x: -x, y: -y }, dpi));
    return { ...box, x: 0, y: 0, bleed: 0, face };
  });
}

function inPoints({ x, y, width, height }: Box, dpi: number): Box {
  const size = INCH / dpi;
  return { x: x * size, y: y * size, width: width * size, height: height * size };
}

const LONGEST_STEM = 120;
const DEVICE_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)$/;

/** Gives file names that every system takes, and never the same one twice: `champions/ann` becomes `champions_ann.png`. */
export function fileNamer(): (id: string) => string {
  const taken = new Set<string>();
  return (id) => {
    const words = id.toLowerCase().split('/');
    const plain = words
      .map((word) => word.replace(/[^a-z0-9]+/g, '-').replace(/^-|-$/g, '') || 'x')
      .join('_');
    const isTaken = (stem: string): boolean => taken.has(stem) || DEVICE_ON_WINDOWS.test(stem);
    const stem = firstFree(plain.slice(0, LONGEST_STEM), isTaken);
    taken.add(stem);
    return `${stem}.png`;
  };
}
