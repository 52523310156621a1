// A layer of land is all that lies below a skyline.
import { clamp } from '../../../../engine/core/numbers';
import { blend, drawAt, fill, polygon } from '../../../board/art/brush';
import type { Point } from '../../../board/scene';
import { HEIGHT, type Poster } from './moods';
import type { Silhouette } from './silhouettes';

export type Skyline = (x: number) => number;

export function traced({ width }: Poster, skyline: Skyline): Point[] {
  return Array.from({ length: Math.ceil(width / 3) + 2 }, (_, index) => ({
    x: index * 3,
    y: skyline(index * 3),
  }));
}

export function below(poster: Poster, skyline: Skyline): Path2D {
  return polygon([{ x: 0, y: HEIGHT }, ...traced(poster, skyline), { x: poster.width + 6, y: HEIGHT }]);
}

export function fillBelow(
  poster: Poster,
  skyline: Skyline,
  top: number,
  bottom: number,
  ...colours: string[]
): void {
  const { context } = poster;
  fill(context, below(poster, skyline), blend(context.createLinearGradient(0, top, 0, bottom), ...colours));
}

export function stand(
  { context, chance }: Poster,
  shape: Silhouette,
  foot: Point,
  height: number,
  colour: string,
): void {
  drawAt(context, foot, () => {
    context.scale(height / 100, height / 100);
    context.fillStyle = context.strokeStyle = colour;
    shape(context, chance);
  });
}

/** Grows the theme's plants along a skyline, leaving a clearing before the portal. */
export function plant(
  poster: Poster,
  skyline: Skyline,
  height: number,
  colour: string,
  clearing: number,
  shapes = poster.mood.growth,
): void {
  const { width, mood, chance, portal } = poster;
  for (let x = 0; x < width; x += (height * 0.2 * (0.3 + chance() * 1.4)) / mood.density) {
    const away = clamp((Math.abs(x - portal.x) - clearing) / 160, 0, 1);
    const shape = shapes[Math.floor(chance() * shapes.length)];
    if (away > 0)
      stand(poster, shape, { x, y: skyline(x) + 2 }, height * (0.5 + away * 0.4 + chance() * 0.35), colour);
  }
}
