import type { Episode, Ruleset } from '../core/ruleset';
import type { SheetKind } from '../import/sheets/sheet-kind';
import type { MapImport } from '../import/tiled/map-import';
import type { Underlay } from './maps';
import type { SchemaGuide } from './schema-guide';

/** An entry of one of an episode's lists: a map, a card, a scenario. */
export interface Thing {
  id: string;
  name?: string;
}

export interface ThingList<Content extends Episode = Episode> {
  /** Its field in the episode. */
  key: string;
  noun: string;
  /** By default, its key. */
  plural?: string;
  /** Another list whose ids must differ from this one's. */
  sharesIdsWith?: string;
  /** Ids with a meaning of their own, which a thing gets only when its author asks for one. */
  isReserved?(id: string): boolean;
  /** The fields of a new one, but for its id and name. */
  create(episode: Content): object;
  /** The fields in which a copy must differ from its original, beside its id and name. */
  distinguish?(episode: Content): object;
}

/** A place where an episode refers to a thing. */
export interface Mention {
  list: string;
  /** As it is written: `id`, or `episode/id`. */
  reference: string;
  path: string;
  /** The reference is the last key of the path, and not the value there. */
  isKey?: boolean;
  /** Such as "the party of the scenario “Road”". */
  where: string;
  /** Deleting the thing removes this too. Otherwise it stays, for its author to mend. */
  goesWithIt: boolean;
  /** What is then removed, if that is more than the reference. */
  holder?: string;
}

/** One kind of game, as the editor and the importers see it. */
export interface Authoring<Content extends Episode = Episode> {
  readonly ruleset: Ruleset<Content>;
  readonly guide: SchemaGuide;
  readonly lists: readonly ThingList<Content>[];
  readonly sheets: readonly SheetKind[];
  /** For a game whose boards can be drawn in Tiled. */
  readonly mapImport?: MapImport<Content>;
  /** For a game whose maps can be traced from a picture. */
  readonly underlay?: Underlay;

  blank(): Content;
  /** Small, and playable as it is. */
  starter(): Content;
  mentions(episode: Content): Mention[];
  /** Without the pictures that are only there to be traced. The very same episode if it has none. */
  withoutScans?(episode: Content): Content;
}
