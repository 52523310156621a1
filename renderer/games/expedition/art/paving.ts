// The road: a bed of earth that follows every join, and a stone on it for each tile.
import { drawAt, faded, fill, mix, oval, polyline, rounded, stroke } from '../../../board/art/brush';
import { Field } from '../../../board/art/field';
import { chanceAt, jitter, noise, type Chance } from '../../../board/art/noise';
import { between, grown } from '../../../board/geometry';
import { cellsIn, centreOf, cornersOf } from '../../../board/layout';
import { CELL_SIZE, type Point } from '../../../board/scene';
import { INK, sampleStep, type Patch } from './ink';

export const STONE_COLOURS = ['#fdf4dc', '#faefd2', '#f8eed6', '#fdf2d2', '#f6eacb'];
/** The stones of entries, targets and spawn tiles. */
export const DYED_STONES: Record<string, string> = {
  S: '#cfe6b4',
  T: '#4b3a7d',
  E: '#dfe0a4',
  M: '#f5cc92',
  H: '#efb0a0',
};

/** The cells whose drawing may reach into a patch. */
export function cellsNear({ plan, area }: Patch): number[] {
  return cellsIn(plan.roads.grid, grown(area, CELL_SIZE));
}

export function paintPaving(patch: Patch): void {
  const { context, plan, cellPixels } = patch;
  const tiles = cellsNear(patch).filter((cell) => plan.roads.isTile(cell));
  if (tiles.length === 0) return;
  paintBed(patch);
  if (cellPixels > 24) for (const cell of tiles) paintJoins(patch, cell);
  for (const cell of tiles) {
    const centre = centreOf(plan.roads.grid, cell);
    if (cellPixels > 14) {
      drawAt(context, centre, () => drawStone(patch, cell));
    } else {
      context.fillStyle = DYED_STONES[plan.roads.symbolOf(cell)] ?? STONE_COLOURS[0];
      context.fillRect(centre.x - 32, centre.y - 32, 64, 64);
    }
  }
}

function paintBed(patch: Patch): void {
  const { context, plan, area } = patch;
  const field = new Field(
    area,
    sampleStep(patch),
    (point) => (noise(plan.seed + 50, point.x / 30, point.y / 30) - 0.3) * 5 - plan.roads.distanceFrom(point),
  );
  const bed = field.above(0);
  stroke(context, bed, faded(INK, 0.12), 12);
  fill(context, bed, plan.theme.road);
  stroke(context, bed, faded(INK, 0.85), 2.2);
}

/** Small cobbles bridge the gap between each two stones that one can walk between. */
function paintJoins({ context, plan }: Patch, cell: number): void {
  const { roads, seed, theme } = plan;
  const centre = centreOf(roads.grid, cell);
  const cobbles = new Path2D();
  // Half of the directions: the neighbours draw the others.
  roads.headings.slice(0, roads.headings.length / 2).forEach(({ x, y }, direction) => {
    if (!roads.isJoined(cell, direction)) return;
    const chance = chanceAt(seed + 60, cell, direction);
    for (const across of roads.grid.kind === 'hex' ? [-9, 9] : [-18, 0, 18]) {
      const along = CELL_SIZE / 2 + jitter(chance, 1.5);
      const corners = [
        [-1, -1],
        [1, -1],
        [1, 1],
        [-1, 1],
      ].map(([forth, side]) => {
        const [u, v] = [along + forth * 8 + jitter(chance, 1.8), across + side * 7.5 + jitter(chance, 1.5)];
        return { x: centre.x + x * u - y * v, y: centre.y + 1.5 + y * u + x * v };
      });
      rounded(corners, 0.36, cobbles);
    }
  });
  fill(context, cobbles, mix(theme.road, STONE_COLOURS[0], 0.62));
  stroke(context, cobbles, faded(INK, 0.5), 1.2);
}

/** A cell's shape with its corners knocked off. */
export function hewnOutline(corners: Point[], chance: Chance): Point[] {
  return corners.flatMap((corner, index) =>
    [corners.at(index - 1)!, corners[(index + 1) % corners.length]].map((neighbour) => {
      const { x, y } = between(corner, neighbour, 0.08 + chance() * 0.17);
      return { x: x + jitter(chance, 1.7), y: y + jitter(chance, 1.7) };
    }),
  );
}

function drawStone({ context, plan, cellPixels }: Patch, cell: number): void {
  const { roads, seed } = plan;
  const chance = chanceAt(seed + 70, cell);
  const points = hewnOutline(cornersOf(roads.grid, roads.grid.kind === 'hex' ? 36.5 : 35), chance);
  const face = rounded(points, 0.3);
  const colour =
    DYED_STONES[roads.symbolOf(cell)] ?? STONE_COLOURS[Math.floor(chance() * STONE_COLOURS.length)];
  if (cellPixels <= 24) return fill(context, face, colour);
  drawAt(context, { x: 1, y: 3 }, () => {
    fill(context, face, mix(colour, '#5a3f22', 0.6));
    stroke(context, face, faded(INK, 0.8), 1.8);
  });
  context.translate(0, -1.5);
  fill(context, face, mix(colour, '#a5854f', 0.25));
  const lit = points.map(({ x, y }) => ({ x: x * 0.92 - 1.6, y: y * 0.92 - 1.9 }));
  fill(context, rounded(lit, 0.35), colour);
  stroke(context, face, faded(INK, 0.9), 1.8);
  const wear = wearOn(points, chance);
  stroke(context, wear, faded(INK, 0.3), 1.1);
}

/** A crack from the edge of some stones, and a few pits. */
function wearOn(outline: Point[], chance: Chance): Path2D {
  const wear = new Path2D();
  if (chance() < 0.45) {
    const start = outline[Math.floor(chance() * outline.length)];
    const bends = [0.84, 0.72, 0.58].map((share) => ({
      x: start.x * share + jitter(chance, 4),
      y: start.y * share + jitter(chance, 4),
    }));
    polyline([start, ...bends], wear);
  }
  for (let pit = 0; pit < 3; pit++)
    wear.addPath(oval(jitter(chance, 24), jitter(chance, 24), 0.4 + chance() * 0.6, 0.4));
  return wear;
}
