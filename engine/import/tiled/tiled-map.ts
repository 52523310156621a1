import type { GridKind } from '../../core/grid';

/**
 * A cell of an endless grid. On hexes `x` counts half cells, so that a spot's neighbours are the same steps away in
 * every row, and a map can be moved without regard to which rows are shifted.
 */
export type Spot = [x: number, y: number];

/** Part of a picture, in pixels. */
export interface Cutting {
  /** Relative to the map's file. */
  source: string;
  /** The whole picture, if there is none. */
  area?: { x: number; y: number; width: number; height: number };
}

/** Things that an author would treat alike: all of one class, or every use of one tile that has no class. */
export interface Kind {
  label: string;
  form: 'tile' | 'object' | 'text' | 'line';
  /** What may say what it is for, the most particular first. */
  names: string[];
  cutting?: Cutting;
}

/** One object, or all the tiles of one kind on a layer. */
export interface Mark {
  /** An index into the map's kinds. */
  kind: number;
  /** For a line, in order from its start to its end. */
  spots: Spot[];
  /** An object's text, or else its name. */
  text?: string;
  /** The pairs of neighbours that a line runs between. */
  fences?: [Spot, Spot][];
}

export interface TiledLayer {
  /** With the names of the groups that it is in. */
  name: string;
  /** Its own, then those of its groups from the inside out. */
  classes: string[];
  isHidden: boolean;
  marks: Mark[];
}

/** A Tiled map, with all that an import needs of it and no more. */
export interface TiledMap {
  name: string;
  grid: GridKind;
  /** The corner cells of a finite map, and their neighbours along its edges. */
  corners: Spot[];
  kinds: Kind[];
  /** From the bottom up. */
  layers: TiledLayer[];
  /** The tilesets' pictures that could be found, by their source. */
  pictures: Map<string, Uint8Array>;
}
