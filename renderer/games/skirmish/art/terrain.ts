// A map as the shared board draws it.
import { NO_CELL } from '../../../../engine/core/grid';
import { box, type Context, stroke } from '../../../board/art/brush';
import { CENTRE, DARK, type Ink, loadPenFont, Pen } from '../../../board/art/pen';
import { PLACE_FONT } from '../../../board/art/place-names';
import { contains, grown } from '../../../board/geometry';
import { boundsOf } from '../../../board/layout';
import { drawPicture, loadPicture } from '../../../board/picture';
import { type Bounds, CELL_SIZE, type Terrain } from '../../../board/scene';
import { loadEmblems } from '../../../ui/emblems';
import { pictureAddress } from '../../../ui/pictures.svelte';
import { MARKER_EMBLEMS, TERRAIN_COLOURS } from '../looks';
import { changesBetween } from './changes';
import { paintDoor } from './doors';
import { FEATURES } from './features';
import { paintFloors, paintLevelPlates, paintLevels, wholeSquare } from './floors';
import { paintLabels, paintMarks, paintRegions } from './marks';
import type { Scenery } from './scenery';
import { middleOfSquare, type Patch, Site, type Square } from './site';
import { paintTorches, paintWalls, paintWallShadows } from './walls';

export type { Ink } from '../../../board/art/pen';
export { type Scenery, sceneryBeforePlay, sceneryInPlay } from './scenery';

export interface TerrainOptions {
  ink?: Ink;
  /** The id of the map's episode. With it, a map that has a picture of its own is shown on that. */
  episode?: string;
  /** For the editor: the whole map is painted, and its picture lies over it at this opacity, to be traced. */
  tracing?: number;
  /** How far the sheet reaches past the squares, in board units. */
  margin?: number;
  /** Leaves out the place names, for a page that sets them as text. */
  unlabelled?: boolean;
}

const MARGIN = 22;
/** The farthest that a square's paint goes: the light of a torch. */
const SPILL = 1.5 * CELL_SIZE;
/** The same for its stones, which are most of the work. */
const STONE_SPILL = CELL_SIZE / 2;
const STONE_LAYERS = [paintFloors, paintWalls];
const CORNER = 12;

/** On screen, a map of more squares than this is a flat plan while they have fewer pixels than that. */
const [MOST_PAINTED, LEAST_PAINTED] = [1200, 14];

const painted = new WeakMap<Terrain, { site: Site; backdrop: string }>();

/** Settles once all that the painters need is loaded. */
export async function loadArt(): Promise<void> {
  await Promise.allSettled([
    loadPenFont(),
    document.fonts.load(PLACE_FONT),
    loadEmblems(Object.values(MARKER_EMBLEMS)),
  ]);
}

function paintFeatures({ pen, site, squares }: Patch): void {
  for (const square of squares) {
    const paint = FEATURES[site.terrainOf(square)];
    if (paint) pen.at(middleOfSquare(square), 0, () => paint(pen, site.chanceOf(square, 7), site.palette));
  }
}

function paintDoors({ pen, site, squares }: Patch): void {
  for (const square of squares) if (site.isDoorway(square)) paintDoor(pen, site, square);
}

const LAYERS = [
  paintFloors,
  paintLevels,
  paintWallShadows,
  paintRegions,
  paintFeatures,
  paintWalls,
  paintDoors,
  paintTorches,
  paintLevelPlates,
];

/** From afar no detail shows, and there are too many squares to paint it. */
function paintPlan({ pen, site, squares }: Patch): void {
  const { context } = pen;
  for (const square of squares) {
    const terrain = site.terrainOf(square);
    if (terrain === 'wall') continue;
    context.fillStyle = terrain === 'floor' ? site.palette.floor : TERRAIN_COLOURS[terrain];
    context.fillRect(square.column * CELL_SIZE + 2, square.row * CELL_SIZE + 2, CELL_SIZE - 4, CELL_SIZE - 4);
  }
}

/** An author's picture shows the walls and the terrain. The grid, the doors and whatever play has changed go over it. */
function paintOverPicture(patch: Patch): void {
  const { pen, site } = patch;
  const { board } = site.scenery;
  const squares = patch.squares.filter((square) => square.cell !== NO_CELL && !site.isWall(square));
  const isChanged = (square: Square): boolean =>
    site.terrainOf(square) !== board.terrain[square.cell] ||
    site.levelOf(square) !== board.levels[square.cell];
  const changed = {
    ...patch,
    squares: squares.filter((square) => site.isDoorway(square) || isChanged(square)),
  };
  for (const square of squares)
    pen.at(middleOfSquare(square), 0, () => {
      stroke(pen.context, wholeSquare(), '#1a130e60', 4);
      stroke(pen.context, wholeSquare(), '#fff6df90', 1.4);
    });
  for (const layer of [paintFloors, paintLevels, paintFeatures, paintDoors]) layer(changed);
  paintRegions(patch);
  paintLevelPlates(patch);
}

export function terrainOf(scenery: Scenery, options: TerrainOptions = {}): Terrain {
  const { ink, episode, tracing, margin = MARGIN, unlabelled } = options;
  const { grid, content } = scenery.board;
  const site = new Site(scenery);
  const bounds = grown(boundsOf(grid), margin);
  const art = content.art?.tracingOnly && tracing === undefined ? undefined : content.art;
  const address = art && episode !== undefined ? pictureAddress(episode, art.picture) : undefined;
  const isLarge = !ink && grid.width * grid.height > MOST_PAINTED;
  let picture: ImageBitmap | null = null;

  function paint(context: Context, area: Bounds): void {
    const pen = new Pen(context, ink);
    const patch = { pen, site, squares: site.squaresIn(grown(area, SPILL)) };
    const near = { pen, site, squares: site.squaresIn(grown(area, STONE_SPILL)) };
    const sheet = box(bounds.x, bounds.y, bounds.width, bounds.height, Math.min(margin, CORNER));
    const ends = [area, { x: area.x + area.width, y: area.y + area.height }];
    pen.at(CENTRE, 0, () => {
      // A clip with round corners slows every stroke within it.
      if (!ends.every((end) => contains(grown(bounds, -CORNER), end))) context.clip(sheet);
      pen.bold(sheet, pen.isSparing ? '#ffffff' : site.palette.depths);
      const isPictured = picture !== null && tracing === undefined;
      const { a, b } = context.getTransform();
      const isFar = isLarge && Math.hypot(a, b) * CELL_SIZE < LEAST_PAINTED;
      if (!isPictured)
        for (const layer of isFar ? [paintPlan, paintRegions] : LAYERS)
          layer(STONE_LAYERS.includes(layer) ? near : patch);
      if (picture && art) drawPicture(context, picture, art, tracing ?? 1);
      if (isPictured) paintOverPicture(patch);
      // The ground runs on past an open edge, but in shade, since no square lies there.
      if (scenery.board.isOpen && margin > 0) pen.shade(sheet, '#140e0b90', 2 * margin);
      paintMarks(patch);
      if (!unlabelled) paintLabels(patch);
      if (margin > 0) pen.line(sheet, DARK, 8);
    });
  }

  const backdrop = JSON.stringify([grid, content.theme, content.open, content.labels, address, art, options]);
  const terrain: Terrain = {
    grid,
    bounds,
    ready: Promise.all([address ? loadPicture(address) : null, loadArt()]).then(
      ([loaded]) => void (picture = loaded),
    ),
    paint,
    changesSince(earlier) {
      const before = painted.get(earlier);
      if (before?.backdrop !== backdrop) return undefined;
      return changesBetween(before.site, site).map((area) => grown(area, SPILL + CELL_SIZE));
    },
  };
  painted.set(terrain, { site, backdrop });
  return terrain;
}
