// The names of places, as they are lettered on a floor.
import type { Grid } from '../../../engine/core/grid';
import { boxAbout, clearestOf } from '../clearing';
import { overlapOf } from '../geometry';
import { centreOf } from '../layout';
import type { Bounds, PlaceName } from '../scene';
import { type Context, drawAt } from './brush';
import { fillCentred, IVORY } from './lettering';

export const PLACE_FONT = "italic 700 38px 'Alegreya', serif";
/** A longer name is squeezed. */
const MOST_WIDTH = 460;
const HEIGHT = 38;

/** About the origin. */
export function letterPlace(context: Context, text: string, colour = IVORY, outline = '#140e0bd0'): void {
  context.font = PLACE_FONT;
  context.scale(Math.min(1, MOST_WIDTH / context.measureText(text).width), 1);
  [context.fillStyle, context.strokeStyle] = [colour, outline];
  fillCentred(context, text, { x: 0, y: 0 }, 7);
}

/** A name moves aside for what is taken. It is left out where that fails, and while it would muddle what is lit. */
export function drawPlaceName(
  context: Context,
  grid: Grid,
  name: PlaceName,
  taken: readonly Bounds[],
  lit: readonly Bounds[],
): void {
  context.font = PLACE_FONT;
  const size = { width: Math.min(MOST_WIDTH, context.measureText(name.text).width), height: HEIGHT };
  const spots = name.cells.map((cell) => centreOf(grid, cell));
  const spot = clearestOf(spots, size, taken);
  if ([...taken, ...lit].some((other) => overlapOf(other, boxAbout(spot, size)))) return;
  drawAt(context, spot, () => letterPlace(context, name.text));
}
