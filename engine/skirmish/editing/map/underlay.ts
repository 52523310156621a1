// Laying a picture under a map.
import { LIMITS } from '../../../core/limits';
import { grownRows, type Underlay } from '../../../editing/maps';
import type { MapContent } from '../../../generated/skirmish';
import { gridOf } from '../../map/board';
import { SIGNS } from '../../map/terrain';
import { backgroundOf, withoutEmptyLists } from './squares';

/** Solid rock, or one bare hall such as a new map is. */
function isBlank(map: MapContent): boolean {
  const { rows, levels, strongholds, treasures, nodes, zones, labels } = withoutEmptyLists(map);
  const inside = new Set(rows.slice(1, -1).flatMap((row) => [...row.slice(1, -1)]));
  const isBare = rows.every((row) => [...row].every((sign) => sign === SIGNS.wall || sign === SIGNS.floor));
  return (
    isBare && inside.size < 2 && [levels, strongholds, treasures, nodes, zones, labels].every((list) => !list)
  );
}

export const UNDERLAY: Underlay<MapContent> = {
  gridOf(map) {
    const { kind, width, height } = gridOf(map);
    return { kind, width: Math.min(width, LIMITS.mapSide), height: Math.min(height, LIMITS.mapSide) };
  },
  isBlank,
  isMarked: (sign) => sign !== SIGNS.wall,
  choosesKind: false,
  fit(map, grid) {
    map.rows = grownRows(isBlank(map) ? [] : map.rows, grid, backgroundOf(map).sign);
  },
};
