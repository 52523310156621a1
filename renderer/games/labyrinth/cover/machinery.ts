import { blend, drawAt, faded, fill, mix, oval, polyline, stroke } from '../../../board/art/brush';
import { DOOR, type Hall } from '../../../board/art/hall/hall';
import { jitter } from '../../../board/art/noise';
import { BRASS } from '../../../board/art/pen';
import { FULL_TURN, polar } from '../../../board/geometry';
import type { Point } from '../../../board/scene';
import { cogOutline } from '../art/furniture';

const TOOTH = 15;
const GREAT = 142;

/** The great gear about the doorway, and the train that drives it. */
export function paintMachinery(hall: Hall): void {
  const { chance } = hall;
  const hub = { x: 0, y: -DOOR.spring };
  for (const side of [0.59, 0.91]) {
    let [centre, radius] = [hub, GREAT];
    for (let link = 0; link < 4; link++) {
      const next = 36 + chance() * 34;
      const heading =
        link === 0 ? side + jitter(chance, 0.03) : (side < 0.75 ? 0.5 : 0) + jitter(chance, 0.13);
      const step = polar(heading, radius + next + TOOTH * 0.9);
      [centre, radius] = [{ x: centre.x + step.x, y: centre.y + step.y }, next];
      paintWheel(hall, centre, radius, 0.42 + link * 0.09);
    }
  }
  paintGreatGear(hall, hub);
}

function paintRim({ context, mood }: Hall, radius: number, inner: number, gloom: number): void {
  const rim = cogOutline(Math.round(radius / 5.6), radius, radius + TOOTH);
  rim.addPath(oval(0, 0, inner));
  const shades = [BRASS.bright, BRASS.plain, BRASS.dull, BRASS.plain].map((shade) =>
    mix(shade, mood.shadow, gloom),
  );
  stroke(context, rim, faded(mood.shadow, 0.55), 9);
  context.fillStyle = blend(context.createRadialGradient(0, 0, inner, 0, 0, radius + TOOTH), ...shades);
  context.fill(rim, 'evenodd');
  stroke(context, rim, mood.shadow, 1.2);
}

function paintWheel(hall: Hall, centre: Point, radius: number, gloom: number): void {
  const { context, mood, chance } = hall;
  const brass = mix(BRASS.plain, mood.shadow, gloom + 0.1);
  drawAt(context, centre, () => {
    context.rotate(chance() * FULL_TURN);
    const spokes = new Path2D();
    for (let spoke = 0; spoke < 5; spoke++)
      polyline([{ x: 0, y: 0 }, polar(spoke / 5, radius * 0.8)], spokes);
    stroke(context, spokes, mood.shadow, radius / 6 + 2.5);
    stroke(context, spokes, brass, radius / 6);
    paintRim(hall, radius, radius * 0.74, gloom);
    fill(context, oval(0, 0, radius / 4), brass);
    fill(context, oval(0, 0, radius / 10), mood.shadow);
  });
}

/** Its face is a round maze, lit from within. */
function paintGreatGear(hall: Hall, hub: Point): void {
  const { context, mood, chance } = hall;
  drawAt(context, hub, () => {
    fill(context, oval(0, 0, GREAT - 10), mix(mood.stone, mood.shadow, 0.72));
    const maze = new Path2D();
    for (const radius of [76, 89, 102, 115]) {
      for (let turn = chance(), end = turn + 0.96; turn < end;) {
        const to = Math.min(end, turn + 0.08 + chance() * 0.13);
        const arc = new Path2D();
        arc.arc(0, 0, radius, turn * FULL_TURN, to * FULL_TURN);
        maze.addPath(arc);
        const bar = turn + (to - turn) * chance();
        polyline([polar(bar, radius), polar(bar, radius - 13)], maze);
        turn = to + 2 / radius;
      }
    }
    stroke(context, maze, faded(mood.glow, 0.2), 7);
    stroke(context, maze, mood.glow, 2.2);
    context.rotate(chance());
    paintRim(hall, GREAT, GREAT - 17, 0.08);
    for (let rivet = 0; rivet < 25; rivet++) {
      const { x, y } = polar(rivet / 25, GREAT - 7);
      fill(context, oval(x, y, 3), BRASS.dull);
      fill(context, oval(x, y, 1.6), BRASS.bright);
    }
  });
}
