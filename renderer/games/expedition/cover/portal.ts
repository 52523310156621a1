import {
  blend,
  drawAt,
  faded,
  fill,
  halo,
  mix,
  oval,
  polygon,
  polyline,
  stroke,
} from '../../../board/art/brush';
import { jitter } from '../../../board/art/noise';
import { polar } from '../../../board/geometry';
import type { Poster } from './moods';

/** The portal is drawn with an opening of this radius, then scaled. */
const OPENING = 100;
const STONES = 15;
const CENTRE = { x: 0, y: 0 };

export function paintPortal(poster: Poster): void {
  const { context, mood, portal } = poster;
  drawAt(context, { x: portal.x, y: portal.y - portal.radius * 1.12 }, () => {
    context.scale(portal.radius / OPENING, portal.radius / OPENING);
    halo(context, CENTRE, 80, 330, mood.glow, 0.55);
    drawVortex(poster);
    drawRing(poster);
    drawSteps(poster);
    context.globalCompositeOperation = 'screen';
    halo(context, CENTRE, 60, 170, mood.glow, 0.4);
    drawMotes(poster);
  });
}

function drawVortex({ context, mood, chance }: Poster): void {
  const shades = ['#ffffff', mix(mood.glow, '#ffffff', 0.5), mood.glow, mix(mood.glow, mood.sky[0], 0.65)];
  fill(
    context,
    oval(0, 0, OPENING + 4),
    blend(context.createRadialGradient(0, 0, 6, 0, 0, OPENING), ...shades),
  );
  for (let wisp = 0; wisp < 46; wisp++) {
    const [turn, radius] = [chance(), 25 + chance() * 78];
    const curl = polyline(
      Array.from({ length: 18 }, (_, step) => polar(turn + step * 0.02, radius * (1 - step * 0.028))),
    );
    stroke(context, curl, faded(wisp % 3 ? '#ffffff' : mood.sky[1], 0.1 + chance() * 0.2), 1 + chance() * 4);
  }
}

function drawRing({ context, mood, chance }: Poster): void {
  const shades = [mix(mood.glow, mood.shadow, 0.45), mix(mood.distance, mood.shadow, 0.6), mood.shadow];
  const paint = blend(context.createRadialGradient(0, 0, OPENING - 4, 0, 0, OPENING + 36), ...shades);
  for (let stone = 0; stone < STONES; stone++) {
    const middle = 0.75 + stone / STONES;
    // The lowest stones would show under the steps.
    if (Math.abs(middle - 1.25) < 0.05) continue;
    const [from, to] = [middle - 0.485 / STONES, middle + 0.485 / STONES];
    const outer = OPENING + (stone === 0 ? 50 : 30 + chance() * 9);
    const block = polygon([
      polar(from, OPENING),
      polar(middle, OPENING),
      polar(to, OPENING),
      polar(to, outer - chance() * 6),
      polar(middle + jitter(chance, 0.015), outer),
      polar(from, outer - chance() * 6),
    ]);
    fill(context, block, paint);
    stroke(context, block, mood.shadow, 1.5);
    drawAt(context, polar(middle, OPENING + 17), () => {
      context.rotate(middle * Math.PI * 2);
      const rune = `M-7 0H7M${jitter(chance, 6)} 0l${jitter(chance, 6)} 6M${jitter(chance, 6)} 0l${jitter(chance, 6)} -6`;
      stroke(context, new Path2D(rune), mood.glow, 2);
    });
  }
}

function drawSteps({ context, mood }: Poster): void {
  [100, 124, 150].forEach((reach, step) => {
    const top = 90 + step * 12;
    context.fillStyle = mix(mood.distance, mood.shadow, 0.7);
    context.fillRect(-reach, top, reach * 2, 13);
    const shades = [faded(mood.glow, 0.15), mix(mood.glow, '#ffffff', 0.6), faded(mood.glow, 0.15)];
    context.fillStyle = blend(context.createLinearGradient(-reach, 0, reach, 0), ...shades);
    context.fillRect(-reach, top, reach * 2, 4.5);
  });
}

function drawMotes({ context, mood, chance }: Poster): void {
  for (let mote = 0; mote < 45; mote++) {
    const point = polar(chance(), 120 + chance() ** 2 * 260);
    halo(context, point, 1, 4 + chance() * 7, mix(mood.glow, '#ffffff', 0.5), 0.9);
  }
}
