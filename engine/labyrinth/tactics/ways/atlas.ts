// The rooms as they lie, in the form that searches run on. It knows nothing of tokens, so it serves many positions.
import { NO_CELL } from '../../../core/grid';
import type { Board } from '../../rooms/board';
import { edgeOf, opposite, SIDES } from '../../rooms/plan';
import { FOOTINGS, type Terrain } from '../../rooms/terrain';
import { type Dungeon, dungeonOf, sideTowards } from '../../rules/dungeon';
import type { Play } from '../../rules/play';
import type { State } from '../../state';
import { BARRED, type Gait, GROUND, PASSAGE, ROPED, TERRAINS } from './gaits';

// What parts two cells. A face-down room has no edges yet.
export const NO_WAY = 0;
export const OPEN = 1;
export const GATE = 2;
export const WALL = 3;

const TERRAIN_INDICES = new Map(TERRAINS.map((terrain, index) => [terrain, index]));
const FOOTING_OF = TERRAINS.map((terrain) => FOOTINGS[terrain]);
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
  /** For each cell. To copy it is faster than to fill an array. */
  readonly zeros: readonly number[];
  private readonly terrains: number[];
  private readonly cells = new Map<Terrain, number[]>();
  private readonly charts = new Map<Gait, Chart>();
  private readonly jumps: (readonly number[])[][] = [];
  /** The terrains that occur. */
  private readonly present: number[];

  constructor(play: Play) {
    this.board = play.table.board;
    this.rooms = play.state.rooms;
    this.dungeon = dungeonOf(play);
    this.terrains = this.dungeon.terrain.map((terrain) => TERRAIN_INDICES.get(terrain)!);
    this.zeros = this.terrains.map(() => 0);
    this.present = [...TERRAINS.keys()].filter((terrain) => this.terrains.includes(terrain));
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

  /** Gaits that differ only on terrain that is nowhere here have the same one. */
  chartOf(gait: Gait): Chart {
    let chart = this.charts.get(gait);
    if (chart) return chart;
    chart = [...this.charts.values()].find(
      (other) =>
        other.gait.manner === gait.manner &&
        this.present.every((terrain) => other.gait.treads[terrain] === gait.treads[terrain]),
    );
    this.charts.set(gait, (chart ??= this.draw(gait)));
    return chart;
  }

  /** By cell: the cells that lie beyond up to so many obstacles, whatever they are. */
  landings(obstacles: number, isHeavy: boolean): readonly (readonly number[])[] {
    return (this.jumps[2 * obstacles + Number(isHeavy)] ??= this.findLandings(obstacles, isHeavy));
  }

  /** By cell: the action points that a character needs to attack there, up to four moves away, or else 0. */
  pouncesFrom({ gait, treads, pounces }: Chart, start: number): readonly number[] {
    let points = pounces.get(start);
    if (points) return points;
    const { next } = this.dungeon;
    const found = this.zeros.slice();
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

  /** Whether one could step aside from a cell, and then on beside the adjacent one. */
  hasBypass(from: number, to: number): boolean {
    const { next } = this.dungeon;
    const side = sideTowards(this.board, from, to);
    return [1, 3].some((turn) => {
      const aside = next[edgeOf(from, (side + turn) & 3)];
      return this.isFirm(aside) && this.isFirm(next[edgeOf(aside, side)]);
    });
  }

  private isFirm(cell: number): boolean {
    const footing = cell === NO_CELL ? 'none' : FOOTING_OF[this.terrains[cell]];
    return footing === 'ground' || footing === 'bridge';
  }

  private isAnchored(cell: number): boolean {
    return SIDES.filter((side) => this.isFirm(this.dungeon.next[edgeOf(cell, side)])).length >= 2;
  }

  private draw(gait: Gait): Chart {
    const { terrains } = this;
    const treads = terrains.slice();
    for (let cell = 0; cell < treads.length; cell++) {
      const tread = gait.treads[terrains[cell]];
      treads[cell] = tread === ROPED && !this.isAnchored(cell) ? BARRED : tread;
    }
    return { gait, treads, roads: new Map(), pounces: new Map() };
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

  private findLandings(obstacles: number, isHeavy: boolean): (readonly number[])[] {
    const { next } = this.dungeon;
    const isJumped = (cell: number): boolean => {
      const footing = FOOTING_OF[this.terrains[cell]];
      return footing === 'obstacle' || (footing === 'bridge' && isHeavy);
    };
    const landings = this.terrains.map(() => NO_CELLS);
    const cross = (start: number, obstacle: number, left: number): void => {
      for (let edge = obstacle * 4; edge < obstacle * 4 + 4; edge++) {
        const cell = next[edge];
        if (cell === NO_CELL || cell === start) continue;
        if (!landings[start].includes(cell)) landings[start] = [...landings[start], cell];
        if (left > 1 && isJumped(cell)) cross(start, cell, left - 1);
      }
    };
    for (let cell = 0; cell < landings.length; cell++) {
      if (!isJumped(cell)) continue;
      for (let edge = cell * 4; edge < cell * 4 + 4; edge++)
        if (next[edge] !== NO_CELL) cross(next[edge], cell, obstacles);
    }
    return landings;
  }
}
