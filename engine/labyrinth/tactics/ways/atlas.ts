// The rooms as they lie, in the form that searches run on. It knows nothing of tokens, so it serves many positions.
import { NO_CELL } from '../../../core/grid';
import type { Board } from '../../rooms/board';
import { edgeOf, opposite } from '../../rooms/plan';
import { FOOTINGS, type Terrain } from '../../rooms/terrain';
import { type Dungeon, dungeonOf } from '../../rules/dungeon';
import type { Play } from '../../rules/play';
import type { State } from '../../state';
import { BARRED, type Gait, GROUND, PASSAGE, ROPED, TERRAINS } from './gaits';

// What parts two cells. A face-down room has no edges yet.
export const NO_WAY = 0;
export const OPEN = 1;
export const GATE = 2;
export const WALL = 3;

const TERRAIN_INDICES = new Map(TERRAINS.map((terrain, index) => [terrain, index]));
const HIDDEN = TERRAINS.indexOf('hidden');
const VOID = TERRAINS.indexOf('void');
const NO_CELLS: readonly number[] = [];

/** What is worked out for one gait. */
export interface Chart {
  readonly gait: Gait;
  /** By cell. */
  readonly treads: readonly number[];
  /** By the key of a goal. */
  readonly roads: Map<string, readonly number[]>;
  /** By cell: see `pouncesFrom`. */
  readonly pounces: Map<number, readonly number[]>;
}

export class Atlas {
  readonly board: Board;
  readonly rooms: State['rooms'];
  readonly dungeon: Dungeon;
  /** At `edgeOf(cell, side)`. */
  readonly barriers: number[] = [];
  private readonly terrains: number[];
  private readonly cells = new Map<Terrain, number[]>();
  private readonly charts = new Map<Gait, Chart>();
  private readonly landings: (readonly number[])[][] = [];

  constructor(play: Play) {
    this.board = play.table.board;
    this.rooms = play.state.rooms;
    this.dungeon = dungeonOf(play);
    this.terrains = this.dungeon.terrain.map((terrain) => TERRAIN_INDICES.get(terrain)!);
    for (let edge = 0; edge < this.board.beyond.length; edge++) this.barriers.push(this.barrierAt(edge));
  }

  isHidden(cell: number): boolean {
    return this.terrains[cell] === HIDDEN;
  }

  cellsOf(terrain: Terrain): readonly number[] {
    let cells = this.cells.get(terrain);
    if (cells) return cells;
    const all = this.dungeon.terrain;
    cells = [];
    for (let cell = all.indexOf(terrain); cell >= 0; cell = all.indexOf(terrain, cell + 1)) cells.push(cell);
    this.cells.set(terrain, cells);
    return cells;
  }

  chartOf(gait: Gait): Chart {
    let chart = this.charts.get(gait);
    if (chart) return chart;
    const treads = this.terrains.map((terrain, cell) => {
      const tread = gait.treads[terrain];
      return tread === ROPED && !this.isAnchored(cell) ? BARRED : tread;
    });
    this.charts.set(gait, (chart = { gait, treads, roads: new Map(), pounces: new Map() }));
    return chart;
  }

  /** The cells that lie beyond up to so many obstacles from a cell, whatever they are. */
  landingsFrom(cell: number, obstacles: number, isHeavy: boolean): readonly number[] {
    const known = (this.landings[2 * obstacles + Number(isHeavy)] ??= Array(this.terrains.length));
    return (known[cell] ??= this.findLandings(cell, obstacles, isHeavy));
  }

  /** By cell: the action points that a character needs to attack there, up to four moves away, or else 0. */
  pouncesFrom({ gait, treads, pounces }: Chart, start: number): readonly number[] {
    let points = pounces.get(start);
    if (points) return points;
    const { next } = this.dungeon;
    const found = Array<number>(treads.length).fill(0);
    let front = [start];
    for (let steps = 0; steps <= 3 * gait.speed && front.length > 0; steps++) {
      const further: number[] = [];
      for (const cell of front) {
        for (let edge = cell * 4; edge < cell * 4 + 4; edge++) {
          const far = next[edge];
          if (far === NO_CELL || found[far] > 0) continue;
          found[far] = steps === 0 ? 1 : 1 + Math.ceil(steps / gait.speed);
          if (treads[far] === GROUND || treads[far] === PASSAGE || treads[far] === ROPED) further.push(far);
        }
      }
      front = further;
    }
    pounces.set(start, (points = found));
    return points;
  }

  /** How many cells are adjacent to a cell and bear everyone. */
  waysFrom(cell: number): number {
    const { next, terrain } = this.dungeon;
    let ways = 0;
    for (let edge = cell * 4; edge < cell * 4 + 4; edge++) {
      const footing = next[edge] === NO_CELL ? 'none' : FOOTINGS[terrain[next[edge]]];
      if (footing === 'ground' || footing === 'bridge') ways++;
    }
    return ways;
  }

  private isAnchored(cell: number): boolean {
    return this.waysFrom(cell) >= 2;
  }

  private barrierAt(edge: number): number {
    const { edges, next } = this.dungeon;
    if (next[edge] !== NO_CELL) return OPEN;
    const far = this.board.beyond[edge];
    if (far === NO_CELL || this.terrains[far] === VOID || this.terrains[edge >> 2] === VOID) return NO_WAY;
    const [near, beyond] = [edges[edge], edges[edgeOf(far, opposite(edge & 3))]];
    if (near === 'open' && beyond === 'open') return OPEN;
    return near === 'gate' || beyond === 'gate' ? GATE : WALL;
  }

  private findLandings(start: number, obstacles: number, isHeavy: boolean): readonly number[] {
    const { next, terrain } = this.dungeon;
    let landings = NO_CELLS;
    const cross = (from: number, left: number): void => {
      for (let edge = from * 4; edge < from * 4 + 4; edge++) {
        const cell = next[edge];
        if (cell === NO_CELL || cell === start) continue;
        if (from !== start && !landings.includes(cell)) landings = [...landings, cell];
        const footing = FOOTINGS[terrain[cell]];
        if (left > 0 && (footing === 'obstacle' || (footing === 'bridge' && isHeavy))) cross(cell, left - 1);
      }
    };
    cross(start, obstacles);
    return landings;
  }
}
