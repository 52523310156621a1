import { cellNamed, NO_CELL } from '../../../../../engine/core/grid';
import { LIMITS } from '../../../../../engine/core/limits';
import { gridOf, NOTHING, SYMBOLS } from '../../../../../engine/expedition/map/board';
import type { MapContent } from '../../../../../engine/generated/expedition';

/** An unfinished map without what a chart could not show: ragged rows, strange symbols, and things beyond its edge. */
export function drawable(map: MapContent): MapContent {
  const widest = map.rows.reduce((most, { length }) => Math.max(most, length), 1);
  const rows = map.rows
    .slice(0, LIMITS.mapSide)
    .map((row) =>
      Array.from({ length: Math.min(widest, LIMITS.mapSide) }, (_, column) =>
        SYMBOLS.includes(row[column] ?? '?') ? row[column] : NOTHING,
      ).join(''),
    );
  const grid = gridOf({ ...map, rows });
  const isOnMap = (name: string): boolean => cellNamed(grid, name) !== NO_CELL;
  const isSound = ([from, to]: [string, string]): boolean => from !== to && isOnMap(from) && isOnMap(to);
  return {
    ...map,
    rows,
    walls: map.walls?.filter(isSound),
    links: map.links?.filter(isSound),
    tokens: map.tokens?.filter(({ at }) => isOnMap(at)),
    labels: map.labels?.filter(({ at }) => isOnMap(at)),
  };
}
