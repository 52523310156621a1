import { between } from '../geometry';
import type { Bounds, Point } from '../scene';
import { rounded } from './brush';

/** Samples beyond the area on each side. The outlines close out there, where nobody sees it. */
const APRON = 4;

/**
 * A height sampled over an area, from which outlines are traced by marching squares.
 * Samples lie on multiples of `step`, so two areas agree on an outline wherever they meet.
 */
export class Field {
  private readonly left: number;
  private readonly top: number;
  private readonly columns: number;
  private readonly heights: Float32Array;

  constructor(
    area: Bounds,
    private readonly step: number,
    heightAt: (point: Point) => number,
  ) {
    this.left = Math.floor(area.x / step) - APRON;
    this.top = Math.floor(area.y / step) - APRON;
    this.columns = Math.ceil(area.width / step) + 2 * APRON + 2;
    const rows = Math.ceil(area.height / step) + 2 * APRON + 2;
    this.heights = new Float32Array(this.columns * rows).fill(-1e9);
    for (let row = 1; row < rows - 1; row++) {
      for (let index = row * this.columns + 1; index < (row + 1) * this.columns - 1; index++) {
        this.heights[index] = heightAt(this.pointOf(index));
      }
    }
  }

  /** All that is higher than a level, as a smooth path. */
  above(level: number): Path2D {
    const path = new Path2D();
    for (const loop of this.loopsAt(level)) rounded(loop, 0.5, path);
    return path;
  }

  loopsAt(level: number): Point[][] {
    const next = this.crossingsAt(level);
    const loops: Point[][] = [];
    for (const start of next.keys()) {
      const loop: Point[] = [];
      for (let edge = start; next.has(edge);) {
        loop.push(this.crossingOn(edge, level));
        const following = next.get(edge)!;
        next.delete(edge);
        edge = following;
      }
      loops.push(loop);
    }
    return loops;
  }

  /** For each edge that an outline crosses, the one it crosses next. Edge 2i runs east from sample i, 2i + 1 south. */
  private crossingsAt(level: number): Map<number, number> {
    const { heights, columns } = this;
    const corners = [0, 1, columns + 1, columns, 0];
    const edges = [0, 3, 2 * columns, 1];
    const next = new Map<number, number>();
    for (let index = 0; index < heights.length - columns - 1; index++) {
      for (let side = 0; side < 4; side++) {
        if (heights[index + corners[side]] > level || heights[index + corners[side + 1]] <= level) continue;
        let exit = (side + 1) % 4;
        while (heights[index + corners[exit + 1]] > level) exit = (exit + 1) % 4;
        next.set(2 * index + edges[side], 2 * index + edges[exit]);
      }
    }
    return next;
  }

  private crossingOn(edge: number, level: number): Point {
    const from = edge >> 1;
    const to = from + (edge % 2 === 0 ? 1 : this.columns);
    const share = (level - this.heights[from]) / (this.heights[to] - this.heights[from]);
    return between(this.pointOf(from), this.pointOf(to), share);
  }

  private pointOf(index: number): Point {
    return {
      x: (this.left + (index % this.columns)) * this.step,
      y: (this.top + Math.floor(index / this.columns)) * this.step,
    };
  }
}
