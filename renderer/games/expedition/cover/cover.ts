import type { Theme } from '../../../../engine/generated/expedition';
import { blend, box, faded, type Context } from '../../../board/art/brush';
import { fillGrain } from '../../../board/art/grain';
import { chanceAt, jitter, seedOf } from '../../../board/art/noise';
import { paintRidges, paintWater } from './far-land';
import { atSomeHour } from './hours';
import { HEIGHT, HORIZON, MOODS, type Poster } from './moods';
import { paintForeground, paintKnoll } from './near-land';
import { paintPortal } from './portal';
import { paintSky } from './sky';

export interface CoverSubject {
  theme?: Theme;
  /** The same seed always gives the same view. */
  seed: string;
  /** Where the portal stands, as a share of the width. Near the middle, unless given. */
  portalAt?: number;
  /** Picks the hour of the day, so that episodes in the same country differ. Without it, the country's own dusk. */
  hourSeed?: string;
}

/** A poster of a road that leads to a portal at dusk. It fills the rectangle from (0, 0), whatever its shape. */
export function paintCover(context: Context, width: number, height: number, subject: CoverSubject): void {
  if (width <= 0 || height <= 0) return;
  const poster = compose(context, (width / height) * HEIGHT, subject);
  context.save();
  context.clip(box(0, 0, width, height));
  context.scale(height / HEIGHT, height / HEIGHT);
  context.lineJoin = context.lineCap = 'round';
  paintSky(poster);
  paintRidges(poster);
  if (poster.mood.water) paintWater(poster);
  paintKnoll(poster);
  paintPortal(poster);
  paintForeground(poster);
  paintVarnish(poster);
  context.restore();
}

function compose(
  context: Context,
  width: number,
  { theme = 'forest', seed: name, portalAt, hourSeed }: CoverSubject,
): Poster {
  const seed = seedOf(name);
  const chance = chanceAt(seed);
  const nearMiddle = 0.5 + jitter(chance, 0.11);
  const portal = {
    x: width * (portalAt ?? nearMiddle),
    y: HORIZON + 38,
    radius: Math.min(66, width * 0.16),
  };
  const mood = hourSeed === undefined ? MOODS[theme] : atSomeHour(MOODS[theme], chanceAt(seedOf(hourSeed)));
  return { context, width, mood, seed, chance, portal };
}

/** Darkened corners and the tooth of paper, which make flat shapes look painted. */
function paintVarnish({ context, width, mood }: Poster): void {
  const sheet = box(0, 0, width, HEIGHT);
  fillGrain(context, sheet, 'mottle', 1.4, 0.07);
  fillGrain(context, sheet, 'tooth', 0.8, 0.07);
  context.scale(width, HEIGHT);
  const shades = [0, 0.12, 0.55].map((opacity) => faded(mood.shadow, opacity));
  context.fillStyle = blend(context.createRadialGradient(0.5, 0.5, 0.3, 0.5, 0.5, 0.75), ...shades);
  context.fillRect(0, 0, 1, 1);
}
