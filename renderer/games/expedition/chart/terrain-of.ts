import type { MapContent } from '../../../../engine/generated/expedition';
import type { Terrain } from '../../../board/scene';
import { picturedTerrain } from './pictured';
import { expeditionTerrain } from './terrain';

/** A map as players see it: on its own art if it has any, and else as a drawn chart. `owner` is its episode's id. */
export function terrainOf(map: MapContent, owner: string): Terrain {
  return map.art && !map.art.tracingOnly ? picturedTerrain(map, map.art, owner) : expeditionTerrain(map);
}

/** The id of the episode that holds a map, given how `home` refers to it. */
export function ownerOfMap(reference: string, home: string): string {
  return reference.includes('/') ? reference.split('/')[0] : home;
}
