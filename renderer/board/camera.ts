import { clamp } from '../../engine/core/numbers';
import { CELL_SIZE, type Bounds, type Point } from './scene';

const CLOSEST_SCALE = 2.4;
/** How far out one may zoom, as a share of the scale that shows the whole sheet. */
const FARTHEST_SHARE = 0.7;
/** The share of the window that a pan may leave bare on each side. */
const SLACK = 0.35;

/** Which part of the sheet is in sight. In CSS pixels: screen = origin + board point × scale. */
export class Camera {
  origin: Point = { x: 0, y: 0 };
  scale = 1;
  private width = 1;
  private height = 1;
  private fitting = true;

  constructor(private sheet: Bounds) {}

  toScreen({ x, y }: Point): Point {
    return { x: this.origin.x + x * this.scale, y: this.origin.y + y * this.scale };
  }

  toBoard({ x, y }: Point): Point {
    return { x: (x - this.origin.x) / this.scale, y: (y - this.origin.y) / this.scale };
  }

  /** The part of the board that is in sight. */
  get sight(): Bounds {
    return {
      ...this.toBoard({ x: 0, y: 0 }),
      width: this.width / this.scale,
      height: this.height / this.scale,
    };
  }

  setSheet(sheet: Bounds): void {
    const resized = sheet.width !== this.sheet.width || sheet.height !== this.sheet.height;
    this.sheet = sheet;
    if (resized) this.fit();
  }

  resize(width: number, height: number): void {
    const shift = { x: (width - this.width) / 2, y: (height - this.height) / 2 };
    this.width = width;
    this.height = height;
    if (this.fitting) this.fit();
    else this.panBy(shift.x, shift.y);
  }

  fit(): void {
    const { x, y, width, height } = this.sheet;
    this.fitting = true;
    this.scale = this.fittingScale();
    this.origin = {
      x: this.width / 2 - (x + width / 2) * this.scale,
      y: this.height / 2 - (y + height / 2) * this.scale,
    };
  }

  /** The board point under `pivot` stays there. */
  zoomBy(factor: number, pivot: Point = { x: this.width / 2, y: this.height / 2 }): void {
    const held = this.toBoard(pivot);
    this.scale = clamp(this.scale * factor, this.fittingScale() * FARTHEST_SHARE, CLOSEST_SCALE);
    this.moveTo(pivot.x - held.x * this.scale, pivot.y - held.y * this.scale);
  }

  panBy(x: number, y: number): void {
    this.moveTo(this.origin.x + x, this.origin.y + y);
  }

  reveal(point: Point): void {
    if (this.fitting) return;
    const { x, y } = this.toScreen(point);
    const margin = Math.min(CELL_SIZE * this.scale, this.width / 2, this.height / 2);
    this.panBy(clamp(x, margin, this.width - margin) - x, clamp(y, margin, this.height - margin) - y);
  }

  private fittingScale(): number {
    return Math.min(this.width / this.sheet.width, this.height / this.sheet.height, CLOSEST_SCALE);
  }

  private moveTo(x: number, y: number): void {
    this.fitting = false;
    this.origin = {
      x: this.keptInSight(x, this.sheet.x, this.sheet.width, this.width),
      y: this.keptInSight(y, this.sheet.y, this.sheet.height, this.height),
    };
  }

  private keptInSight(origin: number, start: number, length: number, window: number): number {
    const size = length * this.scale;
    const bare = Math.max(window * SLACK, window - size);
    return clamp(origin + start * this.scale, window - bare - size, bare) - start * this.scale;
  }
}
