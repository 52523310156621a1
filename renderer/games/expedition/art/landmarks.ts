// What is drawn on the tiles that matter: entries, targets and spawn tiles.
import type { Tier } from '../../../../engine/generated/expedition';
import {
  blend,
  box,
  drawAt,
  faded,
  fill,
  halo,
  mix,
  oval,
  polyline,
  stroke,
  type Context,
} from '../../../board/art/brush';
import { polar } from '../../../board/geometry';
import { centreOf } from '../../../board/layout';
import { fillEmblem } from '../../../ui/emblems';
import { TIER_COLOURS } from '../looks';
import { INK, type Patch } from './ink';
import { cellsNear } from './paving';

export const SPAWN_EMBLEM = 'daemon-skull';
const CENTRE = { x: 0, y: 0 };

const LANDMARKS: Record<string, ((context: Context) => void) | undefined> = {
  S: drawCamp,
  T: drawPortal,
  E: (context) => drawLair(context, 'easy', 1),
  M: (context) => drawLair(context, 'medium', 2),
  H: (context) => drawLair(context, 'hard', 3),
};

export function paintLandmarks(patch: Patch): void {
  const { context, plan } = patch;
  for (const cell of cellsNear(patch)) {
    const draw = LANDMARKS[plan.roads.symbolOf(cell)];
    if (draw) drawAt(context, centreOf(plan.roads.grid, cell), () => draw(context));
  }
}

/** The tent and pennant of the outpost that the party sets out from. */
function drawCamp(context: Context): void {
  const green = '#2c6b45';
  const plate = oval(0, -1, 31);
  fill(context, plate, green);
  stroke(context, plate, INK, 1.8);
  stroke(context, oval(0, -1, 27.5), '#e8f0cf', 1.3);
  const tent = new Path2D('M0 -12Q8 4 21 14H-21Q-8 4 0 -12Z');
  fill(context, tent, '#fdf5dc');
  fill(context, new Path2D('M0 -3Q2 8 7 14H-7Q-2 8 0 -3Z'), mix(green, INK, 0.5));
  stroke(context, new Path2D('M0 -11V-24'), '#fdf5dc', 2);
  fill(context, new Path2D('M1 -25L15 -20L1 -15Z'), '#ffd35c');
}

function drawPortal(context: Context): void {
  halo(context, CENTRE, 30, 88, '#a565ff', 0.75);
  const ring = oval(0, 0, 36);
  stroke(context, ring, '#1f1535', 14);
  stroke(context, ring, '#b5a8cc', 10);
  const joints = new Path2D();
  for (let joint = 0; joint < 12; joint++) {
    polyline([polar((joint + 0.5) / 12, 31), polar((joint + 0.5) / 12, 41)], joints);
    const rune = polar(joint / 12, 36);
    fill(context, oval(rune.x, rune.y, 1.9), joint % 3 ? '#5a3fa0' : '#b8fbff');
  }
  stroke(context, joints, '#1f1535', 1.5);
  const depths = context.createRadialGradient(0, 0, 0, 0, 0, 30);
  fill(context, oval(0, 0, 30), blend(depths, '#ffffff', '#8feaff', '#7a62f5', '#3d1d8f'));
  const swirl = new Path2D();
  for (let arm = 0; arm < 4; arm++) {
    polyline(
      Array.from({ length: 16 }, (_, step) => polar(arm / 4 + step * 0.04, 4 + step * 1.6)),
      swirl,
    );
  }
  stroke(context, swirl, faded('#e6fbff', 0.25), 5);
  stroke(context, swirl, faded('#ffffff', 0.85), 1.6);
  halo(context, CENTRE, 3, 18, '#ffffff', 1);
}

function drawLair(context: Context, tier: Tier, pips: number): void {
  const colour = mix(TIER_COLOURS[tier], INK, 0.25);
  context.fillStyle = colour;
  fillEmblem(context, SPAWN_EMBLEM, 0, -9, 48);
  const width = pips * 17 + 9;
  const plate = box(-width / 2, 16, width, 21, 10.5);
  fill(context, plate, colour);
  stroke(context, plate, INK, 1.6);
  for (let pip = 0; pip < pips; pip++) fill(context, oval((pip - (pips - 1) / 2) * 17, 26.5, 5.8), '#fff6df');
}
