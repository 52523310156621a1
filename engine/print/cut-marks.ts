import type { Axis } from './artwork';
import type { Line } from './pages';
import type { Box } from './sizes';

const LONGEST = 12;
const SHORTEST = 3;
/** Between a mark and the ink that it points at. */
const CLEARANCE = 1.5;

type Span = [from: number, to: number];

function edgesOf(boxes: readonly Box[], axis: Axis): number[] {
  const edges = boxes.flatMap((box) => [box[axis], box[axis] + (axis === 'x' ? box.width : box.height)]);
  return edges.sort((a, b) => a - b).filter((edge, index) => index === 0 || edge - edges[index - 1] > 0.01);
}

/** How far from a trim edge its mark begins and ends. Short of room it lies in the bleed, which is cut away. */
function reachOf(room: number, bleed: number): Span | null {
  const end = Math.min(room, bleed + CLEARANCE + LONGEST);
  const start = Math.max(CLEARANCE, Math.min(bleed + CLEARANCE, end - SHORTEST));
  return end - start >= SHORTEST - 0.01 ? [start, end] : null;
}

/** Where each cut is marked along its length. `crossings` are the cuts that cross it. */
function spansAlong(crossings: number[], [from, to]: Span, bleed: number): Span[] {
  const [first, last] = [crossings[0], crossings.at(-1)!];
  const [before, after] = [reachOf(first - from, bleed), reachOf(to - last, bleed)];
  if (before && after) {
    return [
      [first - before[1], first - before[0]],
      [last + after[0], last + after[1]],
    ];
  }
  // The pieces reach the margins, so the marks lie on the cut itself, at their corners.
  return crossings.map((at) => [Math.max(first, at - 2 * SHORTEST), Math.min(last, at + 2 * SHORTEST)]);
}

/** Marks both ends of every cut through a grid of trim boxes, without leaving the room. */
export function cutMarks(boxes: readonly Box[], bleed: number, room: Box): Line[] {
  const [xs, ys] = [edgesOf(boxes, 'x'), edgesOf(boxes, 'y')];
  const down = spansAlong(ys, [room.y, room.y + room.height], bleed);
  const across = spansAlong(xs, [room.x, room.x + room.width], bleed);
  return [
    ...xs.flatMap((x) => down.map(([from, to]): Line => ({ from: [x, from], to: [x, to], style: 'cut' }))),
    ...ys.flatMap((y) => across.map(([from, to]): Line => ({ from: [from, y], to: [to, y], style: 'cut' }))),
  ];
}
