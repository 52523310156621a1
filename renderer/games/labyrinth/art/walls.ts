// What stands on the edges of squares. Each piece is drawn about its middle, running from north to south.
import { NO_CELL } from '../../../../engine/core/grid';
import { edgeOf, opposite, type Plan, SIDES, SQUARES } from '../../../../engine/labyrinth/rooms/plan';
import type { Edge } from '../../../../engine/labyrinth/rooms/terrain';
import type { Mark } from '../../../../engine/labyrinth/state';
import { box, mix, oval } from '../../../board/art/brush';
import { type Chance, chanceAt, jitter } from '../../../board/art/noise';
import { DARK, paintStone, paintTorch, type Pen } from '../../../board/art/pen';
import { distanceBetween } from '../../../board/geometry';
import { CELL_SIZE, type Point } from '../../../board/scene';
import { HALF, middleOfEdge, ROOM_CENTRE, ROOM_WIDTH, squareBeyond, STEPS } from './squares';

/** An edge, or what play has made of it. */
export type EdgeLook = Edge | Extract<Mark, { side: number }>['kind'];

export interface Span {
  look: EdgeLook;
  middle: Point;
  side: number;
}

const THICKNESS = 16;
/** A room's outer walls stand wholly inside it. */
const SET_BACK = 9;
const MASONRY = '#f3e8cf';
const IRON = '#f08a3c';
const END = HALF + THICKNESS / 2;

/** How far to either side of its middle each look has no stone. */
const GAPS: Record<EdgeLook, number> = {
  wall: 0,
  slit: 13,
  'broken-wall': 35,
  gate: 42,
  'open-gate': 42,
  'broken-gate': 42,
  open: END,
};

export function spansOf({ edges }: Plan, marks: readonly Mark[]): Span[] {
  return SQUARES.flatMap((square) =>
    SIDES.flatMap((side): Span[] => {
      const beyond = squareBeyond(square, side);
      const edge = edges[edgeOf(square, side)];
      if (edge === 'open' || (beyond !== NO_CELL && side > 1)) return [];
      const mark = marks.findLast(
        (each): each is Extract<Mark, { side: number }> =>
          'side' in each &&
          ((each.square === square && each.side === side) ||
            (each.square === beyond && each.side === opposite(side))),
      );
      const { x, y } = middleOfEdge(square, side);
      const back = beyond === NO_CELL ? SET_BACK : 0;
      const middle = { x: x - STEPS[side].x * back, y: y - STEPS[side].y * back };
      return [{ look: mark?.kind ?? edge, middle, side }];
    }),
  );
}

/** All the stone is one shape, so that walls which meet have no seam. */
function stoneworkOf(spans: readonly Span[]): Path2D {
  const path = new Path2D();
  for (const { look, middle, side } of spans) {
    const length = END - GAPS[look];
    for (const from of length > 0 ? [-END, GAPS[look]] : []) {
      if (side % 2 === 0) path.rect(middle.x - THICKNESS / 2, middle.y + from, THICKNESS, length);
      else path.rect(middle.x + from, middle.y - THICKNESS / 2, length, THICKNESS);
    }
  }
  return path;
}

export function paintWalls(pen: Pen, spans: readonly Span[], seed: number): void {
  const stone = stoneworkOf(spans);
  for (const width of [38, 32, 26, 21, 16, 12]) pen.shade(stone, '#140e0b18', width);
  for (const { look, middle, side } of spans)
    pen.at(middle, side, () => FITTINGS[look]?.(pen, chanceAt(seed, middle.x, middle.y)));
  if (pen.isSparing) return pen.bold(stone, '#6a625a', 1.2);
  pen.solid(stone, MASONRY, 3.6);
  for (const { look, middle, side } of spans)
    if (look === 'wall') pen.at(middle, side, () => paintCourses(pen, chanceAt(seed, middle.x, middle.y)));
}

function paintCourses(pen: Pen, chance: Chance): void {
  const joints = [
    -HALF + THICKNESS / 2,
    -14 + jitter(chance, 5),
    14 + jitter(chance, 5),
    HALF - THICKNESS / 2,
  ];
  joints.forEach((y, index) => {
    if (index > 0) {
      const block = box(-THICKNESS / 2, joints[index - 1], THICKNESS, y - joints[index - 1]);
      pen.wash(block, mix(MASONRY, '#a8946e', chance() * 0.5));
    }
  });
  for (const y of joints) pen.wash(box(-THICKNESS / 2, y - 0.7, THICKNESS, 1.4), '#5a4a38b0');
}

/** Two, far apart, where walls end or meet. They stay put when a wall is broken. */
export function paintTorches(pen: Pen, spans: readonly Span[], seed: number): void {
  if (pen.isSparing) return;
  const posts = spans
    .filter(({ look }) => !look.endsWith('gate'))
    .filter(({ middle, side }) => Math.abs((side % 2 ? middle.y : middle.x) - ROOM_CENTRE.x) < 2 * CELL_SIZE)
    .map(({ middle: { x, y }, side }) => (side % 2 ? { x: x + HALF, y } : { x, y: y + HALF }))
    .filter(({ x, y }) => Math.max(x, y) < ROOM_WIDTH);
  const first = posts[Math.floor(chanceAt(seed)() * posts.length)];
  const second = posts.findLast((post) => distanceBetween(post, first) > 2 * CELL_SIZE);
  for (const post of [first, second]) {
    if (!post) continue;
    pen.at(post, 0, () => paintTorch(pen));
  }
}

const BARS = [-30, -15, 0, 15, 30];

function paintSockets(pen: Pen): void {
  for (const y of BARS) pen.bold(oval(0, y, 2.8), DARK);
}

const FITTINGS: Partial<Record<EdgeLook, (pen: Pen, chance: Chance) => void>> = {
  gate(pen) {
    const grille = box(-3, -42, 6, 84);
    for (const y of BARS) grille.addPath(new Path2D(`M-13 ${y}l4-3.4h18l4 3.4l-4 3.4h-18z`));
    pen.wash(box(-12, -42, 24, 84), '#140e0bd0');
    pen.bold(grille, IRON, pen.isSparing ? 1 : 2.2);
  },
  'open-gate'(pen) {
    paintSockets(pen);
    for (const y of [-37, 37]) pen.bold(box(-13, y - 4, 26, 8, 3), IRON, 2);
  },
  'broken-gate'(pen) {
    const stumps = new Path2D('M0-42v11l13 9M-9-33l-9 7M0 42v-11l-14-8M9 33l10-6M12-3l13 8M-13 2l-12-9');
    pen.shade(stumps, DARK, 8.5);
    pen.line(stumps, '#c4652a', 4.5);
  },
  slit(pen) {
    pen.bold(box(-THICKNESS / 2, -14, THICKNESS, 28), pen.isSparing ? '#ffffff' : DARK, 1);
    pen.bold(new Path2D('M-19 0l9-8v5.5h20v-5.5l9 8l-9 8v-5.5h-20v5.5z'), '#8fe0ff', 1.8);
  },
  'broken-wall'(pen, chance) {
    for (let stone = 0; stone < 8; stone++) {
      const y = (stone % 2 ? 1 : -1) * (32 - stone * 3.2);
      paintStone(pen, chance, { x: jitter(chance, 6 + stone * 2), y }, 7.5 - stone * 0.6, MASONRY);
    }
  },
};
