import { type Checked, type Problem, ProblemError, refuseFile, warning } from '../../core/problems';
import { isRecord } from '../../core/schema';
import { Companions, pathFrom, readDocument, type ReadFile } from './documents';
import {
  classOf,
  type Fields,
  flagOf,
  isTiledMap,
  numberIn,
  propertyOf,
  quoted,
  recordsIn,
  textOf,
} from './fields';
import { distanceOf, type Lattice, latticeOf, moved, type Pixel } from './lattice';
import { coverOf, shapeOf } from './shapes';
import { Budget, eachTile, withoutFlips } from './tile-data';
import type { Kind, Mark, Spot, TiledLayer, TiledMap } from './tiled-map';
import { readTilesets, stemOf, type Tile, type TileFinder } from './tilesets';

/** What a layer takes from the groups that it is in. */
interface Setting extends Omit<TiledLayer, 'marks'> {
  offset: Pixel;
}

const TOP: Setting = { name: '', classes: [], isHidden: false, offset: { x: 0, y: 0 } };

/** Reads a map of either format. Its warnings say what was left out. */
export async function readTiledMap(fileName: string, readFile: ReadFile): Promise<Checked<TiledMap>> {
  const warnings: Problem[] = [];
  try {
    const map = readDocument(await readFile(fileName));
    if (!isTiledMap(map)) {
      const what =
        map.type === 'tileset' || map.type === 'template'
          ? `a Tiled ${map.type}, and not a map`
          : 'not a Tiled map';
      refuseFile('not-tiled', `The file is ${what}. A map’s name usually ends in .tmx or .tmj.`);
    }
    const lattice = latticeOf(map);
    const companions = new Companions(readFile, warnings);
    const findTile = await readTilesets(recordsIn(map.tilesets), '', companions);
    const reader = new LayerReader(map, lattice, findTile, companions, warnings);
    await reader.readLayers(map, TOP);
    if (lattice.isTurned) {
      const message =
        'Its hexes are flat-topped, so the map is given a quarter turn. Each tile keeps its neighbours.';
      warnings.push(warning('turned', '', message));
    }
    const { kinds, layers } = reader;
    const name = (propertyOf(map, 'name') || stemOf(fileName)).normalize();
    const corners = cornersOf(map, lattice);
    return {
      value: { name, grid: lattice.grid, corners, kinds, layers, pictures: new Map() },
      problems: warnings,
    };
  } catch (thrown) {
    if (thrown instanceof ProblemError) return { problems: thrown.problems };
    throw thrown;
  }
}

/** The size in an infinite map's header says nothing of where its tiles are. */
function cornersOf(map: Fields, lattice: Lattice): Spot[] {
  if (flagOf(map.infinite, false)) return [];
  const [columns, rows] = ['width', 'height'].map((name) => {
    const size = Math.floor(numberIn(map, name, 'The map', 0));
    return [0, 1, size - 2, size - 1].filter((place) => place >= 0 && place < size);
  });
  return columns.flatMap((column) => rows.map((row) => lattice.spotOf(column, row)));
}

/** A `rating` property completes a class, so that one class can serve for every rating. */
function namesOf(className: string, rating: string): string[] {
  return className ? [...(rating ? [`${className} ${rating}`] : []), className] : [];
}

/** Tiled's list of objects shows the name and the id of each. */
function objectOn(layerName: string, { name, id }: Fields): string {
  const which = textOf(name)
    ? `The object ${quoted(name)}`
    : /^\d+$/.test(textOf(id))
      ? `Object ${id}`
      : 'An object';
  return `${which} on the layer ${quoted(layerName)}`;
}

class LayerReader {
  readonly kinds: Kind[] = [];
  readonly layers: TiledLayer[] = [];
  private readonly kindsByKey = new Map<string, number>();
  private readonly budget = new Budget();

  constructor(
    private readonly map: Fields,
    private readonly lattice: Lattice,
    private readonly findTile: TileFinder,
    private readonly companions: Companions,
    private readonly warnings: Problem[],
  ) {}

  async readLayers(group: Fields, outer: Setting): Promise<void> {
    for (const layer of recordsIn(group.layers)) {
      const name = [outer.name, textOf(layer.name) || 'Unnamed'].filter(Boolean).join(' › ');
      const owner = `The layer ${quoted(name)}`;
      const [x, y] = ['offsetx', 'offsety'].map((field) => numberIn(layer, field, owner, 0));
      const offset = moved(outer.offset, { x, y });
      const classes = [...namesOf(textOf(layer.class), propertyOf(layer, 'rating')), ...outer.classes];
      const about = { name, classes, isHidden: outer.isHidden || !flagOf(layer.visible, true) };
      const add = (marks: Mark[]): void => void (marks.length > 0 && this.layers.push({ ...about, marks }));

      if (layer.type === 'group') await this.readLayers(layer, { ...about, offset });
      else if (layer.type === 'tilelayer') add(this.readTiles(layer, owner, offset));
      else if (layer.type === 'objectgroup') add(await this.readObjects(layer, name, offset));
      else
        this.warn(
          'left-out',
          `${owner} is left out: it is ${layer.type === 'imagelayer' ? 'a picture' : 'of an unknown kind'}.`,
        );
    }
  }

  private readTiles(layer: Fields, owner: string, offset: Pixel): Mark[] {
    const { lattice, map } = this;
    // A layer of an infinite map that was never painted has no chunk, and so looks like data that is cut short.
    if (flagOf(map.infinite, false) && !layer.chunks && String(layer.data ?? '') === '') return [];
    const [shiftX, shiftY] = this.shiftBy(offset, owner);
    const marks = new Map<number, Mark>();
    eachTile({ width: map.width, height: map.height, ...layer }, owner, this.budget, (column, row, gid) => {
      if (!marks.has(gid)) {
        const { className, rating, label, cutting } = this.findTile(gid);
        const names = namesOf(className, rating);
        const kind: Kind = { label: names[0] ?? label, form: 'tile', names, cutting };
        marks.set(gid, { kind: this.indexOf(kind, className ? '' : gid), spots: [] });
      }
      const [x, y] = lattice.spotOf(column, row);
      marks.get(gid)!.spots.push([x + shiftX, y + shiftY]);
    });
    return [...marks.values()];
  }

  /** The whole cells that come nearest to a layer's offset in pixels. */
  private shiftBy(offset: Pixel, owner: string): Spot {
    const { lattice } = this;
    const from = lattice.spotOf(0, 0);
    const wanted = moved(lattice.centreOf(from), offset);
    const to = lattice.spotUnder(wanted);
    if (distanceOf(wanted, lattice.centreOf(to)) > lattice.pitch / 4)
      this.warn('off-grid', `${owner} lies between the cells, and is moved to the nearest.`);
    return [to[0] - from[0], to[1] - from[1]];
  }

  private async readObjects(layer: Fields, layerName: string, offset: Pixel): Promise<Mark[]> {
    const marks: Mark[] = [];
    for (const instance of recordsIn(layer.objects)) {
      const { object, tile } = await this.completed(instance, objectOn(layerName, instance));
      const [name, owner] = [textOf(object.name), objectOn(layerName, object)];
      // Old files give no size for a tile object.
      const size = tile && {
        width: object.width || this.map.tilewidth,
        height: object.height || this.map.tileheight,
      };
      const shape = shapeOf({ ...object, ...size }, owner, offset, tile?.alignment);
      const cover = coverOf(shape, this.lattice, this.budget, owner);
      if (!cover) {
        this.warn('left-out', `${owner} is left out: it is far larger than a map can be.`);
        continue;
      }
      const text = isRecord(object.text) ? textOf(object.text.text) : '';
      const form = text ? 'text' : shape.form === 'line' ? 'line' : 'object';
      const className = classOf(object) || tile?.className || '';
      const names = namesOf(className, propertyOf(object, 'rating') || tile?.rating || '');
      const label = names[0] ?? tile?.label ?? (name || 'No class');
      marks.push({
        kind: this.indexOf({ label, form, names, cutting: tile?.cutting }),
        text: (text || name).normalize(),
        ...cover,
      });
    }
    return marks;
  }

  /** An object with what it inherits from its template, and its tile if it has one. */
  private async completed(instance: Fields, owner: string): Promise<{ object: Fields; tile?: Tile }> {
    const tileOf = (object: Fields, holder: string, findTile: TileFinder): Tile | undefined => {
      const gid = withoutFlips(numberIn(object, 'gid', holder, 0));
      return gid === 0 ? undefined : findTile(gid);
    };
    const tile = tileOf(instance, owner, this.findTile);
    const path = pathFrom('', textOf(instance.template));
    const template = path ? await this.companions.read('template', path) : undefined;
    if (!isRecord(template?.object)) return { object: instance, tile };

    const base = template.object;
    const rating = propertyOf(instance, 'rating') || propertyOf(base, 'rating');
    const object = {
      ...base,
      ...instance,
      class: classOf(instance) || classOf(base),
      properties: { rating },
    };
    return {
      object,
      tile:
        tile ??
        tileOf(
          base,
          `The template ${quoted(path)}`,
          await readTilesets(recordsIn([template.tileset]), path, this.companions),
        ),
    };
  }

  /** `mark` tells apart kinds that have one label, such as tiles of two tilesets with one name. */
  private indexOf(kind: Kind, mark: string | number = ''): number {
    const key = `${kind.form}/${mark}/${kind.label}`;
    if (!this.kindsByKey.has(key)) this.kindsByKey.set(key, this.kinds.push(kind) - 1);
    return this.kindsByKey.get(key)!;
  }

  private warn(code: string, message: string): void {
    this.warnings.push(warning(code, '', message));
  }
}
