// A map on its author's picture, with all that the rules depend on drawn over it.
import type { MapArt, MapContent } from '../../../../engine/generated/expedition';
import { box, drawAt, fill, oval, polygon, rounded, stroke } from '../../../board/art/brush';
import { grown, overlapOf } from '../../../board/geometry';
import { boundsOf, centreOf, cornersOf } from '../../../board/layout';
import { boundsOfPicture, drawPicture, loadPicture } from '../../../board/picture';
import { type Bounds, CELL_SIZE, type Terrain } from '../../../board/scene';
import { pictureAddress } from '../../../ui/pictures.svelte';
import { paintBarriers } from './barriers';
import { outlineOf } from './border';
import { changesBetween } from './changes';
import { PAPER, type Patch } from './ink';
import { paintLabels } from './labels';
import { paintLandmarks } from './landmarks';
import { paintSeals, paintTrails } from './links';
import { cellsNear } from './paving';
import { type Plan, planChart } from './plan';
import { expeditionTerrain } from './terrain';

interface Look {
  /** Tiles are tinted, so that the author sees at a glance what is traced and what is not. */
  isTracing: boolean;
  opacity: number;
  /** Labels are left to be set as text. */
  isPrinted?: boolean;
}

const IN_PLAY: Look = { isTracing: false, opacity: 1 };
export const IN_PRINT: Look = { ...IN_PLAY, isPrinted: true };
/** Margins around the grid. A whole page around a small board would leave the tiles tiny. */
const MARGINS = { least: 16, most: 3 * CELL_SIZE };
const SPAWN_SYMBOLS = 'EMH';

const painted = new WeakMap<Terrain, { plan: Plan; chart: Terrain; backdrop: string }>();

/**
 * If the picture turns out to be gone, it becomes the drawn chart once it is ready. While a map is being edited, pass
 * the terrain of its last version.
 */
export function picturedTerrain(
  map: MapContent,
  art: MapArt,
  owner: string,
  look = IN_PLAY,
  earlier?: Terrain,
): Terrain {
  const last = earlier && painted.get(earlier);
  const plan = planChart(map, last?.plan);
  const chart = expeditionTerrain(map, last?.chart);
  const sheet = sheetAround(boundsOf(chart.grid), boundsOfPicture(art));
  const address = pictureAddress(owner, art.picture);
  const backdrop = JSON.stringify([address, art, look]);
  let bitmap: ImageBitmap | null | undefined;

  const terrain: Terrain = {
    grid: chart.grid,
    get bounds() {
      return bitmap === null ? chart.bounds : sheet;
    },
    ready: Promise.all([loadPicture(address), chart.ready]).then(([loaded]) => {
      bitmap = loaded;
      if (bitmap) painted.set(terrain, { plan, chart, backdrop });
    }),
    paint(context, area) {
      if (!bitmap) return chart.paint(context, area);
      const { a, b } = context.getTransform();
      context.save();
      context.lineJoin = context.lineCap = 'round';
      context.clip(outlineOf(grown(area, 25)));
      context.clip(box(sheet.x, sheet.y, sheet.width, sheet.height, 12));
      fill(context, outlineOf(sheet), PAPER);
      drawPicture(context, bitmap, art, look.opacity);
      paintMarks({ context, plan, area, cellPixels: Math.hypot(a, b) * CELL_SIZE }, look);
      context.restore();
    },
    changesSince(other) {
      const before = painted.get(other);
      return bitmap && before?.backdrop === backdrop ? changesBetween(before.plan, plan) : undefined;
    },
  };
  return terrain;
}

function sheetAround(cells: Bounds, picture: Bounds): Bounds {
  const least = grown(cells, MARGINS.least);
  const shown = overlapOf(picture, grown(cells, MARGINS.most)) ?? least;
  const [x, y] = [Math.min(least.x, shown.x), Math.min(least.y, shown.y)];
  const right = Math.max(least.x + least.width, shown.x + shown.width);
  const bottom = Math.max(least.y + least.height, shown.y + shown.height);
  return { x, y, width: right - x, height: bottom - y };
}

function paintMarks(patch: Patch, { isTracing, isPrinted }: Look): void {
  paintTrails(patch);
  paintTiles(patch, isTracing);
  patch.context.globalAlpha = isTracing ? 0.82 : 1;
  paintLandmarks(patch);
  paintBarriers(patch);
  paintSeals(patch);
  if (!isPrinted) paintLabels(patch);
}

/** A light line in a dark one shows on any picture. */
function paintTiles(patch: Patch, isTracing: boolean): void {
  const { context, plan } = patch;
  const { roads } = plan;
  const corners = cornersOf(roads.grid, 44);
  const outline = isTracing ? polygon(corners) : rounded(corners, 0.16);
  for (const cell of cellsNear(patch).filter((near) => roads.isTile(near))) {
    drawAt(context, centreOf(roads.grid, cell), () => {
      fill(context, outline, isTracing ? '#1fb6ff50' : '#fff6df20');
      stroke(context, outline, isTracing ? '#06304acc' : '#1a130e80', 6);
      stroke(context, outline, isTracing ? '#8fe8ff' : '#fff6dfd0', 2.6);
      // A lair's emblem has no plate of its own.
      if (SPAWN_SYMBOLS.includes(roads.symbolOf(cell))) fill(context, oval(0, 0, 39), '#fdf4dce0');
    });
  }
}
