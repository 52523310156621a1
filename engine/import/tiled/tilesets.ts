import { type Companions, pathFrom } from './documents';
import { isRecord } from '../../core/schema';
import { classOf, type Fields, propertyOf, quoted, recordsIn, textOf, wholeIn } from './fields';
import type { Cutting } from './tiled-map';

interface Tileset {
  firstGid: number;
  name: string;
  /** The file that its pictures are relative to. */
  file: string;
  fields: Fields;
  tiles: Map<number, Fields>;
}

export interface Tile {
  /** Such as "Tile 3 of Meadow". */
  label: string;
  /** Its own, or else its tileset's. */
  className: string;
  rating: string;
  /** Which point of a tile object its position is, such as "bottomleft". */
  alignment: string;
  cutting?: Cutting;
}

/** Says which tile a gid means. Gids have a meaning only in the file that lists the tilesets. */
export type TileFinder = (gid: number) => Tile;

export function stemOf(path: string): string {
  return path.replace(/^.*[/\\]/, '').replace(/\.[^.]*$/, '');
}

export async function readTilesets(
  entries: Fields[],
  holder: string,
  companions: Companions,
): Promise<TileFinder> {
  const tilesets: Tileset[] = [];
  for (const [index, entry] of entries.entries()) {
    const source = textOf(entry.source);
    const file = source ? pathFrom(holder, source) : holder;
    const fields = source ? ((await companions.read('tileset', file)) ?? {}) : entry;
    const name = textOf(fields.name) || stemOf(source);
    const owner = name ? `The tileset ${quoted(name)}` : `Tileset ${index + 1}`;
    tilesets.push({
      firstGid: wholeIn(
        entry,
        'firstgid',
        `${owner} of ${holder ? `the template ${quoted(holder)}` : 'the map'}`,
        1,
      ),
      name: name || 'a tileset',
      file,
      fields,
      tiles: tilesIn(fields),
    });
  }
  tilesets.sort((a, b) => b.firstGid - a.firstGid);
  return (gid) => {
    const tileset = tilesets.find(({ firstGid }) => firstGid <= gid);
    return tileset
      ? tileOf(tileset, gid - tileset.firstGid)
      : { label: `Tile ${gid}`, className: '', rating: '', alignment: '' };
  };
}

/** Before Tiled 1.2, JSON kept tiles and their properties in two objects, by id. */
function tilesIn({ tiles, tileproperties }: Fields): Map<number, Fields> {
  if (!isRecord(tiles)) return new Map(recordsIn(tiles).map((tile) => [Number(tile.id), tile]));
  const properties = isRecord(tileproperties) ? tileproperties : {};
  return new Map(
    Object.entries(tiles).map(([id, tile]) => [
      Number(id),
      { ...(tile as Fields), properties: properties[id] },
    ]),
  );
}

function tileOf(tileset: Tileset, id: number): Tile {
  const { name, fields, tiles } = tileset;
  const tile = tiles.get(id) ?? {};
  return {
    label: `Tile ${id} of ${name}`,
    className: classOf(tile) || textOf(fields.class),
    rating: propertyOf(tile, 'rating'),
    alignment: textOf(fields.objectalignment),
    cutting: cuttingOf(tileset, tile, id),
  };
}

function cuttingOf({ file, fields }: Tileset, tile: Fields, id: number): Cutting | undefined {
  if (tile.image) return { source: pathFrom(file, textOf(tile.image)) };
  const [width, height, margin, spacing, imageWidth] = [
    'tilewidth',
    'tileheight',
    'margin',
    'spacing',
    'imagewidth',
  ].map((name) => Number(textOf(fields[name])) || 0);
  const columns =
    Number(textOf(fields.columns)) || Math.floor((imageWidth - margin + spacing) / (width + spacing));
  if (!fields.image || !(columns > 0)) return undefined;
  const x = margin + (id % columns) * (width + spacing);
  const y = margin + Math.floor(id / columns) * (height + spacing);
  return { source: pathFrom(file, textOf(fields.image)), area: { x, y, width, height } };
}
