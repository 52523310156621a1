// Pictures for a print shop: one for each face, and a list of how many to print.
import { warning } from '../../core/problems';
import { writeCsv } from '../../import/sheets/csv';
import { guarded } from '../../import/sheets/guard';
import type { Cutout, Face } from '../components';
import { INCH, MILLIMETRE, type Size } from '../sizes';
import {
  fileNamer,
  type Picture,
  pictureOf,
  picturesOfBoard,
  type PictureSet,
  type SizedBoard,
} from './picture';

const DPI = 300;
/** In pixels. Many programs open nothing larger. */
const LONGEST_SIDE = 16384;
const COLUMNS = ['id', 'name', 'group', 'shape', 'count', 'front', 'back', 'width (mm)', 'height (mm)'];

const millimetres = ({ width, height }: Size): string[] =>
  [width, height].map((length) => String(Number((length / MILLIMETRE).toFixed(2))));

export function printShopSet(
  cutouts: readonly Cutout[],
  boards: readonly SizedBoard[],
  bleed: number,
): PictureSet {
  const name = fileNamer();
  const pictures: Picture[] = [];
  const add = (id: string, face: Face): string => {
    pictures.push(pictureOf(name(id), face, bleed, DPI));
    return pictures[pictures.length - 1].file;
  };
  const backs = new Map<string, string>();
  // A back is named after its card if the first to have it is also the last, and else after its deck.
  const lastUsers = new Map(cutouts.map(({ id, back }) => [JSON.stringify(back), id]));
  const backOf = ({ id, group, front, back }: Cutout, frontFile: string): string => {
    if (!back) return '';
    const key = JSON.stringify(back);
    if (key === JSON.stringify(front)) return frontFile;
    if (!backs.has(key))
      backs.set(key, add(lastUsers.get(key) === id ? `${id}/back` : `backs/${group}`, back));
    return backs.get(key)!;
  };
  const rows = cutouts.map((cutout) => {
    const { id, group, shape, count, front } = cutout;
    const file = add(id, front);
    return [
      ...[id, cutout.name, group].map(guarded),
      shape,
      String(count),
      file,
      backOf(cutout, file),
      ...millimetres(front),
    ];
  });

  const warnings = boards.flatMap((face) => {
    const { board } = face.content;
    const parts = picturesOfBoard(face, { bleed, dpi: DPI, longest: LONGEST_SIDE }, name);
    pictures.push(...parts);
    for (const { file, stamps } of parts) {
      const size = parts.length > 1 ? stamps[0].face : face;
      rows.push([
        ...[board.id, board.name].map(guarded),
        'Maps',
        'board',
        '1',
        file,
        '',
        ...millimetres(size),
      ]);
    }
    if (parts.length === 1) return [];
    const inches = [face.width, face.height].map((length) => Math.round(length / INCH)).join(' × ');
    const message = `“${board.name}” measures ${inches} inches, which is too large for one picture at ${DPI} dpi (${LONGEST_SIDE} pixels a side). It is written as ${parts.length} pictures that lie edge to edge.`;
    return warning('picture-divided', board.path ?? '', message);
  });

  const text = writeCsv([COLUMNS, ...rows]);
  return { pictures, texts: [{ file: 'counts.csv', text }], warnings };
}
