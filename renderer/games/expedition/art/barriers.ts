// What stands in the way: walls and perilous terrain.
import { NO_CELL, neighbourOf } from '../../../../engine/core/grid';
import { blend, box, drawAt, faded, fill, rounded, stroke, type Context } from '../../../board/art/brush';
import { boldFont, fillCentred } from '../../../board/art/lettering';
import { chanceAt } from '../../../board/art/noise';
import { centreOf, cornersOf } from '../../../board/layout';
import { CELL_SIZE } from '../../../board/scene';
import { INK, type Patch } from './ink';
import { cellsNear, hewnOutline } from './paving';

const BLACK = '#16110f';

export function paintBarriers(patch: Patch): void {
  const { context, plan } = patch;
  const { roads } = plan;
  const cells = cellsNear(patch);
  for (const cell of cells.filter((near) => roads.isPeril(near))) {
    drawAt(context, centreOf(roads.grid, cell), () => drawPeril(patch, cell));
  }
  for (const cell of cells) {
    roads.headings.forEach(({ x, y }, direction) => {
      // Of a wall's two cells, the later one draws it.
      const neighbour = roads.isWalled(cell, direction) ? neighbourOf(roads.grid, cell, direction) : NO_CELL;
      if (neighbour === NO_CELL || neighbour > cell) return;
      const centre = centreOf(roads.grid, cell);
      const middle = { x: centre.x + (x * CELL_SIZE) / 2, y: centre.y + (y * CELL_SIZE) / 2 };
      drawAt(context, middle, () => drawWall(context, Math.atan2(y, x), roads.grid.kind === 'hex' ? 31 : 44));
    });
  }
}

function drawPeril({ context, plan }: Patch, cell: number): void {
  const { roads, seed } = plan;
  roads.headings.forEach(({ x, y }, direction) => {
    if (roads.isJumpable(cell, direction)) drawJumpArrow(context, Math.atan2(y, x));
  });
  const points = hewnOutline(cornersOf(roads.grid, 31), chanceAt(seed + 80, cell));
  const block = rounded(points, 0.12);
  drawAt(context, { x: 2, y: 4 }, () => stroke(context, block, faded(INK, 0.3), 6));
  fill(context, block, blend(context.createLinearGradient(-20, -32, 14, 32), '#443b3a', '#201a19', BLACK));
  stroke(context, block, BLACK, 3);
  const bevel = points.map(({ x, y }) => ({ x: x * 0.87, y: y * 0.87 }));
  stroke(context, rounded(bevel, 0.12), '#ffffff38', 1.3);
  context.font = boldFont(58);
  context.fillStyle = '#ffffff';
  fillCentred(context, roads.symbolOf(cell), { x: 0, y: 0 });
}

/** Points from the block at a tile that a jump can land on. */
function drawJumpArrow(context: Context, angle: number): void {
  const arrow = new Path2D('M26 -4.5H43V-12L61 0L43 12V4.5H26Z');
  context.save();
  context.rotate(angle);
  stroke(context, arrow, '#f8eed0', 5);
  fill(context, arrow, BLACK);
  context.restore();
}

/** Red brick between two dark piers, across a way that runs at `angle`. */
function drawWall(context: Context, angle: number, reach: number): void {
  const bricks = box(-10, -reach, 20, reach * 2);
  drawAt(context, { x: 3, y: 5 }, () => {
    context.rotate(angle);
    fill(context, box(-12, -reach - 11, 24, reach * 2 + 22, 5), faded(INK, 0.4));
  });
  context.rotate(angle);
  fill(context, bricks, '#9c3524');
  let mortar = `M0 ${-reach}V${reach}`;
  for (let y = -reach + 7, side = 1; y < reach; y += 8, side = -side) mortar += `M0 ${y}h${side * 10}`;
  stroke(context, new Path2D(mortar), '#e9b896', 1.3);
  stroke(context, bricks, BLACK, 3);
  for (const end of [-reach, reach]) {
    const pier = box(-12, end - 10, 24, 20, 3);
    fill(context, pier, '#57504d');
    stroke(context, pier, BLACK, 3);
    fill(context, box(-6.5, end - 4.5, 13, 9, 1.5), '#a39a90');
  }
}
