import { blend, box, drawAt, faded, fill, halo, mix, stroke } from '../../../board/art/brush';
import type { Hall } from '../../../board/art/hall/hall';
import { SIDE_LOOKS } from '../looks';

const BAY = 148;

/** A pointed arch that stands on the line y = 0. */
function lancet(reach: number, spring: number): Path2D {
  const rise = reach * 1.3;
  return new Path2D(
    `M${-reach} 0V${-spring}q0 ${-rise * 0.68} ${reach} ${-rise}q${reach} ${rise * 0.32} ${reach} ${rise}V0z`,
  );
}

/** An arcade, with aisles that run back: the middle one to daylight, the others to each side's fires. */
export function paintVaults({ context, reach, mood }: Hall): void {
  const bays = Math.ceil(reach / BAY);
  for (let bay = -bays; bay <= bays; bay++) {
    const light = bay === 0 ? mood.glow : SIDE_LOOKS[Number(bay > 0)].colour;
    const opening = lancet(56, bay === 0 ? 132 : 104);
    drawAt(context, { x: bay * BAY, y: 0 }, () => {
      stroke(context, opening, mood.shadow, 23);
      context.lineCap = 'butt';
      stroke(context, opening, mix(mood.stone, light, 0.2), 19, [19, 1.6]);
      context.clip(opening);
      for (let depth = 0; depth < 6; depth++)
        drawAt(context, { x: -bay * depth * 5, y: -depth * 5 }, () => {
          context.scale(0.8 ** depth, 0.8 ** depth);
          const gloom = 0.88 - depth * (bay === 0 ? 0.13 : 0.15 / Math.abs(bay));
          fill(context, opening, mix(light, mood.shadow, gloom));
          stroke(context, opening, faded(mood.shadow, 0.45), 3);
        });
    });
  }
}

export function paintBanners({ context, mood }: Hall): void {
  SIDE_LOOKS.forEach(({ colour, bright, outline }, side) => {
    const toward = side === 0 ? 1 : -1;
    halo(context, { x: -toward * 150, y: 10 }, 10, 170, colour, 0.4);
    drawAt(context, { x: (-toward * BAY) / 2, y: -212 }, () => {
      const shades = [0.45, 0, 0.25, 0.05, 0.5].map((gloom) => mix(colour, mood.shadow, gloom));
      fill(
        context,
        new Path2D('M-18 0h36v112l-18-16l-18 16z'),
        blend(context.createLinearGradient(-18, 0, 18, 0), ...shades),
      );
      stroke(context, new Path2D('M-14 5v97l14-12l14 12V5'), '#e0ac48b0', 1);
      fill(context, box(-23, -3, 46, 4, 2), '#b98a3a');
      context.translate(0, 52);
      fill(context, new Path2D(outline), mix(bright, '#ffffff', 0.5));
    });
  });
}

/** From a hole in the street above. */
export function paintDaylight({ context, mood }: Hall): void {
  for (const spread of [1, 0.72, 0.4]) {
    const shades = [0.22, 0.1, 0.03].map((opacity) => faded(mood.glow, opacity));
    const shaft = new Path2D(`M${-22 * spread}-270h${44 * spread}L${66 * spread} 26H${-66 * spread}z`);
    fill(context, shaft, blend(context.createLinearGradient(0, -270, 0, 26), ...shades));
  }
}
