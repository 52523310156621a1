// What is built in a room. Each is drawn about (0, 0).
import type { Twin } from '../../../../engine/generated/labyrinth';
import { box, mix, oval, polygon, polyline } from '../../../board/art/brush';
import { IVORY } from '../../../board/art/lettering';
import { type Chance, jitter } from '../../../board/art/noise';
import { BRASS, CENTRE, DARK, paintSign, paintStone, type Pen, regular } from '../../../board/art/pen';
import { FULL_TURN, polar } from '../../../board/geometry';
import { LIVERIES, type Livery } from '../looks';

const MARBLE = '#ddd0b4';
const BOOKS = ['#b23a30', '#2f6aa8', '#d9a93f', '#3b8552', '#e7dab8', '#7a4a9c'];

export function cogOutline(teeth: number, root: number, tip: number): Path2D {
  const profile = [-0.3, -0.17, 0.17, 0.3];
  return polygon(
    Array.from({ length: teeth * 4 }, (_, index) =>
      polar((Math.floor(index / 4) + profile[index % 4]) / teeth, [root, tip, tip, root][index % 4]),
    ),
  );
}

/** Two arrows that chase each other clockwise. */
function arrowRing(radius: number, width: number): Path2D {
  const path = new Path2D();
  for (const start of [0.54, 0.04]) {
    const [neck, tip] = [start + 0.28, start + 0.42];
    const arrow = new Path2D();
    arrow.arc(0, 0, radius + width / 2, start * FULL_TURN, neck * FULL_TURN);
    for (const { x, y } of [
      polar(neck, radius + width * 1.7),
      polar(tip, radius),
      polar(neck, radius - width * 1.5),
    ])
      arrow.lineTo(x, y);
    arrow.arc(0, 0, radius - width / 2, neck * FULL_TURN, start * FULL_TURN, true);
    arrow.closePath();
    path.addPath(arrow);
  }
  return path;
}

export function paintGear(pen: Pen, number: number, turns: Twin): void {
  pen.context.scale(0.92, 0.92);
  pen.glow(CENTRE, 34, 58, DARK, 0.7);
  pen.solid(cogOutline(12, 40, 47.5), BRASS.plain, 1.8);
  pen.wash(oval(0, 0, 37), BRASS.bright);
  pen.shade(oval(0, 0, 37.5), BRASS.dull, 1.4);
  pen.at(CENTRE, 0, () => {
    if (turns === 'counter-clockwise') pen.context.scale(-1, 1);
    pen.bold(arrowRing(28, 7.5), turns === 'clockwise' ? '#8f1d14' : '#123f78');
  });
  pen.write(String(number), CENTRE, number > 99 ? 23 : number > 9 ? 33 : 42, DARK);
}

/** The gear's number again, for when somebody stands on it. */
export function paintNumberPlate(pen: Pen, number: number): void {
  pen.solid(oval(0, 0, 16), BRASS.bright, 2);
  pen.write(String(number), CENTRE, number > 99 ? 16 : number > 9 ? 23 : 28, DARK);
}

/** From west to east. */
export function paintSmallBridge(pen: Pen, chance: Chance): void {
  pen.wash(box(-50, -31, 100, 62), '#140e0b55');
  for (let plank = 0; plank < 7; plank++) {
    const reach = 25 + jitter(chance, 2);
    pen.solid(box(-49 + plank * 14.2, -reach, 12.4, 2 * reach, 2), mix('#c4935a', '#8a5a2e', chance()), 1.2);
  }
  const ropes = new Path2D('M-48-22Q0-16 48-22M-48 22Q0 16 48 22');
  pen.shade(ropes, DARK, 5);
  pen.line(ropes, '#ecd9a8', 2.6);
}

export function paintBrokenBridge(pen: Pen): void {
  for (const quarters of [0, 2]) {
    pen.at(CENTRE, quarters, () => {
      pen.solid(
        new Path2D('M-49-25h12v50h-12zM-35-25h11l-3 13l-4-4l-4 9zM-35 25h11l-5-14l-6 4z'),
        '#a5733f',
        1.2,
      );
    });
  }
}

/** From west to east. */
export function paintLargeBridge(pen: Pen, chance: Chance): void {
  pen.wash(box(-50, -46, 100, 92), '#140e0b66');
  pen.solid(box(-50, -38, 100, 76), '#5d5142');
  for (let course = 0; course < 4; course++) {
    const joint = course % 2 ? -9 : 9;
    for (const [top, bottom] of [
      [-28, joint],
      [joint, 28],
    ])
      pen.solid(
        box(-49 + course * 25, top + 1, 23, bottom - top - 2, 3),
        mix('#b5a68a', '#998a70', chance()),
      );
  }
  // The kerbs are low and dark, so as not to be taken for walls.
  for (const y of [-38, 30]) for (const x of [-49, -16, 17]) pen.solid(box(x, y, 32, 8, 2), '#7d705b', 1);
}

function paintPlinth(pen: Pen, outline: Path2D, colour: string): void {
  pen.glow(CENTRE, 34, 66, DARK, 0.85);
  pen.solid(outline, colour, 2.4);
}

export function paintPillar(pen: Pen): void {
  paintPlinth(pen, box(-39, -39, 78, 78, 4), mix(MARBLE, DARK, 0.3));
  pen.line(new Path2D('M-39-39L39 39M39-39L-39 39'), '#4a3e30', 2);
  pen.solid(oval(0, 0, 33), mix(MARBLE, DARK, 0.1), 2);
  pen.solid(box(-21, -21, 42, 42, 2), '#f3e9d2', 1.6, '#6d604a');
  pen.line(box(-12, -12, 24, 24), '#b5a68a', 2);
}

export function paintPedestal(pen: Pen, isEmptied: boolean): void {
  paintPlinth(pen, polygon(regular(8, 43, 1 / 16)), mix(MARBLE, DARK, 0.22));
  pen.solid(polygon(regular(8, 34, 1 / 16)), MARBLE, 1.2);
  if (isEmptied) {
    const shards = Array.from({ length: 14 }, (_, corner) => polar(corner / 14, corner % 2 ? 11 : 21));
    pen.solid(oval(0, 0, 25), '#a9c4c9', 1.5);
    pen.solid(polygon(shards), '#2e2823');
    return;
  }
  pen.solid(oval(0, 0, 26), '#35194a', 2, '#bfe6ee');
  pen.glow(CENTRE, 4, 30, '#ff7ae0', 0.7);
  pen.solid(new Path2D('M-4.5-19h9v11a13 13 0 1 1-9 0z'), '#ff9be6', 1.6, '#ffffff');
}

export function paintFountain(pen: Pen): void {
  const basin = (reach: number, radius: number): Path2D => {
    const path = oval(0, 0, radius);
    for (const { x, y } of regular(4, reach)) path.addPath(oval(x, y, radius));
    return path;
  };
  paintPlinth(pen, basin(18, 26), MARBLE);
  pen.solid(basin(18, 19), '#27b0b4', 1.4);
  pen.glow(CENTRE, 4, 36, '#d8fff4', 0.8);
  for (let jet = 0; jet < 8; jet++)
    pen.line(polyline([polar(jet / 8, 14), polar(jet / 8, jet % 2 ? 21 : 29)]), '#ffffff', 3);
  pen.solid(oval(0, 0, 8), MARBLE, 1.5);
}

export function paintLibrary(pen: Pen, chance: Chance, isEmptied: boolean): void {
  paintPlinth(pen, box(-41, -41, 82, 82, 3), '#7a4c26');
  for (const top of [-35, 3]) {
    pen.solid(box(-35, top, 70, 32), '#22140b');
    for (let book = 0; book < 7; book++) {
      const [height, colour] = [22 + chance() * 8, BOOKS[Math.floor(chance() * BOOKS.length)]];
      if (!isEmptied || book === (top < 0 ? 0 : 6))
        pen.solid(box(-34 + book * 9.8, top + 32 - height, 8.4, height, 1), colour);
    }
  }
  if (isEmptied) return;
  pen.at(CENTRE, -0.35, () => {
    pen.solid(box(-25, -7, 50, 14, 6), '#fff3d2', 1.8);
    pen.solid(box(-3, -7, 6, 14), '#b23a30');
  });
}

export function paintPentacle(pen: Pen, radius: number): void {
  const points = regular(5, radius * 0.86, -0.25);
  const figure = polygon([0, 2, 4, 1, 3].map((point) => points[point]));
  figure.addPath(oval(0, 0, radius * 0.87));
  figure.addPath(oval(0, 0, radius));
  pen.shade(figure, '#c56bff55', radius / 7);
  pen.line(figure, '#f6dcff', 1.6 + radius / 45);
}

export function paintRubble(pen: Pen, chance: Chance, livery: Livery): void {
  const colour = mix(LIVERIES[livery].bright, '#b5a68a', 0.45);
  pen.glow(CENTRE, 28, 52, DARK, 0.8);
  for (const centre of regular(7, 26, chance())) paintStone(pen, chance, centre, 14, colour);
  paintStone(pen, chance, CENTRE, 20, colour);
}

/** Marks an illusion as one, and as its maker's. */
export function paintGlamour(pen: Pen, livery: Livery): void {
  const { colour, bright } = LIVERIES[livery];
  const frame = box(-43, -43, 86, 86, 10);
  pen.shade(frame, colour, 9);
  pen.line(frame, bright, 4.5, [10, 10.4]);
  pen.bold(oval(0, 0, 15), colour, 2, IVORY);
  paintSign(pen, CENTRE, 10, livery, IVORY);
}
