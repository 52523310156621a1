import type { Grid, GridKind } from '../../core/grid';
import type { Episode } from '../../core/ruleset';
import type { Kind } from './tiled-map';

/** Something that a tile or an object can become. */
export interface Role {
  id: string;
  label: string;
  /** The classes that ask for it, besides its id. Case, spaces and punctuation make no difference. */
  names: readonly string[];
  /** Only things of these forms can take it. By default, all can. */
  forms?: readonly Kind['form'][];
  /** For the preview. Without a colour, the cell is shown empty. */
  colour?: string;
  sign?: string;
  /** The preview draws it as a line between cells, or as one from end to end. */
  stroke?: 'fences' | 'ends';
}

/** A mark of the Tiled map, with its role and its cells on our grid. */
export interface Placement {
  role: Role;
  cells: number[];
  text: string;
  fences: [number, number][];
}

export interface BuiltMap {
  /** The new map, but for its id and name. */
  fields: object;
  /** For each cell, the role that it shows in the end. */
  shown: (Role | undefined)[];
  /** A sentence for each thing that the game's rules had no room for. */
  leftOut: string[];
}

/** How a game turns a Tiled map into one of its own. */
export interface MapImport<Content extends Episode = Episode> {
  /** The list that the map joins. */
  list: (string & keyof Content) | string;
  /** By default, any. */
  grids?: readonly GridKind[];
  /** Of two that go by one name, a thing takes the first that its form allows. */
  roles: readonly Role[];
  /** The ids of the roles for things that have no class. Things of other forms are left out. */
  usual: Partial<Record<Kind['form'], string>>;
  /** The placements are in order from the bottom up. */
  build(grid: Grid, placements: readonly Placement[]): BuiltMap;
}
