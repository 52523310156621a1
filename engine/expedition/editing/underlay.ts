// Laying a picture under a map.
import type { Grid } from '../../core/grid';
import { LIMITS } from '../../core/limits';
import { clamp } from '../../core/numbers';
import { grownRows, type Underlay } from '../../editing/maps';
import type { MapContent } from '../../generated/expedition';
import { NOTHING } from '../map/board';

function gridOf({ grid, rows }: MapContent): Grid {
  const within = (side: number): number => clamp(side, 1, LIMITS.mapSide);
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  return { kind: grid, width: within(width), height: within(rows.length) };
}

function isBlank({ rows, walls = [], links = [], tokens = [], labels = [] }: MapContent): boolean {
  const isEmpty = (row: string): boolean => [...row].every((symbol) => symbol === NOTHING);
  return rows.every(isEmpty) && [walls, links, tokens, labels].every((list) => list.length === 0);
}

export const UNDERLAY: Underlay<MapContent> = {
  gridOf,
  isBlank,
  isMarked: (symbol) => symbol !== NOTHING,
  choosesKind: true,
  fit(map, grid) {
    const kept = isBlank(map) ? [] : map.rows;
    if (kept.length === 0) map.grid = grid.kind;
    map.rows = grownRows(kept, grid, NOTHING);
  },
};
