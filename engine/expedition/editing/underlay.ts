// Laying a picture under a map.
import { produce } from 'immer';
import type { Grid } from '../../core/grid';
import { LIMITS } from '../../core/limits';
import type { ExpeditionEpisode, MapArt, MapContent } from '../../generated/expedition';
import { NOTHING } from '../map/board';

/** Takes any draft, however ragged or large. */
export function outerGridOf({ grid, rows }: MapContent): Grid {
  const within = (side: number): number => Math.min(LIMITS.mapSide, Math.max(1, side));
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  return { kind: grid, width: within(width), height: within(rows.length) };
}

export function isBlank({ rows, walls = [], links = [], tokens = [], labels = [] }: MapContent): boolean {
  const isEmpty = (row: string): boolean => [...row].every((symbol) => symbol === NOTHING);
  return rows.every(isEmpty) && [walls, links, tokens, labels].every((list) => list.length === 0);
}

/** A blank map takes the grid as it is. Any other only grows, so that nothing on it is lost. Changes the map in place. */
export function layUnder(map: MapContent, grid: Grid, art: MapArt): void {
  const kept = isBlank(map) ? [] : map.rows;
  const width = kept.reduce((widest, row) => Math.max(widest, row.length), grid.width);
  const height = Math.max(kept.length, grid.height);
  if (kept.length === 0) map.grid = grid.kind;
  map.rows = Array.from({ length: height }, (_, row) => (kept[row] ?? '').padEnd(width, NOTHING));
  delete map.art?.rotation;
  delete map.art?.tracingOnly;
  map.art = { ...map.art, ...art };
}

export function withoutScans(episode: ExpeditionEpisode): ExpeditionEpisode {
  return produce(episode, ({ maps }) => {
    for (const map of maps) if (map.art?.tracingOnly) delete map.art;
  });
}
