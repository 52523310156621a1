import { directionCount, type Grid, neighbourOf } from '../../../engine/core/grid';
import { type Context, drawAt, faded, polyline, stroke } from '../../board/art/brush';
import { boldFont, IVORY, SOOT } from '../../board/art/lettering';
import { contains, grown } from '../../board/geometry';
import { cellsIn, centreOf, cornersOf, rowPitch } from '../../board/layout';
import { type Bounds, CELL_SIZE, type Point } from '../../board/scene';

export const ACCENT = '#2fd0ff';
export const ALARM = '#f0402e';

/** In pixels across a cell: below these, hexes are drawn as bricks and there is no grid, and nothing is written. */
const SMALLEST_SHAPED = 14;
const SMALLEST_LETTERED = 20;

/** Draws marks over the cells in sight, for one frame. Widths are in screen pixels, whatever the zoom. */
export class Pen {
  /** One screen pixel, in board units. */
  readonly pixel: number;
  private readonly sight: Bounds;

  constructor(
    readonly context: Context,
    readonly grid: Grid,
    sight: Bounds,
    scale: number,
    /** Whether the terrain under a cell has caught up with the last edit. */
    readonly isPainted: (cell: number) => boolean,
  ) {
    this.pixel = 1 / scale;
    this.sight = grown(sight, CELL_SIZE);
    context.lineJoin = context.lineCap = 'round';
  }

  get showsDetail(): boolean {
    return CELL_SIZE / this.pixel >= SMALLEST_SHAPED;
  }

  sees(cell: number): boolean {
    return contains(this.sight, centreOf(this.grid, cell));
  }

  at(cell: number, draw: (context: Context) => void): void {
    if (this.sees(cell)) drawAt(this.context, centreOf(this.grid, cell), () => draw(this.context));
  }

  /** `share` is how much of each cell's width is covered. */
  fill(cells: Iterable<number>, colour: string, share = 1): void {
    const { context, grid } = this;
    const corners = cornersOf(grid, (CELL_SIZE / 2) * share);
    const [width, height] = [CELL_SIZE * share, rowPitch(grid) * share];
    context.fillStyle = colour;
    context.beginPath();
    for (const cell of cells) {
      const centre = centreOf(grid, cell);
      if (!contains(this.sight, centre)) continue;
      if (!this.showsDetail) {
        context.fillRect(centre.x - width / 2, centre.y - height / 2, width, height);
        continue;
      }
      context.moveTo(centre.x + corners.at(-1)!.x, centre.y + corners.at(-1)!.y);
      for (const { x, y } of corners) context.lineTo(centre.x + x, centre.y + y);
    }
    context.fill();
  }

  /** A line round the outside of some cells. */
  outline(cells: ReadonlySet<number>, colour: string, width = 2): void {
    const path = new Path2D();
    for (const cell of cells) {
      if (!this.sees(cell)) continue;
      for (let way = 0; way < directionCount(this.grid); way++) {
        if (!cells.has(neighbourOf(this.grid, cell, way))) polyline(this.sideOf(cell, way), path);
      }
    }
    this.line(path, colour, width);
  }

  /** The side that two neighbours share. */
  edge([cell, other]: readonly [number, number], colour: string, width: number): void {
    for (let way = 0; way < directionCount(this.grid); way++) {
      if (neighbourOf(this.grid, cell, way) === other)
        this.line(polyline(this.sideOf(cell, way)), colour, width);
    }
  }

  /** With a dark rim, so that it shows on any ground. */
  line(path: Path2D, colour: string, width: number): void {
    stroke(this.context, path, faded(SOOT, 0.7), (width + 2) * this.pixel);
    stroke(this.context, path, colour, width * this.pixel);
  }

  /** A few characters on each cell that has some, if there is room to read them. */
  write(textOf: (cell: number) => string | undefined): void {
    if (CELL_SIZE / this.pixel < SMALLEST_LETTERED) return;
    const { context, grid } = this;
    Object.assign(context, { font: boldFont(46), textAlign: 'center', textBaseline: 'middle' });
    Object.assign(context, { fillStyle: IVORY, strokeStyle: SOOT, lineWidth: 9 });
    for (const cell of cellsIn(grid, this.sight)) {
      const text = textOf(cell);
      if (text === undefined) continue;
      const { x, y } = centreOf(grid, cell);
      context.strokeText(text, x, y, 84);
      context.fillText(text, x, y, 84);
    }
  }

  gridLines(): void {
    if (!this.showsDetail) return;
    const { grid, context } = this;
    const sides = Array.from({ length: directionCount(grid) }, (_, way) => this.sideAbout(way));
    context.beginPath();
    for (const cell of cellsIn(grid, this.sight)) {
      const { x, y } = centreOf(grid, cell);
      sides.forEach(([from, to], way) => {
        // Of a side's two cells, the earlier draws it.
        if (way >= sides.length / 2 && neighbourOf(grid, cell, way) >= 0) return;
        context.moveTo(x + from.x, y + from.y);
        context.lineTo(x + to.x, y + to.y);
      });
    }
    // A line of one pixel at most is drawn many times faster than a wider one.
    Object.assign(context, { strokeStyle: faded(SOOT, 0.42), lineWidth: this.pixel * 0.99, lineCap: 'butt' });
    context.stroke();
    context.lineCap = 'round';
  }

  private sideAbout(way: number): Point[] {
    const corners = cornersOf(this.grid, CELL_SIZE / 2);
    return [corners.at(way - 1)!, corners[way]];
  }

  private sideOf(cell: number, way: number): Point[] {
    const centre = centreOf(this.grid, cell);
    return this.sideAbout(way).map(({ x, y }) => ({ x: centre.x + x, y: centre.y + y }));
  }
}
