// Tinted parts of a board of squares, each with one outline round all its cells.
import { cellAt, columnOf, type Grid, rowOf } from '../../../engine/core/grid';
import { centreOf, cornersOf } from '../layout';
import { CELL_SIZE, type Region } from '../scene';
import { type Context, drawAt, faded, fill, mix, polyline, stroke } from './brush';
import { drawTag, SOOT } from './lettering';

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

export function drawRegion(context: Context, grid: Grid, { cells, colour, faint }: Region): void {
  const { inside, border } = pathsOf(grid, cells);
  drawAt(context, { x: 0, y: 0 }, () => {
    context.lineCap = faint ? 'butt' : 'round';
    if (faint) return stroke(context, border, colour, 7, [30, 20]);
    fill(context, inside, faded(colour, 0.24));
    stroke(context, border, faded(SOOT, 0.6), 11);
    stroke(context, border, colour, 6);
  });
}

/** Over the middle of its top row. */
export function drawRegionLabel(context: Context, grid: Grid, region: Region, magnification: number): void {
  const { cells, colour, label } = region;
  if (!label || cells.length === 0) return;
  const top = rowOf(grid, Math.min(...cells));
  const row = cells.filter((cell) => rowOf(grid, cell) === top).map((cell) => centreOf(grid, cell));
  const middle = (row[(row.length - 1) >> 1].x + row[row.length >> 1].x) / 2;
  const tag = { text: label, colour: mix(colour, SOOT, 0.78), edge: colour, magnification };
  drawTag(context, { x: middle, y: row[0].y - HALF - 16 * magnification }, tag);
}
