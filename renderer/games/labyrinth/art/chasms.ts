// What one can fall into.
import { box, mix, oval, polygon, polyline } from '../../../board/art/brush';
import { type Chance, jitter } from '../../../board/art/noise';
import { CENTRE, DARK, paintStone, type Pen } from '../../../board/art/pen';
import { polar } from '../../../board/geometry';
import { CELL_SIZE, type Point } from '../../../board/scene';
import { HALF, middleOfSquare, sidesJoining, STEPS } from './squares';

/** A square shaft with spikes at the bottom, about (0, 0). */
export function paintPit(pen: Pen): void {
  pen.solid(box(-37, -37, 74, 74, 3), '#33271f', 3, '#c9b896');
  pen.solid(box(-29, -29, 58, 58), '#0a0706');
  pen.line(new Path2D('M-37-37l8 8M37-37l-8 8M37 37l-8-8M-37 37l8-8'), DARK, 1.6);
  const spikes = new Path2D();
  for (const x of [-18, 0, 18]) {
    for (const y of [-18, 0, 18]) {
      const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((corner) => polar(corner / 8, corner % 2 ? 2.4 : 7.5));
      polygon(
        corners.map((corner) => ({ x: x + corner.x, y: y + corner.y })),
        spikes,
      );
    }
  }
  pen.bold(spikes, pen.isSparing ? DARK : '#aeb4bb');
}

/** A ragged strip from one point to the next square. */
function gash(chance: Chance, from: Point, step: Point, reach: number): Point[] {
  const bank = (sign: number): Point[] =>
    [0, 0.2, 0.35, 0.5, 0.65, 0.8, 1].map((share, index) => {
      const out = sign * reach * (index % 2 ? 1 : 0.78) * (1 + jitter(chance, 0.12));
      const along = share * CELL_SIZE;
      return { x: from.x + step.x * along - step.y * out, y: from.y + step.y * along + step.x * out };
    });
  return [...bank(-1), ...bank(1).reverse()];
}

function torn(chance: Chance, { x, y }: Point, reach: number): Point[] {
  return Array.from({ length: 16 }, (_, corner) => {
    const length = reach * [1.02, 0.84, 1.3, 0.84][corner % 4] * (1 + jitter(chance, 0.1));
    const tip = polar((corner + jitter(chance, 0.25)) / 16, length);
    return { x: x + tip.x, y: y + tip.y };
  });
}

/** One ragged cleft through all its squares, in ledges that fall away into the dark. */
export function paintRift(pen: Pen, chance: Chance, squares: readonly number[]): void {
  const ledges = [
    { reach: 42, colour: '#4b3a3c' },
    { reach: 32, colour: '#261b2c' },
    { reach: 21, colour: '#07050d' },
  ];
  for (const { reach, colour } of ledges) {
    const cleft = new Path2D();
    for (const square of squares) {
      const middle = middleOfSquare(square);
      polygon(torn(chance, middle, reach), cleft);
      for (const side of sidesJoining(square, squares).filter((each) => each < 2))
        polygon(gash(chance, middle, STEPS[side], reach), cleft);
    }
    pen.solid(cleft, colour, reach > 40 ? 2 : 0);
  }
  for (const square of squares) pen.glow(middleOfSquare(square), 0, 26, '#6a4bd0', 0.3);
}

/** Stones that have come down, on a floor that they have cracked, about (0, 0). */
export function paintFallingRocks(pen: Pen, chance: Chance): void {
  const patch = box(-HALF + 6, -HALF + 6, CELL_SIZE - 12, CELL_SIZE - 12, 6);
  pen.solid(patch, '#3d2a20');
  pen.line(patch, '#e8a33c', 4, [9, 9.6]);
  for (let crack = 0; crack < 7; crack++) {
    const turn = (crack + chance()) / 7;
    pen.line(polyline([8, 22, 38].map((reach) => polar(turn + jitter(chance, 0.03), reach))), DARK, 1.6);
  }
  const start = chance();
  [17, 13, 11].forEach((radius, index) => {
    paintStone(pen, chance, polar(start + index / 3, 21), radius, '#c3b19a');
    paintStone(pen, chance, polar(start + (index + 0.5) / 3, 30), 5, '#a8957e');
  });
}

/** The square in the middle of the labyrinth where the Grail lies, about (0, 0). */
export function paintWell(pen: Pen): void {
  pen.solid(box(-HALF, -HALF, CELL_SIZE, CELL_SIZE), '#2a211b');
  pen.solid(oval(0, 0, 42), '#c9b896', 2);
  for (let joint = 0; joint < 12; joint++)
    pen.line(polyline([polar(joint / 12, 30), polar(joint / 12, 42)]), '#5a4a38', 1.6);
  pen.solid(oval(0, 0, 31), mix('#dcab4a', DARK, 0.72), 1.5);
  pen.glow(CENTRE, 2, 34, '#ffdf8a', 0.9);
}
