// Everything on the squares of one room, from the flagstones up to the mist.
import { NO_CELL } from '../../../../engine/core/grid';
import { edgeOf, type Plan, SIDES, SQUARES } from '../../../../engine/labyrinth/rooms/plan';
import { below, FOOTINGS, type PrintedTerrain } from '../../../../engine/labyrinth/rooms/terrain';
import type { Mark, WaterLevel } from '../../../../engine/labyrinth/state';
import { type Chance, chanceAt } from '../../../board/art/noise';
import type { Pen } from '../../../board/art/pen';
import { paintFallingRocks, paintPit, paintRift } from './chasms';
import {
  paintBrokenBridge,
  paintFountain,
  paintLargeBridge,
  paintLibrary,
  paintPedestal,
  paintPentacle,
  paintPillar,
  paintSmallBridge,
} from './furniture';
import { type Liquid, paintDryBed, paintPool, paintSurface, paintWaterfall } from './liquids';
import { HALF, middleOfSquare, regionOf, sidesJoining, squareBeyond } from './squares';

export interface Site {
  pen: Pen;
  plan: Plan;
  marks: readonly Mark[];
  level: WaterLevel;
  seed: number;
}

export function squaresOf({ terrain }: Plan, ...kinds: PrintedTerrain[]): number[] {
  return SQUARES.filter((square) => kinds.includes(terrain[square]));
}

/** Draws about the middle of each square, with a chance that is the square's own. */
export function onEach(
  { pen, seed }: Site,
  squares: readonly number[],
  draw: (chance: Chance, square: number) => void,
  quartersOf: (square: number) => number = () => 0,
): void {
  for (const square of squares)
    pen.at(middleOfSquare(square), quartersOf(square), () => draw(chanceAt(seed, square, 1), square));
}

function hasMark({ marks }: Site, kind: Mark['kind'], square: number): boolean {
  return marks.some((mark) => mark.kind === kind && mark.square === square);
}

/** A bridge runs the way that leads to more of itself, or else to somewhere to stand. 0 is from west to east. */
export function bridgeQuarters({ terrain, edges }: Plan, square: number): number {
  const worth = (side: number): number => {
    if (edges[edgeOf(square, side)] === 'wall') return 0;
    const beyond = squareBeyond(square, side);
    if (beyond === NO_CELL) return 1;
    if (terrain[beyond] === terrain[square]) return 3;
    return ['ground', 'bridge'].includes(FOOTINGS[terrain[beyond]]) ? 2 : 0;
  };
  return worth(1) + worth(3) > worth(0) + worth(2) ? 1 : 0;
}

/** Water falls away from its pool, and towards a large bridge or else a rift. */
function fallQuarters({ terrain }: Plan, square: number): number {
  const pull = (side: number): number =>
    Number(terrain[squareBeyond(square, (side + 2) % 4)] === 'water') +
    2 * (['rift', 'large-bridge'].indexOf(terrain[squareBeyond(square, side)]) + 1);
  return SIDES.reduce((best, side) => (pull(side) > pull(best) ? side : best), 1);
}

/** A large bridge spans whatever lies beside it. */
function withSpans(plan: Plan, squares: readonly number[], taken: readonly number[] = []): number[] {
  const spans = squaresOf(plan, 'large-bridge').filter(
    (square) => !taken.includes(square) && sidesJoining(square, squares).length > 0,
  );
  return [...squares, ...spans];
}

function paintHollows(site: Site): void {
  const { pen, plan, level, seed } = site;
  const falls = squaresOf(plan, 'waterfall');
  const rift = withSpans(plan, [...squaresOf(plan, 'rift'), ...(level === 'drained' ? falls : [])]);
  paintRift(pen, chanceAt(seed, 2), rift);
  for (const liquid of ['water', 'lava'] satisfies Liquid[]) {
    const pool = SQUARES.filter((square) => below(plan.terrain[square]) === liquid);
    const fed = liquid === 'water' && level !== 'drained' ? falls : [];
    const paint = level === 'drained' ? paintDryBed : paintPool;
    paint(pen, chanceAt(seed, 3), withSpans(plan, [...pool, ...fed], rift), liquid);
  }
  if (level !== 'drained')
    onEach(
      site,
      falls,
      (chance) => paintWaterfall(pen, chance),
      (square) => fallQuarters(plan, square),
    );
  onEach(site, squaresOf(plan, 'pit'), () => paintPit(pen));
  onEach(site, squaresOf(plan, 'rocks'), (chance) => paintFallingRocks(pen, chance));
}

/** Four squares in a block share one figure. Any others have one each. */
function paintPentacles(site: Site): void {
  const { pen, plan } = site;
  const squares = squaresOf(plan, 'pentacle');
  pen.solid(regionOf(squares, 4, 8), '#43285e', 1.5);
  const isBlock =
    squares.length === 4 && squares.every((square) => sidesJoining(square, squares).length === 2);
  if (!isBlock) return onEach(site, squares, () => paintPentacle(pen, 40));
  onEach(site, squares.slice(0, 1), () => {
    pen.line(new Path2D('M50-46V146M-46 50H146'), '#140e0b88', 2);
    pen.at({ x: HALF, y: HALF }, 0, () => paintPentacle(pen, 86));
  });
}

function paintBridges(site: Site): void {
  const { pen, plan } = site;
  onEach(
    site,
    squaresOf(plan, 'water-bridge', 'lava-bridge', 'large-bridge'),
    (chance, square) => {
      if (plan.terrain[square] === 'large-bridge') paintLargeBridge(pen, chance);
      else if (hasMark(site, 'broken-bridge', square)) paintBrokenBridge(pen);
      else paintSmallBridge(pen, chance);
    },
    (square) => bridgeQuarters(plan, square),
  );
}

/** All but the gear and what stands tall goes under, and shows dimly through the water. */
function paintFlood(site: Site): void {
  const { pen, plan } = site;
  pen.wash(regionOf(SQUARES, 0, 0), '#17679cc8');
  const under = SQUARES.filter((square) => FOOTINGS[plan.terrain[square]] !== 'solid');
  onEach(site, under, (chance) => paintSurface(pen, chance, 'water'));
}

export function paintTerrain(site: Site): void {
  const { pen, plan, level } = site;
  paintHollows(site);
  paintPentacles(site);
  paintBridges(site);
  if (level === 'flooded') paintFlood(site);
  const isEmptied = (square: number): boolean => hasMark(site, 'emptied', square);
  onEach(site, squaresOf(plan, 'obstacle'), () => paintPillar(pen));
  onEach(site, squaresOf(plan, 'fountain'), () => paintFountain(pen));
  onEach(site, squaresOf(plan, 'pedestal'), (_, square) => paintPedestal(pen, isEmptied(square)));
  onEach(site, squaresOf(plan, 'library'), (chance, square) => paintLibrary(pen, chance, isEmptied(square)));
}
