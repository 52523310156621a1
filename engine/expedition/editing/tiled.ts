import type { ExpeditionEpisode } from '../../generated/expedition';
import type { MapImport } from '../../import/tiled/map-import';

export const MAP_IMPORT: MapImport<ExpeditionEpisode> = { list: 'maps' };
