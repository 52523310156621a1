// A heat map's patches. A hotter one is both darker and larger.
import type { Grid } from '../../../engine/core/grid';
import { lerp } from '../geometry';
import { centreOf, cornersOf } from '../layout';
import type { Patch } from '../scene';
import { type Context, drawAt, faded, fill, mix, rounded, stroke } from './brush';

const RAMP = ['#ffe066', '#fca52e', '#ee5a24', '#b81d3c', '#5a1150'];

export function heatColour(heat: number): string {
  const along = heat * (RAMP.length - 1);
  const below = Math.min(Math.floor(along), RAMP.length - 2);
  return mix(RAMP[below], RAMP[below + 1], along - below);
}

/** As a share of a cell's width. */
export function heatSize(heat: number): number {
  return lerp(0.36, 0.94, heat);
}

export function drawPatch(context: Context, grid: Grid, { cell, heat }: Patch): void {
  const colour = heatColour(heat);
  const outline = rounded(cornersOf(grid, 50 * heatSize(heat)), 0.3);
  drawAt(context, centreOf(grid, cell), () => {
    // Without its colour a patch is as grey as a dungeon's floor, so a pale rim shows its size.
    stroke(context, outline, '#fff6e0', 7);
    fill(context, outline, faded(colour, 0.8));
    stroke(context, outline, mix(colour, '#2b1008', 0.55), 3);
  });
}
