import type { MapContent } from '../../../../engine/generated/expedition';
import { boldFont } from '../../../board/art/lettering';
import { contains, grown } from '../../../board/geometry';
import { CELL_SIZE, type Bounds, type Terrain } from '../../../board/scene';
import { loadEmblem } from '../../../ui/emblems';
import { paintBarriers } from './barriers';
import { outlineOf, paintBorder } from './border';
import { paintCompass } from './compass';
import { paintGround } from './ground';
import { FONTS, type Patch } from './ink';
import { paintLabels } from './labels';
import { SPAWN_EMBLEM, paintLandmarks } from './landmarks';
import { paintSeals, paintTrails } from './links';
import { paintAge, paintFading, paintPaper, paintRim, paintShadow, wornEdge } from './paper';
import { paintPaving } from './paving';
import { planChart } from './plan';
import { paintScenery } from './scenery';

/** Room around the paper for its shadow. */
const SHADOW_MARGIN = 18;

/** A map as an illustrated parchment chart. */
export function expeditionTerrain(map: MapContent): Terrain {
  const plan = planChart(map);
  const edge = wornEdge(plan);
  return {
    grid: plan.roads.grid,
    bounds: grown(plan.paper, SHADOW_MARGIN),
    ready: loadLettering(map),
    paint(context, area) {
      const { a, b } = context.getTransform();
      context.save();
      context.lineJoin = context.lineCap = 'round';
      // Outlines are traced for this area only, and are wrong beyond it.
      clipTo(context, grown(area, 25));
      paintChart({ context, plan, area, cellPixels: Math.hypot(a, b) * CELL_SIZE }, edge);
      context.restore();
    },
  };
}

function paintChart(patch: Patch, edge: Path2D): void {
  const { context, plan, area } = patch;
  const inland = isWithin(area, grown(plan.land, -CELL_SIZE / 2));
  if (!inland) {
    paintShadow(patch);
    context.clip(edge);
    paintPaper(patch);
  }
  context.save();
  clipTo(context, plan.land);
  paintGround(patch);
  paintScenery(patch);
  paintFading(patch);
  paintTrails(patch);
  context.restore();
  paintPaving(patch);
  if (!inland) paintBorder(patch);
  paintCompass(patch);
  paintAge(patch);
  if (!inland) paintRim(patch, edge);
  // What the rules depend on stays unstained.
  paintLandmarks(patch);
  paintBarriers(patch);
  paintSeals(patch);
  paintLabels(patch);
}

function clipTo(context: CanvasRenderingContext2D, area: Bounds): void {
  context.clip(outlineOf(area));
}

function isWithin(inner: Bounds, outer: Bounds): boolean {
  return contains(outer, inner) && contains(outer, { x: inner.x + inner.width, y: inner.y + inner.height });
}

/** Fonts come in a file for each script, so the request names the text. A chart can do without any of them. */
async function loadLettering({ name, labels = [] }: MapContent): Promise<void> {
  await Promise.allSettled([
    document.fonts.load(FONTS.title(10), `N${name}`),
    document.fonts.load(FONTS.italic(10), labels.map(({ text }) => text).join(' ')),
    document.fonts.load(FONTS.bold(10)),
    document.fonts.load(boldFont(10)),
    loadEmblem(SPAWN_EMBLEM),
  ]);
}
