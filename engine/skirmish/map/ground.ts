// The board as play has left it.
import { columnOf } from '../../core/grid';
import type { SettledRules } from '../content/rules';
import type { Board } from './board';
import { type Cover, coverOfLines, gradesOfLines } from './cover';

import { isSolid, type Terrain } from './terrain';

/** A square that differs from the map. */
export interface Change {
  readonly cell: number;
  readonly terrain: Terrain;
  readonly level: number;
}

const MOST_COVERS = 50_000;
const MOST_GROUNDS = 64;
/** A character stands on level 0 to 3, or flies one higher. */
const EYE_LEVELS = 5;

export class Ground {
  readonly terrain: readonly Terrain[];
  readonly levels: readonly number[];
  private readonly covers = new Map<number, Cover>();

  constructor(
    readonly board: Board,
    private readonly rules: SettledRules,
    changes: readonly Change[],
  ) {
    const [terrain, levels] = [[...board.terrain], [...board.levels]];
    if (rules.minors.includes('mining')) for (const node of board.nodes) terrain[node] = 'node';
    for (const change of changes)
      [terrain[change.cell], levels[change.cell]] = [change.terrain, change.level];
    [this.terrain, this.levels] = [terrain, levels];
  }

  /** `level` is the higher of the two characters'. */
  lines(from: number, to: number, level: number): number[] {
    return gradesOfLines(this.board.grid, from, to, (cell) => this.grade(cell, level));
  }

  cover(from: number, to: number, level: number): Cover {
    const key = (from * this.terrain.length + to) * EYE_LEVELS + level;
    let cover = this.covers.get(key);
    if (!cover) {
      if (this.covers.size >= MOST_COVERS) this.covers.clear();
      this.covers.set(key, (cover = coverOfLines(this.lines(from, to, level))));
    }
    return cover;
  }

  /** Only walls and closed doors hide, so levels do not matter. */
  sees(from: number, to: number): boolean {
    return this.cover(from, to, 0) !== 'absolute';
  }

  /** Whether the way between two neighbours is a diagonal past a wall or a closed door. */
  cutsCorner(from: number, to: number): boolean {
    const { grid } = this.board;
    const across = columnOf(grid, to) - columnOf(grid, from);
    if (across === 0 || from + across === to) return false;
    return isSolid(this.terrain[from + across]) || isSolid(this.terrain[to - across]);
  }

  private grade(cell: number, level: number): number {
    const terrain = this.terrain[cell];
    if (isSolid(terrain)) return 3;
    const { coverHeight, impassableHeight } = this.rules;
    const height =
      terrain === 'cover'
        ? coverHeight
        : terrain === 'impassable' || terrain === 'node'
          ? impassableHeight
          : 0;
    return Math.max(0, Math.min(2, this.levels[cell] + height - level));
  }
}

/** Equal changes give the same Ground, so that what is known about its cover outlasts a door opening and closing. */
export function groundsOn(board: Board, rules: SettledRules): (changes: readonly Change[]) => Ground {
  const byList = new WeakMap<readonly Change[], Ground>();
  const byContent = new Map<string, Ground>();
  return (changes) => {
    const known = byList.get(changes);
    if (known) return known;
    const key = JSON.stringify(changes);
    const ground = byContent.get(key) ?? new Ground(board, rules, changes);
    byContent.delete(key);
    if (byContent.size >= MOST_GROUNDS) byContent.delete(byContent.keys().next().value!);
    byContent.set(key, ground);
    byList.set(changes, ground);
    return ground;
  };
}
