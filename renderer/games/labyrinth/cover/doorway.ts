import { box, drawAt, faded, fill, halo, mix, polygon, stroke } from '../../../board/art/brush';
import { arch, DOOR, type Hall } from '../../../board/art/hall/hall';
import { EYE } from '../../../board/art/hall/masonry';
import { polar } from '../../../board/geometry';

export function paintDoorway(hall: Hall): void {
  const { context, mood, chance } = hall;
  const { reach, spring } = DOOR;
  const stone = (): string => mix(mix(mood.stone, mood.glow, 0.18), mood.shadow, 0.15 + chance() * 0.25);
  fill(context, arch(reach + 19, spring), mood.shadow);
  for (let block = 0; block < 9; block++) {
    const [from, to] = [0.5 + (block + 0.04) / 18, 0.5 + (block + 0.96) / 18];
    const outer = reach + (block === 4 ? 25 : 18);
    const corners = [polar(from, reach), polar(to, reach), polar(to, outer), polar(from, outer)];
    drawAt(context, { x: 0, y: -spring }, () => fill(context, polygon(corners), stone()));
  }
  for (let block = 1; block <= 4; block++)
    for (const x of [-reach - 17.5, reach])
      fill(context, box(x, (-block * spring) / 4 + 0.6, 17.5, spring / 4 - 1.2, 1.5), stone());
  paintPassage(hall);
}

/** Arch behind arch, each a little more askew, up to the light. */
function paintPassage({ context, mood, chance }: Hall): void {
  const opening = arch(DOOR.reach, DOOR.spring);
  const twist = chance() < 0.5 ? -0.075 : 0.075;
  context.save();
  context.clip(opening);
  for (let depth = 0; depth < 8; depth++) {
    drawAt(context, { x: 0, y: -EYE }, () => {
      context.rotate(twist * depth * (1 + depth / 6));
      context.scale(0.8 ** depth, 0.8 ** depth);
      context.translate(0, EYE);
      const light = mix(mood.glow, '#ffffff', (depth / 7) ** 1.6);
      fill(context, opening, mix(light, mood.shadow, Math.max(0, 0.5 - depth * 0.14)));
      stroke(context, opening, faded('#ffffff', 0.3), 1.5);
    });
  }
  const grille = new Path2D('M-50-112H50M-50-99H50');
  for (let x = -39; x <= 39; x += 13) grille.addPath(new Path2D(`M${x}-130V-90`));
  stroke(context, grille, mood.shadow, 3);
  for (let x = -39; x <= 39; x += 13) fill(context, new Path2D(`M${x - 2.6}-91h5.2l-2.6 9z`), mood.shadow);
  context.restore();
  halo(context, { x: 0, y: -EYE }, 10, 110, mood.glow, 0.4);
}
