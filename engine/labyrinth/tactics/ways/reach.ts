// Where one character can get to with each action point, among the tokens that stand in its way.
import { NO_CELL } from '../../../core/grid';
import type { DeedName } from '../../actions';
import { type Atlas, type Chart, GATE, OPEN, WALL } from './atlas';
import { BARRED, FATAL, GROUND, PASSAGE, ROPED, SWUM } from './gaits';
import { JUMP_PRICES, POINT } from './roads';

/** As a tread: a step there is an escape. */
export const EXIT = 6;
const UNREACHED = 99;

export type Means = Extract<DeedName, 'move' | 'jump' | 'leap' | 'wall-walk' | 'lockpick' | 'break-wall'>;

export interface Ground {
  readonly atlas: Atlas;
  readonly chart: Chart;
  /** By cell, with the tokens and the exits taken into account. */
  readonly treads: readonly number[];
  /** Whether a character stands or lies on a cell, so that it cannot be jumped. */
  isTaken(cell: number): boolean;
  /** Jump cards and walls are spent only where they shorten this road. Without one, anywhere. */
  readonly road: readonly number[] | null;
  readonly mayJump: boolean;
}

/** A move that has to come first. */
export interface Stride {
  readonly left: number;
  readonly steps: number;
  /** Of that move alone, which may have wings. */
  readonly treads: readonly number[];
}

export class Reach {
  /** The cells where it can stop, in the order of their points. */
  readonly stops: number[] = [];
  /** By cell: the action points up to a stop there. */
  readonly points: number[];
  /** By cell that allows no stop: the action points of a move that passes it with a step to spare. */
  private readonly passed = new Map<number, number>();

  // By cell.
  /** The stop before it. */
  private readonly origins: number[];
  /** The cell before it. */
  private readonly trail: number[];
  /** How the way to it leaves the stop before, and over which edge. A plain move has no entry. */
  private readonly means = new Map<number, { means: Means; cell: number }>();
  /** The last point with which a move came by, and the stop that it came from. */
  private readonly walked: number[];
  private readonly departures: number[];

  constructor(
    private readonly ground: Ground,
    readonly start: number,
    limit: number,
    stride?: Stride,
  ) {
    const { atlas, chart } = ground;
    const { gait } = chart;
    this.points = atlas.zeros.slice().fill(UNREACHED);
    this.origins = atlas.zeros.slice();
    this.trail = atlas.zeros.slice();
    this.walked = atlas.zeros.slice();
    this.departures = atlas.zeros.slice();
    this.origins[start] = NO_CELL;
    const landings = atlas.landings(Math.max(1, gait.leap), gait.isHeavy);
    const passesEdges = gait.opensGates || gait.walksWalls || gait.breaksWalls;
    const hasMoved = stride !== undefined && stride.steps > 0;
    if (!stride) this.arrive(start, 0);
    else if (hasMoved && stride.treads[start] !== PASSAGE) this.arrive(start, 1);

    let [front, gated]: number[][] = [[start], []];
    for (let points = 1; points <= limit && front.length + gated.length > 0; points++) {
      const reached = points === 1 && stride ? 0 : this.stops.length;
      if (points === 1 && stride) this.walk(front, [], 1, stride.left, stride.treads, hasMoved);
      else {
        this.walk(front, gated, points, gait.speed, ground.treads, false);
        gated = [];
        for (const cell of front) {
          if (landings[cell].length > 0) this.jump(cell, landings[cell], points);
          if (passesEdges) this.passEdges(cell, points, gated);
        }
      }
      front = this.stops.slice(reached).filter((cell) => ground.treads[cell] < FATAL);
    }
  }

  /** To stop on a cell, or else to pass it. */
  pointsTo(cell: number): number {
    return this.passed.get(cell) ?? this.points[cell];
  }

  /** The last stop on the way to a cell that so many points pay for. */
  stopAfter(cell: number, points: number): number {
    while (this.points[cell] > points && this.origins[cell] !== NO_CELL) cell = this.origins[cell];
    return cell;
  }

  /** How the way to a cell begins: with a deed aimed at a cell, or with a move along a path. */
  openingTo(cell: number): { means: Means; cell: number; path: number[] } {
    while (this.origins[cell] !== this.start && this.origins[cell] !== NO_CELL) cell = this.origins[cell];
    // A move that is under way may be best ended where it is.
    if (this.points[this.start] === 1 && this.pointsTo(cell) > 1) cell = this.start;
    const path: number[] = [];
    for (let step = cell; step !== this.start; step = this.trail[step]) path.unshift(step);
    return { means: 'move', cell, ...this.means.get(path[0]), path };
  }

  private arrive(cell: number, points: number): void {
    this.points[cell] = points;
    this.stops.push(cell);
  }

  /** One move from any of the cells in `front`. Those in `gated` are its first step, through a gate just opened. */
  private walk(
    front: number[],
    gated: number[],
    points: number,
    speed: number,
    treads: readonly number[],
    hasMoved: boolean,
  ): void {
    const { atlas, chart } = this.ground;
    const next = chart.gait.isIncorporeal ? atlas.board.beyond : atlas.dungeon.next;
    const { walked, departures, origins, trail } = this;
    const enter = (cell: number, left: number, further: number[]): void => {
      walked[cell] = points;
      if (treads[cell] !== PASSAGE) this.arrive(cell, points);
      else if (left > 0 && !this.passed.has(cell)) this.passed.set(cell, points);
      if (treads[cell] < SWUM) further.push(cell);
    };
    for (let steps = 1; steps <= speed && (steps === 1 || front.length > 0); steps++) {
      const further: number[] = [];
      for (const from of front) {
        for (let edge = from * 4; edge < from * 4 + 4; edge++) {
          const cell = next[edge];
          if (cell === NO_CELL || cell === this.start || this.points[cell] !== UNREACHED) continue;
          const tread = treads[cell];
          if (tread === BARRED || walked[cell] === points) continue;
          // A cell that was passed before has led to all that it can, unless the move ended on it.
          if (tread === PASSAGE && walked[cell] > 0 && walked[cell] < points - 1) continue;
          if (tread === SWUM && (steps > 1 || hasMoved)) continue;
          if (tread === ROPED && chart.treads[from] === ROPED) continue;
          departures[cell] = steps === 1 ? from : departures[from];
          // An earlier move may have gone on from a cell that it passed, so that trail must stay.
          const wasPassed = this.passed.has(cell);
          if (!wasPassed) trail[cell] = from;
          if (!wasPassed || tread !== PASSAGE) origins[cell] = departures[cell];
          if (wasPassed && tread !== PASSAGE) this.passed.delete(cell);
          enter(cell, speed - steps, further);
        }
      }
      if (steps === 1)
        for (const cell of gated) {
          if (walked[cell] === points || this.points[cell] !== UNREACHED) this.means.delete(cell);
          else {
            departures[cell] = origins[cell];
            enter(cell, speed - 1, further);
          }
        }
      front = further;
    }
  }

  private shortens(from: number, to: number, by: number): boolean {
    const { road } = this.ground;
    return !road || road[from] - road[to] >= by;
  }

  /** Notes that a deed leads from a stop to a cell, unless something else already does. */
  private note(from: number, cell: number, means: Means): boolean {
    if (cell === this.start || this.points[cell] !== UNREACHED) return false;
    if (this.walked[cell] > 0 || this.means.has(cell)) return false;
    this.origins[cell] = from;
    this.trail[cell] = from;
    this.means.set(cell, { means, cell });
    return true;
  }

  private land(from: number, cell: number, means: Means, points: number): void {
    const tread = this.ground.treads[cell];
    if ((tread === GROUND || tread === EXIT) && this.note(from, cell, means)) this.arrive(cell, points);
  }

  private jump(from: number, landings: readonly number[], points: number): void {
    const { chart, mayJump } = this.ground;
    const { leap, jumpCards } = chart.gait;
    for (const cell of landings) {
      if (this.points[cell] !== UNREACHED) continue;
      const pays =
        leap > 0 ||
        (mayJump && jumpCards > 0 && this.shortens(from, cell, JUMP_PRICES[jumpCards] - POINT / 4));
      if (pays && !this.isHemmedIn(from)) this.land(from, cell, leap > 0 ? 'leap' : 'jump', points);
    }
  }

  private passEdges(from: number, points: number, gated: number[]): void {
    const { atlas, chart, treads } = this.ground;
    const { gait } = chart;
    for (let edge = from * 4; edge < from * 4 + 4; edge++) {
      const barrier = atlas.barriers[edge];
      const cell = atlas.board.beyond[edge];
      if (barrier <= OPEN || treads[cell] === BARRED || treads[cell] === FATAL) continue;
      if (barrier === WALL && gait.walksWalls) this.land(from, cell, 'wall-walk', points);
      else if (
        barrier === GATE ? gait.opensGates : gait.breaksWalls && this.shortens(from, cell, 2 * POINT)
      ) {
        if (this.note(from, cell, barrier === GATE ? 'lockpick' : 'break-wall')) gated.push(cell);
      }
    }
  }

  /** Whether somebody is on an obstacle beside a cell. */
  private isHemmedIn(from: number): boolean {
    const { atlas, chart } = this.ground;
    for (let edge = from * 4; edge < from * 4 + 4; edge++) {
      const cell = atlas.dungeon.next[edge];
      if (cell !== NO_CELL && chart.treads[cell] !== GROUND && this.ground.isTaken(cell)) return true;
    }
    return false;
  }
}
