/** A Tiled map, with all that an import needs of it and no more. */
export interface TiledMap {
  name: string;
}
