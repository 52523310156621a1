import { blend, drawAt, faded, fill, halo, mix, oval } from '../../../board/art/brush';
import { jitter } from '../../../board/art/noise';
import { HEIGHT, HORIZON, type Poster } from './moods';

export function paintSky(poster: Poster): void {
  const { context, width, mood, portal } = poster;
  context.fillStyle = blend(context.createLinearGradient(0, 0, 0, HORIZON - 20), ...mood.sky);
  context.fillRect(0, 0, width, HEIGHT);
  halo(context, { x: portal.x, y: HORIZON - 20 }, 0, 380, mood.sky[3], 0.55);
  paintStars(poster);
  paintMoon(poster);
  paintClouds(poster);
}

function paintStars({ context, width, chance }: Poster): void {
  for (let star = 0; star < width / 6; star++) {
    const depth = chance();
    fill(
      context,
      oval(chance() * width, depth * 230, 0.5 + chance() ** 4 * 1.3),
      faded('#fff8e6', (1 - depth) * 0.9),
    );
  }
}

function paintMoon({ context, width, mood, chance, portal }: Poster): void {
  const side = portal.x > width / 2 ? -1 : 1;
  const radius = 26 + chance() * 20;
  const light = mix(mood.sky[3], '#ffffff', 0.6);
  drawAt(context, { x: width * (0.5 + side * (0.12 + chance() * 0.1)), y: 85 + chance() * 45 }, () => {
    halo(context, { x: 0, y: 0 }, radius * 0.8, radius * 4.5, light, 0.3);
    fill(context, oval(0, 0, radius), light);
    context.clip(oval(0, 0, radius));
    for (let sea = 0; sea < 9; sea++) {
      const crater = oval(jitter(chance, radius), jitter(chance, radius), radius * (0.1 + chance() * 0.25));
      fill(context, crater, faded(mood.sky[1], 0.09));
    }
  });
}

/** Long banks of thin strokes, lit from below. */
function paintClouds({ context, width, mood, chance }: Poster): void {
  for (let bank = 0; bank < 3 + width / 160; bank++) {
    const [x, y] = [chance() * width, 90 + chance() * 190];
    const shades = [faded(mood.sky[1], 0.3), faded(mood.sky[2], 0.3), faded(mood.sky[3], 0.32)];
    const paint = blend(context.createLinearGradient(0, y - 18, 0, y + 14), ...shades);
    for (let wisp = 0; wisp < 7; wisp++) {
      const [length, rise] = [50 + chance() * 110, 6 + chance() * 14];
      const start = `M${x + jitter(chance, 90) - length} ${y + jitter(chance, 12)}`;
      fill(
        context,
        new Path2D(
          `${start}c${length * 0.8} -2 ${length * 0.6} ${-rise * 2} ${length * 2} 0q${-length} 5 ${-length * 2} 0Z`,
        ),
        paint,
      );
    }
  }
}
