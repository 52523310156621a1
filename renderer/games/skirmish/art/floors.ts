// The ground: its paving, and its raised squares.
import { box, faded, mix, oval } from '../../../board/art/brush';
import { paintFlagstone } from '../../../board/art/flagstones';
import { fillGrain } from '../../../board/art/grain';
import { type Chance, jitter } from '../../../board/art/noise';
import { CENTRE, DARK, HALF, paintStone, type Pen } from '../../../board/art/pen';
import { CELL_SIZE, type Point } from '../../../board/scene';
import type { Palette } from './palettes';
import { middleOfSquare, type Patch, SIDES, type Site, type Square } from './site';

const SUNLIT = '#fff6dc';

export const wholeSquare = (): Path2D => box(-HALF, -HALF, CELL_SIZE, CELL_SIZE);
const somewhere = (chance: Chance): Point => ({ x: jitter(chance, 38), y: jitter(chance, 38) });

/** Hallways are laid in darker brick, since some objectives count only rooms. */
function paintBricks(pen: Pen, chance: Chance, colour: string): void {
  pen.wash(wholeSquare(), mix(colour, DARK, 0.62));
  pen.wash(box(-47.5, -47.5, 95, 95, 4), mix(colour, DARK, 0.3));
  for (let course = 0; course < 4; course++) {
    const joints = course % 2 ? [-47, -23.5, 23.5, 47] : [-47, 0, 47];
    joints.slice(1).forEach((right, nth) => {
      const brick = box(joints[nth] + 0.8, course * 23.5 - 46.2, right - joints[nth] - 1.6, 21.9, 3);
      pen.wash(brick, mix(colour, DARK, 0.08 + chance() * 0.12));
    });
  }
}

function paintSoil(pen: Pen, chance: Chance, { paving, growth }: Palette, colour: string): void {
  pen.wash(wholeSquare(), mix(colour, DARK, paving === 'earth' ? 0.45 : 0.3));
  pen.wash(box(-48.5, -48.5, 97, 97, 6), mix(colour, chance() < 0.5 ? SUNLIT : DARK, chance() * 0.06));
  for (let speck = 0; speck < 5; speck++) {
    const { x, y } = somewhere(chance);
    if (paving === 'grass')
      pen.shade(
        new Path2D(`M${x - 3} ${y}l-3-6M${x} ${y}v-9M${x + 3} ${y}l3-6`),
        speck % 2 ? '#3d5f2488' : '#c9df8a88',
        1.6,
      );
    else if (paving === 'earth') pen.wash(oval(x, y, 1.5 + chance() * 3, 1.5 + chance()), faded(growth, 0.6));
    else if (speck < 2) pen.shade(new Path2D(`M${x - 10} ${y}q10-6 20 0`), '#ffffff70', 2.4);
  }
}

/** Straw, moss, flowers or grit: too small and flat to be taken for terrain. */
function paintLitter(pen: Pen, chance: Chance, { growth, paving }: Palette): void {
  const { x, y } = somewhere(chance);
  if (paving === 'flags') pen.glow({ x, y }, 2, 26, growth, 0.3);
  for (let speck = 0; speck < 5; speck++)
    pen.wash(oval(x + jitter(chance, 10), y + jitter(chance, 10), 1 + chance() * 1.2), faded(growth, 0.75));
}

function paintFloor(pen: Pen, site: Site, square: Square): void {
  const { palette } = site;
  const chance = site.chanceOf(square, 1);
  const lift = site.levelOf(square) * 0.15 + (pen.ink === 'printed' ? 0.18 : 0);
  const colour = mix(palette.floor, SUNLIT, lift);
  const isHallway = !site.isInRoom(square) && !site.scenery.board.isOpen;
  if (pen.isSparing) {
    pen.bold(wholeSquare(), isHallway ? '#f1efec' : '#ffffff');
    return paintFlagstone(pen, chance, CENTRE, colour);
  }
  if (palette.paving !== 'flags') paintSoil(pen, chance, palette, mix(colour, DARK, isHallway ? 0.2 : 0));
  else if (isHallway) paintBricks(pen, chance, colour);
  else paintFlagstone(pen, chance, CENTRE, colour);
  if (chance() < 0.22) paintLitter(pen, chance, palette);
  if (palette.paving === 'earth' && chance() < 0.25) paintStone(pen, chance, somewhere(chance), 4, colour);
}

export function paintFloors({ pen, site, squares }: Patch): void {
  const all = new Path2D();
  for (const square of squares) {
    if (site.isWall(square)) continue;
    all.rect(square.column * CELL_SIZE, square.row * CELL_SIZE, CELL_SIZE, CELL_SIZE);
    pen.at(middleOfSquare(square), 0, () => paintFloor(pen, site, square));
  }
  if (!pen.isSparing) fillGrain(pen.context, all, 'mottle', 1.1, 0.16);
}

/** The east side of a square: a cliff that widens with the drop, hatched as on a survey map. */
function paintLedge(pen: Pen, drop: number, colour: string): void {
  const width = 5 + 5 * drop;
  pen.wash(box(HALF - width, -HALF, width, CELL_SIZE), mix(colour, DARK, 0.42));
  const hatching = new Path2D();
  for (let y = -45; y < HALF; y += 10) hatching.addPath(new Path2D(`M${HALF - width} ${y}H${HALF}`));
  pen.line(hatching, '#140e0b90', 1.6);
  pen.shade(new Path2D(`M${HALF - width - 1}-47V47`), '#fff6dcc0', 2.4);
  pen.line(new Path2D('M50-50V50'), DARK, 3);
}

/** A raised square has a ledge wherever the ground drops, and its level in a corner. */
export function paintLevels({ pen, site, squares }: Patch): void {
  const raised = squares.filter((square) => !site.isWall(square) && site.levelOf(square) > 0);
  const onEachDrop = (paint: (drop: number) => void): void => {
    for (const square of raised)
      SIDES.forEach((_, side) => {
        const next = site.beside(square, side);
        const drop = site.isWall(next) ? 0 : site.levelOf(square) - site.levelOf(next);
        if (drop > 0) pen.at(middleOfSquare(square), side, () => paint(drop));
      });
  };
  onEachDrop((drop) => {
    for (const share of [1, 0.66, 0.33])
      pen.wash(box(HALF, -HALF, (9 + 7 * drop) * share, CELL_SIZE), '#140e0b22');
  });
  onEachDrop((drop) => paintLedge(pen, drop, site.palette.floor));
}

/** In a corner, where a piece leaves it in sight. */
export function paintLevelPlates({ pen, site, squares }: Patch): void {
  for (const square of squares) {
    const level = site.isWall(square) ? 0 : site.levelOf(square);
    if (level === 0) continue;
    pen.at(middleOfSquare(square), 0, () => {
      pen.solid(new Path2D('M-45-20v-17l11-9l11 9v17z'), '#fff6dc', 1.4);
      pen.write(String(level), { x: -34, y: -31 }, 23, DARK);
    });
  }
}
