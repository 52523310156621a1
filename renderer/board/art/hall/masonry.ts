import type { Point } from '../../scene';
import { blend, box, drawAt, faded, fill, halo, mix, polygon, stroke } from '../brush';
import { jitter } from '../noise';
import { DOOR, FLAME, FLOOR, type Hall, HEIGHT } from './hall';

const COURSE = 22;
/** How far above the foot of the wall the floor's lines meet. */
export const EYE = 52;

export function paintWall({ context, reach, mood, chance }: Hall): void {
  fill(context, box(-reach, -FLOOR, 2 * reach, HEIGHT), mood.shadow);
  for (let y = -COURSE; y > -FLOOR - COURSE; y -= COURSE) {
    for (let x = -reach - chance() * 40; x < reach;) {
      const width = 34 + chance() * 26;
      const gloom = Math.min(0.85, Math.hypot(x, y + 80) / 620 + 0.15 + chance() * 0.16);
      fill(context, box(x, y, width - 1.6, COURSE - 1.6, 2.5), mix(mood.stone, mood.shadow, gloom));
      fill(context, box(x + 2, y + COURSE - 3.4, width - 6, 1.2), faded(mood.glow, 0.14 * (1 - gloom)));
      x += width;
    }
  }
  halo(context, { x: 0, y: -DOOR.spring }, 110, 300, mood.glow, 0.3);
}

export function paintFloor({ context, reach, mood, chance }: Hall): void {
  fill(context, box(-reach, 0, 2 * reach, HEIGHT), mood.shadow);
  const spot = (column: number, y: number): Point => ({ x: column * 31 * (1 + y / EYE), y });
  const columns = Math.ceil(reach / 31);
  for (let [top, depth] = [0, 7]; top < HEIGHT - FLOOR; top += depth, depth *= 1.38) {
    for (let column = -columns - 0.5; column < columns; column++) {
      const [left, right, bottom] = [column + 0.025, column + 0.975, top + depth * 0.92];
      const slab = polygon([spot(left, top), spot(right, top), spot(right, bottom), spot(left, bottom)]);
      const gloom = Math.min(0.9, Math.abs(column + 0.5) * 0.07 + top / 420 + 0.1 + chance() * 0.2);
      fill(context, slab, mix(mood.stone, mood.shadow, gloom));
    }
  }
  const beam = polygon([spot(-1.5, 0), spot(1.5, 0), spot(1.9, 140), spot(-1.9, 140)]);
  const shades = [0.75, 0.28, 0.03].map((opacity) => faded(mood.glow, opacity));
  fill(context, beam, blend(context.createLinearGradient(0, 0, 0, 140), ...shades));
}

export function paintPillars(hall: Hall): void {
  const { context, reach, mood } = hall;
  for (const side of [-1, 1]) {
    for (let [x, scale] = [218, 1]; x < reach + 60; x += 150 * scale, scale *= 1.3) {
      drawAt(context, { x: side * x, y: scale * 52 - 34 }, () => {
        context.scale(-side * scale, scale);
        const lit = mix(mood.stone, mood.glow, 0.2);
        const shades = [mood.shadow, mix(mood.stone, mood.shadow, 0.72), mix(lit, mood.shadow, scale * 0.25)];
        const paint = blend(context.createLinearGradient(-22, 0, 22, 0), ...shades);
        fill(context, box(-21, -320, 42, 320), paint);
        for (let y = -50; y > -320; y -= 32) fill(context, box(-21, y, 42, 1.2), faded(mood.shadow, 0.7));
        for (const step of [box(-26, -22, 52, 10, 4), box(-30, -13, 60, 15, 2)]) {
          fill(context, step, paint);
          stroke(context, step, mood.shadow, 1);
        }
        drawAt(context, { x: 6, y: -128 }, () => paintTorch(hall));
      });
    }
  }
}

function paintTorch(hall: Hall): void {
  halo(hall.context, { x: 0, y: -12 }, 6, 105, FLAME, 0.5);
  fill(hall.context, new Path2D('M-9 0h18l-5 9h-1.5v22l-2.5 6l-2.5-6v-22h-1.5z'), hall.mood.shadow);
  paintFlame(hall, 1);
}

export function paintFlame({ context, chance }: Hall, size: number): void {
  const lean = jitter(chance, 5);
  const flame = new Path2D(`M0 0C-13-1-10-14-5-19C-4-14-1-20 ${lean}-36C5-25 11-19 9-8C8-2 4 0 0 0z`);
  context.save();
  context.scale(size, size);
  for (let spark = 0; spark < 5; spark++)
    halo(context, { x: jitter(chance, 13), y: -30 - chance() * 36 }, 0.4, 2.2, '#ffd98a', 0.9);
  for (const colour of ['#f2641e', FLAME, '#fff2b8']) {
    fill(context, flame, colour);
    context.scale(0.68, 0.68);
  }
  context.restore();
}
