// A wall fills its square, which is painted as three by three blocks. Those on the south side show its face.
import { box, mix, polygon, rounded, stroke } from '../../../board/art/brush';
import { type Chance, chanceAt, hashAt, jitter } from '../../../board/art/noise';
import { DARK, lump, paintStone, paintTorch, type Pen } from '../../../board/art/pen';
import { CELL_SIZE } from '../../../board/scene';
import type { Palette } from './palettes';
import { middleOfSquare, type Patch, SIDES, type Site, type Square } from './site';

const BLOCK = CELL_SIZE / 3;
const NINE = [0, 1, 2].flatMap((down) => [0, 1, 2].map((across) => [across, down]));

/** `edge` is the top of a wall where it ends, and `core` all that lies behind. */
type Block = 'open' | 'face' | 'edge' | 'core';

function surfaceAt(site: Site, x: number, y: number): 'open' | 'face' | 'top' {
  const isWall = (down: number): boolean =>
    site.isWall(site.squareAt(Math.floor(x / 3), Math.floor(down / 3)));
  return !isWall(y) ? 'open' : isWall(y + 1) ? 'top' : 'face';
}

/** Counted in blocks from the grid's corner. */
function blockAt(site: Site, x: number, y: number): Block {
  const surface = surfaceAt(site, x, y);
  if (surface !== 'top') return surface;
  return NINE.every(([across, down]) => surfaceAt(site, x + across - 1, y + down - 1) === 'top')
    ? 'core'
    : 'edge';
}

function isExposed(site: Site, { column, row }: Square): boolean {
  return NINE.some(([across, down]) => !site.isWall(site.squareAt(column + across - 1, row + down - 1)));
}

function paintFace(pen: Pen, chance: Chance, { stone, isBuilt }: Palette, x: number, y: number): void {
  const [left, top] = [x * BLOCK, y * BLOCK];
  const tone = (): string => mix(stone, DARK, 0.3 + chance() * 0.2);
  if (!isBuilt) {
    const slab = [0, 1, 1, 0].map((end, nth) => ({
      x: left + 1 + end * (BLOCK - 2) + jitter(chance, 2),
      y: top + (nth < 2 ? -4 : BLOCK - 2 - chance() * 3),
    }));
    pen.wash(rounded(slab, 0.2), tone());
    return pen.shade(
      new Path2D(`M${left + 8 + chance() * 16} ${top + 4}l${jitter(chance, 5)} 18`),
      '#140e0b70',
      1.5,
    );
  }
  pen.wash(box(left + 0.8, top + 1, BLOCK - 1.6, 14, 2), tone());
  for (const half of [0, 1])
    pen.wash(
      box(left + (half * BLOCK) / 2 + half * 1.6, top + 17, BLOCK / 2 - 1.6, 14),
      mix(tone(), DARK, 0.2),
    );
}

/** Two blocks side by side often make one long stone. */
function paintEdge(pen: Pen, site: Site, x: number, y: number): void {
  const { stone, isBuilt, growth, paving } = site.palette;
  const chance = chanceAt(3, x, y);
  const colour = mix(stone, chance() < 0.5 ? '#ffffff' : DARK, chance() * 0.12);
  if (!isBuilt) {
    const middle = { x: (x + 0.5) * BLOCK + jitter(chance, 2), y: (y + 0.5) * BLOCK + jitter(chance, 2) };
    return paintStone(pen, chance, middle, 19 + chance() * 2, mix(colour, '#ffffff', 0.08));
  }
  const isEdge = (across: number, down: number): boolean => blockAt(site, across, down) === 'edge';
  const joinsEast = (across: number, down: number): boolean =>
    ((across + down) & 1) === 0 && isEdge(across, down) && isEdge(across + 1, down);
  const isInRow = (down: number): boolean => joinsEast(x, down) || joinsEast(x - 1, down);
  const joinsSouth = (down: number): boolean =>
    ((x + down) & 1) === 0 && isEdge(x, down) && isEdge(x, down + 1) && !isInRow(down) && !isInRow(down + 1);
  if (joinsEast(x - 1, y) || joinsSouth(y - 1)) return;
  const [width, height] = [joinsEast(x, y), joinsSouth(y)].map((isLong) => (isLong ? 2 : 1) * BLOCK - 2.6);
  const [left, top] = [x * BLOCK + 1.3, y * BLOCK + 1.3];
  pen.wash(box(left, top, width, height, 4), mix(colour, DARK, 0.22));
  pen.wash(box(left + 1, top, width - 3, height - 4, 4), colour);
  pen.shade(new Path2D(`M${left + 5} ${top + 2}h${width - 12}`), '#ffffff30', 2);
  if (paving === 'snow') pen.wash(box(left + 2, top, width - 5, 5 + chance() * 6, 5), growth);
}

function paintBlocks(pen: Pen, site: Site, square: Square, wanted: Block): void {
  for (const [across, down] of NINE) {
    const [x, y] = [square.column * 3 + across, square.row * 3 + down];
    if (blockAt(site, x, y) !== wanted) continue;
    if (wanted === 'face') paintFace(pen, chanceAt(2, x, y), site.palette, x, y);
    else paintEdge(pen, site, x, y);
  }
}

/** Line art hatches a wall, as a dungeon is drawn by hand. */
function paintHatching(pen: Pen, { column, row }: Square): void {
  const strokes = new Path2D();
  for (const [across, down] of NINE) {
    const [x, y] = [column * 3 + across, row * 3 + down];
    for (const share of [0.2, 0.5, 0.8])
      strokes.addPath(
        new Path2D(
          (x + y) & 1
            ? `M${x * BLOCK + 4} ${(y + share) * BLOCK}h${BLOCK - 8}`
            : `M${(x + share) * BLOCK} ${y * BLOCK + 4}v${BLOCK - 8}`,
        ),
      );
  }
  pen.line(strokes, DARK, 0.9);
}

/** Where walls meet anything else. */
function outlineOf(site: Site, walls: readonly Square[]): Path2D {
  const outline = new Path2D();
  for (const square of walls) {
    const { x, y } = middleOfSquare(square);
    SIDES.forEach(([across, down], side) => {
      if (site.isWall(site.beside(square, side))) return;
      outline.moveTo(x + 50 * (across - down), y + 50 * (down + across));
      outline.lineTo(x + 50 * (across + down), y + 50 * (down - across));
    });
  }
  return outline;
}

export function paintWallShadows({ pen, site, squares }: Patch): void {
  const outline = outlineOf(
    site,
    squares.filter((square) => site.isWall(square)),
  );
  for (const width of [56, 42, 30, 20, 12]) pen.shade(outline, '#140e0b14', width);
}

export function paintWalls({ pen, site, squares }: Patch): void {
  const walls = squares.filter((square) => site.isWall(square));
  const exposed = walls.filter((square) => isExposed(site, square));
  const mass = new Path2D();
  for (const { column, row } of walls) mass.rect(column * CELL_SIZE, row * CELL_SIZE, CELL_SIZE, CELL_SIZE);
  const { depths, stone } = site.palette;
  if (pen.isSparing) {
    pen.bold(mass, '#ffffff');
    for (const square of exposed) paintHatching(pen, square);
  } else {
    // On paper, a wide black would take much ink and cockle the sheet.
    pen.wash(mass, pen.ink === 'printed' ? mix(depths, stone, 0.5) : depths);
    for (const square of walls) {
      const chance = site.chanceOf(square, 4);
      const { x, y } = middleOfSquare(square);
      pen.wash(
        polygon(lump(chance, { x: x + jitter(chance, 18), y: y + jitter(chance, 18) }, 14 + chance() * 12)),
        '#ffffff07',
      );
    }
    for (const layer of ['face', 'edge'] as const)
      for (const square of exposed) paintBlocks(pen, site, square, layer);
  }
  stroke(pen.context, outlineOf(site, exposed), DARK, pen.isSparing ? 5 : 3);
}

/** On the faces of walls, never on two side by side. */
export function paintTorches({ pen, site, squares }: Patch): void {
  if (pen.isSparing || site.scenery.board.isOpen) return;
  for (const square of squares) {
    const { column, row } = square;
    const below = site.beside(square, 1);
    if (!site.isWall(square) || site.isWall(below) || site.isDoorway(below)) continue;
    if ((column + 2 * row + 8) % 4 !== Math.floor(hashAt(5, 0, row) * 4)) continue;
    const { x, y } = middleOfSquare(square);
    pen.at({ x, y: y + 31 }, 0, () => paintTorch(pen));
  }
}
