import { box, mix, polyline, rounded } from './brush';
import { type Chance, jitter } from './noise';
import { CELL_SIZE, type Point } from '../scene';
import { DARK, HALF, type Pen } from './pen';

const STONE = '#8d7f6c';
const JOINT = 2.2;

export function floorColour({ ink }: Pen, tint: string): string {
  const stone = mix(STONE, tint, 0.62);
  return ink === 'printed' ? mix(stone, '#ffffff', 0.1) : mix(stone, DARK, 0.2);
}

/** Covers the square about a point. Its joints are far fainter than its rim, so that squares can be counted. */
export function paintFlagstone(pen: Pen, chance: Chance, centre: Point, colour: string): void {
  pen.at(centre, Math.floor(chance() * 4), () => {
    const square = box(-HALF, -HALF, CELL_SIZE, CELL_SIZE);
    if (pen.isSparing) {
      pen.context.lineWidth = 0.8;
      pen.context.strokeStyle = '#9a9188';
      pen.context.stroke(square);
      return;
    }
    const reach = HALF - JOINT;
    const corners = [-1, 1, 1, -1].map((x, index) => ({
      x: x * (reach - chance() * 1.2),
      y: (index < 2 ? -1 : 1) * (reach - chance() * 1.2),
    }));
    const slab = rounded(corners, 0.07);
    const tone = jitter(chance, 0.075);
    pen.wash(square, mix(colour, DARK, 0.62));
    pen.wash(slab, mix(colour, tone > 0 ? '#fff0d0' : DARK, Math.abs(tone)));
    paintJoints(pen, chance, reach);
    pen.shade(box(-reach + 2.4, -reach + 2.4, 2 * reach - 4.8, 2 * reach - 4.8, 4), '#fff3d61c', 2.2);
    if (chance() < 0.3) paintCrack(pen, chance, reach);
  });
}

function paintJoints(pen: Pen, chance: Chance, reach: number): void {
  const [across, upper, lower] = [jitter(chance, 12), jitter(chance, 22), jitter(chance, 22)];
  pen.wash(box(-reach, -reach, reach + upper, reach + across), '#fff3d610');
  pen.wash(box(lower, across, reach - lower, reach - across), '#140e0b10');
  const joints = `M${-reach} ${across}H${reach}M${upper} ${-reach}V${across}M${lower} ${across}V${reach}`;
  pen.shade(new Path2D(joints), '#140e0b26', 1.3);
}

function paintCrack(pen: Pen, chance: Chance, reach: number): void {
  const start = jitter(chance, 30);
  const points = [0, 1, 2, 3].map((step) => ({
    x: -reach + step * 9,
    y: start + jitter(chance, 4) + step * 3,
  }));
  pen.shade(polyline(points), '#140e0b55', 1.2);
}
