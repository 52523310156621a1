import type { MapArt, MapContent } from '../../../../engine/generated/expedition';
import type { Terrain } from '../../../board/scene';
import { IN_PRINT, picturedTerrain } from './pictured';
import { expeditionTerrain, printedChart } from './terrain';

export function hasOwnPicture(map: MapContent): map is MapContent & { art: MapArt } {
  return map.art !== undefined && !map.art.tracingOnly;
}

/** A map as players see it: on its own art if it has any, and else as a drawn chart. `owner` is its episode's id. */
export function terrainOf(map: MapContent, owner: string): Terrain {
  return hasOwnPicture(map) ? picturedTerrain(map, map.art, owner) : expeditionTerrain(map);
}

/** The same for paper, without its labels. */
export function printedTerrainOf(map: MapContent, owner: string): Terrain {
  return hasOwnPicture(map) ? picturedTerrain(map, map.art, owner, IN_PRINT) : printedChart(map);
}

/** The id of the episode that holds a map, given how `home` refers to it. */
export function ownerOfMap(reference: string, home: string): string {
  return reference.includes('/') ? reference.split('/')[0] : home;
}
