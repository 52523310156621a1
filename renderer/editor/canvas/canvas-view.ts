import Konva from 'konva';
import { cellAt, NO_CELL } from '../../../engine/core/grid';
import { clamp } from '../../../engine/core/numbers';
import type { Camera } from '../../board/camera';
import { middleOf } from '../../board/geometry';
import { cellUnder, centreOf, columnNear, rowNear } from '../../board/layout';
import { CELL_SIZE, type Point } from '../../board/scene';
import { Viewport } from '../../board/viewport';
import type { Easel } from './easel.svelte';
import { Pen } from './pen';
import type { Touch } from './tool';

/** In pixels across: a cell that is pointed out is shown at least this large. */
const PLAINLY_VISIBLE = 28;

/** A terrain, with a layer above it for the marks of tools and overlays. */
export class CanvasView {
  readonly viewport: Viewport;
  private readonly marks = new Konva.Layer({ listening: false });

  constructor(
    element: HTMLDivElement,
    readonly camera: Camera,
    private readonly easel: Easel,
    draw: (pen: Pen) => void,
  ) {
    this.viewport = new Viewport(element, camera, this.marks);
    this.marks.add(new Konva.Shape({ sceneFunc: (context) => this.drawMarks(context._context, draw) }));
  }

  get middleCell(): number {
    return this.locate(middleOf(this.camera.sight)).cell;
  }

  redraw(): void {
    if (!this.viewport.closed.aborted) this.marks.batchDraw();
  }

  /** Takes a point in board units. */
  locate(point: Point): Pick<Touch, 'cell' | 'isInside' | 'point'> {
    const { grid } = this.easel;
    const cell = cellUnder(grid, point);
    if (cell !== NO_CELL) return { cell, isInside: true, point };
    const row = clamp(rowNear(grid, point.y), 0, grid.height - 1);
    const column = clamp(columnNear(grid, point.x, row), 0, grid.width - 1);
    return { cell: cellAt(grid, column, row), isInside: false, point };
  }

  reveal(cell: number): void {
    this.viewport.reveal(centreOf(this.easel.grid, cell));
  }

  /** Brings a cell into sight, and to the middle if that takes a zoom. */
  closeIn(cell: number): void {
    const factor = PLAINLY_VISIBLE / (CELL_SIZE * this.camera.scale);
    if (factor <= 1) return this.reveal(cell);
    this.viewport.changeView((camera) => {
      camera.zoomBy(factor);
      const [from, to] = [centreOf(this.easel.grid, cell), middleOf(camera.sight)];
      camera.panBy((to.x - from.x) * camera.scale, (to.y - from.y) * camera.scale);
    });
  }

  private drawMarks(context: CanvasRenderingContext2D, draw: (pen: Pen) => void): void {
    const { grid } = this.easel;
    let isWaiting = false;
    const isPainted = (cell: number): boolean => {
      const isCurrent = this.viewport.ground.isCurrentAt(centreOf(grid, cell));
      isWaiting ||= !isCurrent;
      return isCurrent;
    };
    draw(new Pen(context, grid, this.camera.sight, this.camera.scale, isPainted));
    if (isWaiting) requestAnimationFrame(() => this.redraw());
  }
}
