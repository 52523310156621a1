// Stripes that tell the series of a chart apart without their colours.

/** In degrees, for each series in turn. The first is plain. */
const SLANTS = [null, 45, -45, 0, 90];
const STRIPE = '#1a130ec0';
/** In pixels. */
const [WIDTH, PITCH] = [2, 6];

const slantOf = (series: number): number | null => SLANTS[series % SLANTS.length];

export function hatchedBackground(colour: string, series: number): string {
  const slant = slantOf(series);
  const stripes = `${slant}deg, ${STRIPE} 0 ${WIDTH}px, transparent ${WIDTH}px ${PITCH}px`;
  return slant === null ? colour : `repeating-linear-gradient(${stripes}), ${colour}`;
}

export function hatchedFill(colour: string, series: number): string | CanvasPattern {
  const slant = slantOf(series);
  if (slant === null) return colour;
  const tile = new OffscreenCanvas(PITCH, PITCH).getContext('2d')!;
  tile.fillStyle = colour;
  tile.fillRect(0, 0, PITCH, PITCH);
  tile.fillStyle = STRIPE;
  tile.fillRect(0, 0, PITCH, WIDTH);
  const pattern = tile.createPattern(tile.canvas, 'repeat')!;
  pattern.setTransform(new DOMMatrix().rotate(slant));
  return pattern;
}
