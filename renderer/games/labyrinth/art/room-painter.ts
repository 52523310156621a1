// The pieces of a labyrinth on a canvas. A square is CELL_SIZE wide, and each piece has its corner at (0, 0).
import { NO_CELL } from '../../../../engine/core/grid';
import type { RoomCard } from '../../../../engine/labyrinth/content/catalogue';
import { edgeOf, type Plan, ROOM_SIZE, SIDES, SQUARES } from '../../../../engine/labyrinth/rooms/plan';
import { below, type Terrain } from '../../../../engine/labyrinth/rooms/terrain';
import type { LaidRoom, Mark } from '../../../../engine/labyrinth/state';
import { box, type Context, mix, oval } from '../../../board/art/brush';
import { floorColour, paintFlagstone } from '../../../board/art/flagstones';
import { fillGrain } from '../../../board/art/grain';
import { IVORY } from '../../../board/art/lettering';
import { type Chance, chanceAt } from '../../../board/art/noise';
import { BRASS, CENTRE, DARK, type Ink, paintSign, Pen } from '../../../board/art/pen';
import { CELL_SIZE, type Point } from '../../../board/scene';
import { LIVERIES, type Livery, pairTint } from '../looks';
import { paintPit, paintWell } from './chasms';
import { paintGear, paintGlamour, paintNumberPlate, paintRubble } from './furniture';
import { onEach, paintTerrain, type Site, squaresOf } from './ground';
import { paintMist, paintSpill } from './liquids';
import { paintMaze } from './maze';
import { HALF, middleOfSquare, ROOM_CENTRE, ROOM_WIDTH, squareBeyond } from './squares';
import { type EdgeLook, paintTorches, paintWalls, spansOf } from './walls';

export { type Ink, loadPenFont } from '../../../board/art/pen';
export { ROOM_WIDTH } from './squares';
export type { EdgeLook } from './walls';

export type DrawnRoom = Pick<RoomCard, 'plan' | 'number' | 'turns'>;

export interface RoomOptions {
  laid?: Pick<LaidRoom, 'marks' | 'level'>;
  ink?: Ink;
  /** The colours of an illusion's maker. Without an answer it is neutral. */
  liveryOfMaker?: (maker: number) => Livery;
}

/** The room as it is drawn. Turn the context to turn it: its numbers stay upright. */
export function paintRoom(context: Context, room: DrawnRoom, options: RoomOptions = {}): void {
  const { laid: { marks, level } = { marks: [], level: 'normal' }, ink, liveryOfMaker } = options;
  const { plan, number, turns } = room;
  const pen = new Pen(context, ink);
  const site: Site = { pen, plan, marks, level, seed: 2 * number + Number(turns === 'clockwise') };
  const outline = box(0, 0, ROOM_WIDTH, ROOM_WIDTH);
  pen.at(CENTRE, 0, () => {
    context.clip(outline);
    paintFloor(site, pairTint(number));
    paintTerrain(site);
    for (const mark of marks)
      onEach(site, [mark.square], (chance) => paintMark(pen, chance, mark, liveryOfMaker));
    const steaming =
      level === 'flooded' ? SQUARES.filter((square) => below(plan.terrain[square]) === 'lava') : [];
    paintMist(pen, chanceAt(site.seed, 4), steaming, true);
    paintMist(
      pen,
      chanceAt(site.seed, 5),
      SQUARES.filter((square) => plan.mist[square] && !steaming.includes(square)),
    );
    pen.line(outline, DARK, 4);
    onEach(site, squaresOf(plan, 'gear'), (_, square) =>
      pen.at(clearOfWalls(plan, square), 0, () => paintGear(pen, number, turns)),
    );
    const spans = spansOf(plan, marks);
    paintWalls(pen, spans, site.seed);
    paintTorches(pen, spans, site.seed);
    if (plan.terrain[0] !== 'gear') pen.at({ x: 19, y: 19 }, 0, () => paintNumberPlate(pen, number));
  });
}

/** How far off its middle a gear must lie for an outer wall not to hide its arrows. */
function clearOfWalls({ edges }: Plan, square: number): Point {
  const [east, south, west, north] = SIDES.map((side) =>
    squareBeyond(square, side) === NO_CELL && edges[edgeOf(square, side)] !== 'open' ? 7 : 0,
  );
  return { x: west - east, y: north - south };
}

function paintFloor({ pen, plan, seed }: Site, tint: string): void {
  const outline = box(0, 0, ROOM_WIDTH, ROOM_WIDTH);
  const colour = floorColour(pen, tint);
  if (pen.isSparing) pen.bold(outline, '#ffffff');
  else pen.wash(outline, mix(colour, DARK, 0.62));
  for (const square of SQUARES) paintFlagstone(pen, chanceAt(seed, square), middleOfSquare(square), colour);
  if (pen.isSparing) return;
  fillGrain(pen.context, outline, 'mottle', 0.7, 0.2);
  // The gear stands in the light, and the corners in half shadow.
  for (const width of [90, 50, 20]) pen.shade(outline, '#140e0b16', width);
  for (const square of squaresOf(plan, 'gear').slice(0, 1))
    pen.glow(middleOfSquare(square), 30, 300, '#ffb85c', 0.3);
}

function paintMark(pen: Pen, chance: Chance, mark: Mark, liveryOfMaker?: (maker: number) => Livery): void {
  if (mark.kind === 'water' || mark.kind === 'lava') paintSpill(pen, chance, mark.kind);
  if (!('maker' in mark)) return;
  const livery = liveryOfMaker?.(mark.maker) ?? 'neutral';
  if (mark.kind === 'pit') paintPit(pen);
  else paintRubble(pen, chance, livery);
  paintGlamour(pen, livery);
}

/** Every back is the same, from all four sides. `label` is written in the middle, for the place where it lies. */
export function paintRoomBack(context: Context, { label, ink }: { label?: string; ink?: Ink } = {}): void {
  const pen = new Pen(context, ink);
  pen.at(ROOM_CENTRE, 0, () => {
    paintMaze(pen, label !== undefined);
    if (label !== undefined) pen.write(label, CENTRE, label.length > 2 ? 70 : 112, BRASS.bright);
  });
}

export interface DrawnLine {
  length: number;
  colour: Livery;
  /** The squares where characters start, counted from 0. */
  spots: readonly number[];
}

/** A starting line that runs east. */
export function paintLine(context: Context, { length, colour, spots }: DrawnLine, ink?: Ink): void {
  const pen = new Pen(context, ink);
  const look = LIVERIES[colour];
  const outline = box(0, 0, length * CELL_SIZE, CELL_SIZE);
  pen.at(CENTRE, 0, () => {
    context.clip(outline);
    pen.bold(outline, pen.isSparing ? '#ffffff' : DARK);
    for (let square = 0; square < length; square++) {
      const middle = { x: square * CELL_SIZE + HALF, y: HALF };
      paintFlagstone(pen, chanceAt(7, square), middle, mix(look.colour, '#5d5348', 0.25));
      const isSpot = spots.includes(square);
      if (isSpot) pen.solid(oval(middle.x, middle.y, 32), mix(look.colour, DARK, 0.4), 3, look.bright);
      const ink = pen.isSparing ? look.colour : isSpot ? IVORY : `${look.bright}70`;
      paintSign(pen, middle, isSpot ? 19 : 10, colour, ink);
    }
    pen.shade(outline, look.bright, 11);
    pen.line(outline, DARK, 4);
  });
}

export function paintHole(context: Context, ink?: Ink): void {
  const pen = new Pen(context, ink);
  pen.at({ x: HALF, y: HALF }, 0, () => paintWell(pen));
}

/** One thing that a square or an edge can show. `pit` with a livery is a false pit. */
export type Swatch =
  | {
      terrain: Terrain;
      mist?: boolean;
      mark?: 'broken-bridge' | 'emptied' | 'water' | 'lava';
      livery?: Livery;
      level?: LaidRoom['level'];
    }
  | { edge: EdgeLook };

const SAMPLE = Math.floor(SQUARES.length / 2);

/** One square for a palette, a key or a marker. An edge runs across its middle. */
export function paintSwatch(context: Context, swatch: Swatch, ink?: Ink): void {
  const pen = new Pen(context, ink);
  pen.at(CENTRE, 0, () => {
    context.clip(box(0, 0, CELL_SIZE, CELL_SIZE));
    if ('edge' in swatch) {
      paintFlagstone(pen, chanceAt(1), { x: HALF, y: HALF }, floorColour(pen, pairTint(1)));
      return paintWalls(pen, [{ look: swatch.edge, middle: { x: HALF, y: HALF }, side: 1 }], 1);
    }
    const { terrain, livery } = swatch;
    if (terrain === 'void') return;
    if (terrain === 'hole') return paintHole(context, ink);
    if (terrain === 'line')
      return paintLine(context, { length: 1, colour: livery ?? 'blue', spots: [0] }, ink);
    if (terrain === 'hidden') {
      context.scale(1 / ROOM_SIZE, 1 / ROOM_SIZE);
      return paintRoomBack(context, { ink });
    }
    context.translate(HALF - ROOM_CENTRE.x, HALF - ROOM_CENTRE.y);
    const isIllusion = terrain === 'rubble' || (terrain === 'pit' && livery !== undefined);
    const marks: Mark[] = swatch.mark ? [{ kind: swatch.mark, square: SAMPLE }] : [];
    if (isIllusion) marks.push({ kind: terrain, square: SAMPLE, maker: 0 });
    const plan: Plan = {
      terrain: SQUARES.map((square) => (square === SAMPLE && !isIllusion ? terrain : 'floor')),
      mist: SQUARES.map((square) => square === SAMPLE && swatch.mist === true),
      edges: SQUARES.flatMap(() => SIDES.map(() => 'open')),
    };
    const laid = { marks, level: swatch.level ?? 'normal' };
    paintRoom(
      context,
      { plan, number: 1, turns: 'clockwise' },
      { laid, ink, liveryOfMaker: () => livery ?? 'neutral' },
    );
  });
}
