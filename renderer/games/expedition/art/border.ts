// The inked frame: rules, the names of columns and rows, and the cartouche.
import { cellName } from '../../../../engine/core/grid';
import { box, drawAt, faded, fill, oval, stroke, type Context } from '../../../board/art/brush';
import { contains, grown } from '../../../board/geometry';
import { centreAt, rowPitch } from '../../../board/layout';
import { CELL_SIZE, type Bounds, type Point } from '../../../board/scene';
import { FONTS, INK, RED_INK, type Patch } from './ink';

const BAND = 7;
const TITLE_SIZE = 42;

export function outlineOf({ x, y, width, height }: Bounds): Path2D {
  return box(x, y, width, height);
}

export function paintBorder(patch: Patch): void {
  paintRules(patch);
  paintCoordinates(patch);
  paintCartouche(patch);
}

/** A band that is dark along every second column and row, as on a sea chart. */
function paintRules({ context, plan }: Patch): void {
  const { land, roads } = plan;
  const band = outlineOf(grown(land, BAND / 2));
  stroke(context, band, '#f3e7c4', BAND);
  context.fillStyle = faded(INK, 0.8);
  for (let column = 0; column < roads.grid.width; column += 2) {
    for (const y of [land.y - BAND, land.y + land.height])
      context.fillRect(column * CELL_SIZE, y, CELL_SIZE, BAND);
  }
  const pitch = rowPitch(roads.grid);
  for (let row = 0; row < roads.grid.height; row += 2) {
    const top = centreAt(roads.grid, 0, row).y - pitch / 2;
    for (const x of [land.x - BAND, land.x + land.width]) context.fillRect(x, top, BAND, pitch);
  }
  stroke(context, outlineOf(land), INK, 1.6);
  stroke(context, outlineOf(grown(land, BAND)), INK, 2.4);
  for (const x of [land.x - BAND / 2, land.x + land.width + BAND / 2]) {
    for (const y of [land.y - BAND / 2, land.y + land.height + BAND / 2]) drawBoss(context, { x, y });
  }
}

function drawBoss(context: Context, centre: Point): void {
  drawAt(context, centre, () => {
    fill(context, box(-11, -11, 22, 22), '#f3e7c4');
    stroke(context, box(-11, -11, 22, 22), INK, 2.2);
    fill(context, new Path2D('M0 -8L8 0L0 8L-8 0Z'), RED_INK);
  });
}

function paintCoordinates({ context, plan, area }: Patch): void {
  const { land, roads } = plan;
  const { grid } = roads;
  const near = grown(area, 40);
  const write = (text: string, x: number, y: number): void => {
    if (contains(near, { x, y })) context.fillText(text, x, y, 32);
  };
  context.font = FONTS.bold(25);
  context.textAlign = 'center';
  context.textBaseline = 'alphabetic';
  context.fillStyle = faded(INK, 0.85);
  for (let column = 0; column < grid.width; column++) {
    const letters = cellName(grid, column).slice(0, -1);
    write(letters, centreAt(grid, column, 0).x, land.y - 16);
    write(letters, centreAt(grid, column, grid.height - 1).x, land.y + land.height + 29);
  }
  for (let row = 0; row < grid.height; row++) {
    const y = centreAt(grid, 0, row).y + 7;
    for (const x of [land.x - 23, land.x + land.width + 23]) write(String(row + 1), x, y);
  }
}

/** A ribbon across the top edge, with the map's name. */
function paintCartouche({ context, plan }: Patch): void {
  const { land, name } = plan;
  context.font = FONTS.title(TITLE_SIZE);
  const fullWidth = context.measureText(name).width;
  const textWidth = Math.min(fullWidth, Math.max(60, land.width - 190));
  context.font = FONTS.title(TITLE_SIZE * Math.max(0.55, textWidth / fullWidth));
  const half = textWidth / 2 + 44;
  drawAt(context, { x: land.x + land.width / 2, y: land.y - 30 }, () => {
    for (const side of [-1, 1]) drawRibbonEnd(context, side, half);
    const face = new Path2D(`M${-half} -25Q0 -37 ${half} -25V29Q0 17 ${-half} 29Z`);
    drawAt(context, { x: 2, y: 5 }, () => fill(context, face, faded(INK, 0.3)));
    fill(context, face, '#f8eed0');
    stroke(context, face, INK, 2.6);
    stroke(
      context,
      new Path2D(`M${-half} -20Q0 -32 ${half} -20M${half} 24Q0 12 ${-half} 24`),
      faded(RED_INK, 0.7),
      1.2,
    );
    for (const side of [-1, 1]) fill(context, oval(side * (half - 20), 1, 4), RED_INK);
    context.fillStyle = INK;
    context.textAlign = 'center';
    context.fillText(name, 0, 9, textWidth);
  });
}

function drawRibbonEnd(context: Context, side: number, half: number): void {
  drawAt(context, { x: side * half, y: 0 }, () => {
    context.scale(side, 1);
    const tail = new Path2D('M-26 -14Q20 -16 62 -8L42 14L66 40Q20 36 -26 39Z');
    const fold = new Path2D('M-26 39L0 29L-26 26Z');
    fill(context, tail, '#a63b29');
    stroke(context, tail, INK, 2.4);
    stroke(context, new Path2D('M0 -9Q26 -9 50 -4M4 32Q28 32 53 34'), '#e9c273', 1.3);
    fill(context, fold, '#5a1d13');
    stroke(context, fold, INK, 2);
  });
}
