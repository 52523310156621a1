import type { Episode } from '../../core/ruleset';

/** How a game turns a Tiled map into one of its own. */
export interface MapImport<Content extends Episode = Episode> {
  /** The list that the map joins. */
  list: (string & keyof Content) | string;
}
