import type { Context } from '../../../board/art/brush';
import { paintFloor, paintPillars, paintWall } from '../../../board/art/hall/masonry';
import { paintPoster } from '../../../board/art/hall/poster';
import { paintDoorway } from './doorway';
import { paintParty } from './figures';
import { paintMachinery } from './machinery';

const LAYERS = [paintWall, paintMachinery, paintFloor, paintDoorway, paintPillars, paintParty];

/** A poster of a party before a doorway in a giant gear. It fills the rectangle from (0, 0), whatever its shape. */
export function paintCover(
  context: Context,
  width: number,
  height: number,
  seed: string,
  glow?: string,
): void {
  paintPoster(context, width, height, { seed, light: glow ? { glow } : {}, layers: LAYERS });
}
