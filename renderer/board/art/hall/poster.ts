import { blend, box, type Context, faded } from '../brush';
import { fillGrain } from '../grain';
import { chanceAt, jitter, seedOf } from '../noise';
import { FLOOR, type Hall, HEIGHT, type Mood, MOODS } from './hall';

export interface Poster {
  seed: string;
  /** Goes over the mood that the seed picks. */
  light?: Partial<Mood>;
  /** From the back to the front. */
  layers: readonly ((hall: Hall) => void)[];
}

/** Fills the rectangle from (0, 0), whatever its shape. */
export function paintPoster(
  context: Context,
  width: number,
  height: number,
  { seed, light, layers }: Poster,
): void {
  if (width <= 0 || height <= 0) return;
  const chance = chanceAt(seedOf(seed));
  const across = (width / height) * HEIGHT;
  const middle = across * (0.5 + jitter(chance, 0.04));
  const mood = MOODS[Math.floor(chance() * MOODS.length)];
  const hall: Hall = { context, reach: across * 0.55, mood: { ...mood, ...light }, chance };
  context.save();
  context.clip(box(0, 0, width, height));
  context.scale(height / HEIGHT, height / HEIGHT);
  context.lineJoin = context.lineCap = 'round';
  context.translate(middle, FLOOR);
  for (const paint of layers) paint(hall);
  context.translate(-middle, -FLOOR);
  paintVarnish(hall, across);
  context.restore();
}

function paintVarnish({ context, mood }: Hall, width: number): void {
  fillGrain(context, box(0, 0, width, HEIGHT), 'mottle', 1.1, 0.06);
  fillGrain(context, box(0, 0, width, HEIGHT), 'tooth', 0.7, 0.06);
  context.scale(width, HEIGHT);
  const shades = [0, 0.25, 0.8].map((opacity) => faded(mood.shadow, opacity));
  context.fillStyle = blend(context.createRadialGradient(0.5, 0.48, 0.25, 0.5, 0.48, 0.75), ...shades);
  context.fillRect(0, 0, 1, 1);
}
