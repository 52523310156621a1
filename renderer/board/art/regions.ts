// Tinted parts of a board of squares, each with one outline round all its cells.
import { cellAt, columnOf, type Grid, rowOf } from '../../../engine/core/grid';
import { centreOf, cornersOf } from '../layout';
import { CELL_SIZE, type Region } from '../scene';
import { type Context, drawAt, faded, fill, polyline, stroke } from './brush';
import { SOOT } from './lettering';

const HALF = CELL_SIZE / 2;

function pathsOf(grid: Grid, cells: readonly number[]): { inside: Path2D; border: Path2D } {
  const [inside, border, held] = [new Path2D(), new Path2D(), new Set(cells)];
  const corners = cornersOf(grid, HALF);
  for (const cell of held) {
    const { x, y } = centreOf(grid, cell);
    inside.rect(x - HALF, y - HALF, CELL_SIZE, CELL_SIZE);
    corners.forEach((corner, index) => {
      const next = corners[(index + 1) % corners.length];
      const [across, down] = [corner.x + next.x, corner.y + next.y].map((sum) => Math.round(sum / CELL_SIZE));
      if (held.has(cellAt(grid, columnOf(grid, cell) + across, rowOf(grid, cell) + down))) return;
      const side = [corner, next].map((end) => ({ x: x + end.x, y: y + end.y }));
      polyline(side, border);
    });
  }
  return { inside, border };
}

export function drawRegion(context: Context, grid: Grid, { cells, colour, bold }: Region): void {
  const { inside, border } = pathsOf(grid, cells);
  drawAt(context, { x: 0, y: 0 }, () => {
    context.lineCap = 'round';
    fill(context, inside, faded(colour, bold ? 0.42 : 0.24));
    stroke(context, border, faded(SOOT, 0.6), 11);
    stroke(context, border, colour, 6);
  });
}
