import { blend, faded, fill, mix, oval, polygon } from '../../../board/art/brush';
import { noise } from '../../../board/art/noise';
import { lerp } from '../../../board/geometry';
import { HEIGHT, HORIZON, type Poster } from './moods';
import { below, fillBelow, plant, traced, type Skyline } from './skyline';

/** From 0 to 1. Folding the noise about its middle turns hills into peaks. */
function ruggedness(seed: number, x: number, jaggedness: number): number {
  return [0.62, 0.25, 0.09, 0.04].reduce((sum, weight, octave) => {
    const along = x * 2.3 ** octave + octave;
    const rolling = noise(seed + octave, along, 0);
    const zigzag =
      Math.abs(((along + rolling * 0.9) % 2) - 1) * (0.55 + 0.45 * noise(seed - octave - 1, along / 2, 0));
    return sum + weight * lerp(octave < 2 ? rolling : 0.5, zigzag, jaggedness);
  }, 0);
}

export function paintRidges(poster: Poster): void {
  const { mood, seed } = poster;
  const haze = mix(mood.sky[2], mood.sky[3], 0.45);
  [1, 0.62, 0.3].forEach((size, layer) => {
    const rise = mood.relief * HEIGHT * size;
    const foot = HORIZON + (mood.water ? 0 : layer * 9);
    const skyline: Skyline = (x) =>
      foot -
      rise * 1.15 * ruggedness(seed + layer * 9, x / (170 - layer * 30) + layer * 3.3, mood.jaggedness);
    const colour = mix(mood.distance, haze, 0.42 - layer * 0.21);
    if (layer > 0 && !mood.water)
      plant(poster, skyline, 11 + layer * 9, colour, -160, mood.growth.slice(0, 1));
    fillBelow(poster, skyline, foot - rise * 0.6, foot + 30, colour, mix(colour, haze, 0.5));
    if (mood.jaggedness > 0.5 && layer < 2) paintLitFaces(poster, skyline, foot - rise, foot);
  });
}

/** From each summit a spur zigzags down, and the slope to its left catches the light. */
function paintLitFaces(poster: Poster, skyline: Skyline, top: number, foot: number): void {
  const { context, mood, chance } = poster;
  const light = mood.snow ? mix(mood.sky[3], '#ffffff', 0.55) : mood.sky[3];
  const paint = blend(
    context.createLinearGradient(0, top, 0, foot - 15),
    faded(light, mood.snow ? 0.9 : 0.35),
    faded(light, 0),
  );
  const crest = traced(poster, skyline);
  const faces = new Path2D();
  crest.forEach((summit, index) => {
    if (crest.slice(Math.max(0, index - 9), index + 9).some(({ y }) => y < summit.y)) return;
    let start = index;
    while (start > 0 && crest[start - 1].y > crest[start].y - 0.6 && index - start < 50) start--;
    const spur = [1, 2, 3, 4, 5, 6].map((bend) => ({
      x: summit.x + (bend % 2 ? -1 : 0.6) * (2 + chance() * 3) * (1 + bend * 0.7),
      y: lerp(summit.y, foot, bend / 6),
    }));
    polygon(
      [
        ...crest.slice(start, index + 1),
        ...spur,
        { x: crest[start].x - (foot - crest[start].y) * 0.7, y: foot },
      ],
      faces,
    );
  });
  context.save();
  context.clip(below(poster, skyline));
  fill(context, faces, paint);
  context.restore();
}

export function paintWater(poster: Poster): void {
  const { context, width, mood, chance } = poster;
  fillBelow(poster, () => HORIZON, HORIZON, HEIGHT - 40, ...mood.sky.toReversed());
  for (let ripple = 0; ripple < width / 4; ripple++) {
    const near = chance() ** 1.6;
    const glint = oval(
      chance() * width,
      HORIZON + 2 + near * 200,
      8 + chance() * (20 + near * 50),
      0.4 + near * 1.2,
    );
    fill(context, glint, ripple % 2 ? faded(mood.sky[3], 0.35) : faded(mood.distance, 0.4));
  }
}
