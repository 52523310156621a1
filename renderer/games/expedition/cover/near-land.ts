import { blend, faded, fill, halo, mix, oval, polygon, polyline, stroke } from '../../../board/art/brush';
import { jitter, noise } from '../../../board/art/noise';
import { lerp } from '../../../board/geometry';
import type { Point } from '../../../board/scene';
import { HEIGHT, type Poster } from './moods';
import { traveller } from './silhouettes';
import { below, fillBelow, plant, stand, traced, type Skyline } from './skyline';

/** The rise that the portal stands on, with the road that winds up to it. */
export function paintKnoll(poster: Poster): void {
  const { context, mood, seed, portal } = poster;
  const skyline: Skyline = (x) => {
    // The top is level, to carry the portal's steps.
    const beyondSteps = Math.max(0, Math.abs(x - portal.x) - portal.radius * 1.3);
    const away = 1 - Math.exp(-((beyondSteps / 190) ** 2));
    return portal.y - 2 + away * ((mood.water ? 125 : 20) + noise(seed + 40, x / 110, 0) * 42);
  };
  const growth = mix(mood.distance, mood.shadow, 0.55);
  plant(poster, skyline, 92, growth, portal.radius * 1.5);
  const dusk = mix(mood.ground, mood.shadow, 0.7);
  fillBelow(poster, skyline, portal.y, HEIGHT, mood.ground, dusk);
  stroke(context, polyline(traced(poster, skyline)), faded(mood.sky[3], 0.2), 1.5);
  for (const drop of [45, 95]) {
    const fold: Skyline = (x) =>
      Math.max(skyline(x) + drop / 4, portal.y + drop + noise(seed + drop, x / 150, 0) * 46 - 20);
    fillBelow(
      poster,
      fold,
      portal.y + drop - 20,
      portal.y + drop + 70,
      faded(mood.shadow, 0.26),
      faded(mood.shadow, 0),
    );
  }
  context.save();
  context.clip(below(poster, skyline));
  context.transform(1, 0, 0, 0.4, portal.x, portal.y);
  halo(context, { x: 0, y: 10 }, 10, 260, mood.glow, 0.5);
  context.restore();
  paintRoad(poster);
}

function paintRoad(poster: Poster): void {
  const { context, width, mood, chance, portal } = poster;
  const swing = Math.min(width * 0.2, 130) * (portal.x > width / 2 ? 1 : -1);
  /** `near` runs from 0 at the portal to 1 at the bottom edge, and `across` from -1 to 1. */
  const onRoad = (near: number, across: number): Point => ({
    x:
      portal.x +
      Math.sin(near ** 1.5 * 6.4) * swing * near ** 1.3 +
      across * (portal.radius * 0.3 + near ** 2 * 95),
    y: lerp(portal.y, HEIGHT + 4, near ** 1.6),
  });
  const verge = (side: number): Point[] =>
    Array.from({ length: 61 }, (_, step) => onRoad(step / 60, side + jitter(chance, 0.04)));
  const shades = [
    mix(mood.glow, '#ffffff', 0.55),
    mix(mood.sky[3], mood.ground, 0.4),
    mix(mood.sky[2], mood.shadow, 0.55),
  ];
  const paint = blend(context.createLinearGradient(0, portal.y, 0, HEIGHT), ...shades);
  fill(context, polygon([...verge(-1), ...verge(1).reverse()]), paint);
  for (let stone = 0; stone < 110; stone++) {
    const near = 0.15 + chance() * 0.85;
    const { x, y } = onRoad(near, jitter(chance, 0.8));
    const size = (2 + near ** 2 * 12) * (0.5 + chance() * 0.6);
    fill(
      context,
      oval(x, y, size, size * 0.24),
      stone % 3 ? faded(mood.shadow, 0.14) : faded(mood.sky[3], 0.2),
    );
  }
  for (const [near, across] of [
    [0.5, 0.1],
    [0.63, -0.55],
    [0.72, 0.5],
  ]) {
    const foot = onRoad(near, across);
    fill(context, oval(foot.x, foot.y + 2, near * 22, near * 6), faded(mood.shadow, 0.35));
    stand(poster, traveller, foot, near * 78, mood.shadow);
  }
}

/** Dark banks and tall growth at both sides, which frame the view. */
export function paintForeground(poster: Poster): void {
  const { context, width, mood, seed, chance } = poster;
  const skyline: Skyline = (x) =>
    HEIGHT + 12 - Math.abs((2 * x) / width - 1) ** 2 * 85 - noise(seed + 50, x / 45, 0) * 16;
  const tallest = Math.min(500, width * 0.8) * (mood.density > 0.3 ? 1 : 0.62);
  [0.015, 0.985, 0.1, 0.91].forEach((share, index) => {
    const shape = mood.growth[index < 2 ? 0 : index % mood.growth.length];
    const foot = { x: share * width, y: skyline(share * width) + 8 };
    stand(
      poster,
      shape,
      foot,
      tallest * (index < 2 ? 0.85 + chance() * 0.2 : 0.45 + chance() * 0.15),
      mood.shadow,
    );
  });
  fill(context, below(poster, skyline), mood.shadow);
  const blades = new Path2D();
  for (let x = 0; x < width; x += 1 + chance() * 6) {
    const y = skyline(x) + 2;
    polygon(
      [
        { x: x - 1.5, y },
        { x: x + jitter(chance, 7), y: y - 4 - chance() ** 2 * 20 },
        { x: x + 1.5, y },
      ],
      blades,
    );
  }
  fill(context, blades, mood.shadow);
}
