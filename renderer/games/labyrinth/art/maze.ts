// The back of a room: a maze that is the same from all four sides, so that it tells nothing.
import { box, oval } from '../../../board/art/brush';
import { BRASS, CENTRE, DARK, type Pen } from '../../../board/art/pen';
import { FULL_TURN } from '../../../board/geometry';
import { cogOutline } from './furniture';
import { ROOM_WIDTH } from './squares';

const SLATE = '#2c2733';
const GROOVE = '#5b4c48';
const RINGS = [122, 150, 178, 206];

/** A quarter of the maze: rings with a gap each, and a bar from each ring to the next. */
function quarterOfMaze(): Path2D {
  const path = new Path2D('M232 150V232H150M206 176V206H176');
  RINGS.forEach((radius, ring) => {
    const gap = [0.03, 0.16, 0.08, 0.25][ring] * FULL_TURN;
    const arc = new Path2D();
    arc.arc(0, 0, radius, gap + 14 / radius, gap + FULL_TURN / 4 - 14 / radius);
    path.addPath(arc);
    const bar = gap + FULL_TURN * 0.07;
    if (ring === RINGS.length - 1) return;
    path.moveTo(Math.cos(bar) * radius, Math.sin(bar) * radius);
    path.lineTo(Math.cos(bar) * RINGS[ring + 1], Math.sin(bar) * RINGS[ring + 1]);
  });
  return path;
}

/** About (0, 0). */
export function paintMaze(pen: Pen, isHubBlank: boolean): void {
  const half = ROOM_WIDTH / 2;
  const outline = box(-half, -half, ROOM_WIDTH, ROOM_WIDTH);
  pen.within(outline, () => {
    pen.bold(outline, pen.isSparing ? '#ffffff' : SLATE);
    pen.glow(CENTRE, 60, 300, '#7a5a48', 0.4);
    const quarter = quarterOfMaze();
    for (const quarters of [0, 1, 2, 3]) {
      pen.at(CENTRE, quarters, () => {
        pen.shade(quarter, '#140e0b90', 12);
        pen.line(quarter, GROOVE, 7);
      });
    }
    pen.shade(outline, '#4a4048', 14);
    pen.shade(outline, DARK, 6);
    pen.solid(cogOutline(16, 86, 100), BRASS.dull, 3);
    pen.solid(oval(0, 0, 73), '#1e1a24', 2.5, BRASS.plain);
    if (isHubBlank) return;
    pen.solid(cogOutline(8, 38, 52), BRASS.plain, 2);
    pen.solid(oval(0, 0, 18), '#1e1a24', 2);
  });
}
