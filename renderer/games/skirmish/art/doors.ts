// A door is drawn about its middle, in a wall that runs from west to east, and hinged on the west.
import { box, mix, oval, polygon } from '../../../board/art/brush';
import { type Chance, jitter } from '../../../board/art/noise';
import { DARK, type Pen } from '../../../board/art/pen';
import { middleOfSquare, type Site, type Square } from './site';

const OAK = '#c27d38';
const IRON = '#3a3438';
const JAMB = '#d9cdb4';

export interface Hanging {
  /** 1 in a wall that runs from north to south. */
  quarters: number;
  /** It is hinged at the other end, as the second leaf of a double door is. */
  isMirrored: boolean;
  /** Another door meets it in the middle, with no jamb between. */
  isDouble: boolean;
}

export function hangingOf(site: Site, square: Square): Hanging {
  const holds = (side: number): number => {
    const next = site.beside(square, side);
    return site.isWall(next) ? 2 : site.isDoorway(next) ? 1 : 0;
  };
  // A door in the outer wall has wall behind it too, so both ends count for more than one.
  const [across, down] = [0, 1].map(
    (side) => 4 * Math.min(holds(side), holds(side + 2)) + holds(side) + holds(side + 2),
  );
  const quarters = down > across ? 1 : 0;
  const [after, before] = [quarters, quarters + 2].map((side) => site.isDoorway(site.beside(square, side)));
  return { quarters, isMirrored: before && !after, isDouble: before || after };
}

function paintShut(pen: Pen, chance: Chance, end: number, dents: number): void {
  const length = end + 42;
  pen.wash(box(-46, -35, length + 4, 72, 6), '#140e0b55');
  pen.solid(box(-42, -27, length, 54, 2), mix(OAK, DARK, 0.5), 2);
  for (let plank = 0; plank < 5; plank++)
    pen.solid(
      box(-41.3 + (plank * length) / 5, -26, length / 5 - 1.4, 52, 1.5),
      mix(OAK, '#8a5222', chance() * 0.7),
    );
  for (const y of [-16, 16]) {
    pen.bold(new Path2D(`M-42 ${y - 4}h${length - 22}l7 4l-7 4H-42z`), IRON);
    for (const x of [-33, -13, 7]) pen.wash(oval(x, y, 1.7), '#cfc8c0');
  }
  pen.shade(oval(end - 14, 0, 6), DARK, 6);
  pen.line(oval(end - 14, 0, 6), '#ffdc7a', 3);
  for (let dent = 0; dent < Math.min(dents, 4); dent++)
    pen.bold(new Path2D(`M${-30 + dent * 15}-24l9 15l-4 5l8 26l-15-25l4-6z`), '#fff0cf', 1.4);
}

function paintOpen(pen: Pen, dents: number): void {
  pen.line(new Path2D('M-24 43Q32 38 38-24'), '#140e0b99', 2.2, [5, 7]);
  pen.wash(box(-40, -26, 22, 74, 4), '#140e0b44');
  pen.solid(box(-41, -27, 15, 73, 2), OAK, 2);
  for (const y of [-14, 28]) pen.bold(box(-41, y, 15, 6), IRON);
  if (dents > 0) pen.bold(new Path2D('M-41 2l15 5l-15 9z'), '#fff0cf', 1.2);
}

function paintSplinters(pen: Pen, chance: Chance): void {
  pen.solid(new Path2D('M-42-26h15l-7 9l9 8l-11 6l6 12l-8 5l4 12h-8z'), OAK, 1.8);
  for (const [x, y] of [
    [-4, -24],
    [18, -4],
    [-6, 10],
    [14, 28],
  ]) {
    pen.at({ x, y }, jitter(chance, 0.8), () => {
      const shard = [
        [-17, -5],
        [12, -5],
        [18, -1],
        [11, 1],
        [16, 5],
        [-19, 5],
        [-14, 0],
      ];
      pen.solid(
        polygon(shard.map(([across, down]) => ({ x: across, y: down }))),
        mix(OAK, DARK, chance() * 0.3),
        1.5,
      );
    });
  }
}

export function paintDoor(pen: Pen, site: Site, square: Square): void {
  const { quarters, isMirrored, isDouble } = hangingOf(site, square);
  const [terrain, chance] = [site.terrainOf(square), site.chanceOf(square, 6)];
  const dents = site.scenery.dents?.find(({ cell }) => cell === square.cell)?.injuries ?? 0;
  pen.at(middleOfSquare(square), quarters, () => {
    if (isMirrored) pen.context.scale(-1, 1);
    pen.wash(box(-50, -27, 100, 54), '#fff3d62a');
    pen.line(new Path2D('M-48-27H48M-48 27H48'), '#140e0b55', 1.4);
    if (terrain === 'closed-door') paintShut(pen, chance, isDouble ? 49 : 42, dents);
    else if (terrain === 'open-door') paintOpen(pen, dents);
    else paintSplinters(pen, chance);
    for (const x of isDouble ? [-52] : [-52, 41]) pen.solid(box(x, -35, 11, 70, 3), JAMB, 1.8);
  });
}
