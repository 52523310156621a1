// How far every cell is from a goal, by walking, jumping, opening gates, turning rooms and guessing at face-down ones.
import { NONE } from '../../rooms/board';
import { edgeOf, opposite } from '../../rooms/plan';
import type { RoomCard } from '../../content/catalogue';
import { type Atlas, type Chart, GATE, NO_WAY, OPEN } from './atlas';
import { BARRED, FATAL, GROUND, ROPED, SWUM } from './gaits';
import { type Gearing, TURNED } from './gears';

/** Roads are measured in twentieths of an action point. */
export const POINT = 20;
/** The length of a road that does not exist. */
export const FAR = 40 * POINT;

/** A deed also wastes the rest of the move before it. */
const DEED = 1.4 * POINT;
const BREACH = 2 * POINT;
/** By the jump cards that are left. The last is kept for a real need. */
export const JUMP_PRICES = [FAR, 3.5 * POINT, 2.4 * POINT];
/** The way through a face-down room is taken to be so much longer than the straight one. */
const WINDING = 1.5;

export interface Goal {
  readonly key: string;
  /** Whose line may be walked on, or NONE for every line. */
  readonly line: number;
  readonly cells: readonly number[];
  /** For each of the cells: how much less welcome it is than the best, as a length of road. */
  readonly handicaps: readonly number[];
}

interface Search {
  readonly atlas: Atlas;
  readonly chart: Chart;
  readonly line: number;
  /** By place. */
  readonly gearings: readonly (Gearing | null)[];
  readonly landings: readonly (readonly number[])[];
  // The lengths of a step, of one in a face-down room, and of a jump.
  readonly pace: number;
  readonly blindPace: number;
  readonly jump: number;
}

/** Dijkstra's search with a bucket for each length, backwards from the goal. One search runs at a time. */
export class RoadFinder {
  private road: number[] = [];
  private unknown?: number[];
  private readonly buckets = new Int32Array(FAR).fill(NONE);
  // A list for each bucket, linked by index.
  private readonly queued: number[] = [];
  private readonly links: number[] = [];
  private entries = 0;

  constructor(
    private readonly rooms: readonly RoomCard[],
    private readonly gearingAt: (atlas: Atlas, place: number, chart: Chart) => Gearing,
  ) {}

  /** By cell. */
  roadTo(goal: Goal, atlas: Atlas, chart: Chart): readonly number[] {
    let road = chart.roads.get(goal.key);
    if (!road) chart.roads.set(goal.key, (road = this.search(goal, atlas, chart)));
    return road;
  }

  private search(goal: Goal, atlas: Atlas, chart: Chart): number[] {
    const { buckets, queued, links } = this;
    const { gait } = chart;
    const road = (this.road = (this.unknown ??= atlas.zeros.map(() => FAR)).slice());
    if (gait.speed === 0) return road;
    const search: Search = {
      atlas,
      chart,
      line: goal.line,
      gearings: atlas.rooms.map((laid, place) => laid && this.gearingAt(atlas, place, chart)),
      pace: Math.max(1, Math.round(POINT / gait.speed)),
      blindPace: Math.max(1, Math.round((WINDING * POINT) / gait.speed)),
      jump: gait.leap > 0 ? DEED : JUMP_PRICES[gait.jumpCards],
      landings: atlas.landings(Math.max(1, gait.leap), gait.isHeavy),
    };
    this.entries = 0;
    goal.cells.forEach((cell, index) => this.offer(cell, goal.handicaps[index]));
    for (let length = 0, done = 0; done < this.entries; length++) {
      for (let entry = buckets[length]; entry !== NONE; entry = links[entry], done++)
        if (road[queued[entry]] === length) this.spread(queued[entry], search);
      buckets[length] = NONE;
    }
    return road;
  }

  private offer(cell: number, length: number): void {
    if (length >= this.road[cell]) return;
    this.road[cell] = length;
    this.queued[this.entries] = cell;
    this.links[this.entries] = this.buckets[length];
    this.buckets[length] = this.entries++;
  }

  /** Offers every cell from which one step or deed leads to `to`. */
  private spread(to: number, search: Search): void {
    const { road } = this;
    const { atlas, chart, line } = search;
    const { gait, treads } = chart;
    const { beyond, placeAt, lineAt } = atlas.board;
    const isUnknown = atlas.isHidden(to);
    const length = road[to];
    const stepped = length + (isUnknown ? search.blindPace : treads[to] === SWUM ? DEED : search.pace);

    for (let edge = to * 4; edge < to * 4 + 4; edge++) {
      const barrier = atlas.barriers[edge];
      if (barrier === NO_WAY) continue;
      const from = beyond[edge];
      let entered = stepped;
      if (placeAt[from] !== placeAt[to]) {
        if (isUnknown) entered += DEED;
        const gearing = placeAt[from] === NONE ? null : search.gearings[placeAt[from]];
        if (gearing && atlas.dungeon.edges[edge] === 'open')
          this.offerGear(from, opposite(edge & 3), entered, gearing, search);
      }
      if (road[from] <= entered) continue;

      const tread = atlas.isHidden(from) ? GROUND : treads[from];
      if (tread === BARRED || tread === FATAL || (tread === ROPED && treads[to] === ROPED)) continue;
      if (lineAt[from] !== NONE && lineAt[from] !== line && line !== NONE) continue;
      if (barrier === OPEN || (gait.isIncorporeal && !isUnknown)) this.offer(from, entered);
      else if (isUnknown || tread !== GROUND) continue;
      else if (barrier === GATE) this.offer(from, gait.opensGates ? stepped + DEED : FAR);
      else if (gait.walksWalls && treads[to] === GROUND) this.offer(from, length + DEED);
      else if (gait.breaksWalls) this.offer(from, stepped + BREACH);
    }

    const landings = search.landings[to];
    if (landings.length === 0 || treads[to] !== GROUND) return;
    for (const from of landings) if (treads[from] === GROUND) this.offer(from, length + search.jump);
  }

  /** From the gear of a room, if some turning of it leads out over a side of one of its cells. */
  private offerGear(door: number, side: number, length: number, gearing: Gearing, search: Search): void {
    const { board, rooms } = search.atlas;
    const place = board.placeAt[door];
    const { room, quarters } = rooms[place]!;
    if (gearing.gear === NONE) return;
    const gear = board.places[place].cells[TURNED[quarters][gearing.gear]];
    if (this.road[gear] <= length + DEED) return;
    for (let turned = 1; turned < 4; turned++) {
      const back = -(quarters + turned) & 3;
      const steps = gearing.stepsOut[edgeOf(TURNED[back][board.squareAt[door]], (side + back) & 3)];
      if (steps === 0) continue;
      const withArrow = this.rooms[room].turns === 'clockwise' ? turned : 4 - turned;
      const turns = search.chart.gait.isEngineer ? Math.min(turned, 4 - turned) : withArrow;
      this.offer(gear, length + (steps - 1) * search.pace + (turns - 1) * POINT + DEED);
    }
  }
}
