import type { MapContent } from '../../../../engine/generated/expedition';
import { boldFont } from '../../../board/art/lettering';
import { contains, grown } from '../../../board/geometry';
import { CELL_SIZE, type Bounds, type Terrain } from '../../../board/scene';
import { loadEmblem } from '../../../ui/emblems';
import { paintBarriers } from './barriers';
import { outlineOf, paintBorder } from './border';
import { changesBetween } from './changes';
import { paintCompass } from './compass';
import { paintGround } from './ground';
import { FONTS, type Patch } from './ink';
import { paintLabels } from './labels';
import { SPAWN_EMBLEM, paintLandmarks } from './landmarks';
import { paintSeals, paintTrails } from './links';
import { paintAge, paintFading, paintPaper, paintRim, paintShadow, wornEdge } from './paper';
import { paintPaving } from './paving';
import { type Plan, planChart } from './plan';
import { paintScenery } from './scenery';

/** Room around the paper for its shadow. */
const SHADOW_MARGIN = 18;
/** A little more than a print shop cuts off. */
const BLEED = 14;

const plans = new WeakMap<Terrain, Plan>();

/** A map as an illustrated parchment chart. While a map is being edited, pass the chart of its last version. */
export function expeditionTerrain(map: MapContent, earlier?: Terrain): Terrain {
  return chartOf(map, planChart(map, earlier && plans.get(earlier)), false);
}

/** The chart for paper: its edge is straight and runs past the cut, and its labels are left to be set as text. */
export function printedChart(map: MapContent): Terrain {
  const plan = planChart(map);
  return chartOf(map, { ...plan, paper: grown(plan.paper, BLEED) }, true);
}

function chartOf(map: MapContent, plan: Plan, isPrinted: boolean): Terrain {
  let edge: Path2D | undefined;
  const edgeOfPaper = (): Path2D => (edge ??= wornEdge(plan));
  const terrain: Terrain = {
    grid: plan.roads.grid,
    bounds: isPrinted ? plan.paper : grown(plan.paper, SHADOW_MARGIN),
    ready: loadLettering(map),
    paint(context, area) {
      const { a, b } = context.getTransform();
      context.save();
      context.lineJoin = context.lineCap = 'round';
      // Outlines are traced for this area only, and are wrong beyond it.
      clipTo(context, grown(area, 25));
      const patch = { context, plan, area, cellPixels: Math.hypot(a, b) * CELL_SIZE };
      paintChart(patch, isPrinted ? undefined : edgeOfPaper);
      if (!isPrinted) paintLabels(patch);
      context.restore();
    },
    changesSince(other) {
      const before = plans.get(other);
      return before && plans.has(this) ? changesBetween(before, plan) : undefined;
    },
  };
  plans.set(terrain, plan);
  return terrain;
}

function paintChart(patch: Patch, edge?: () => Path2D): void {
  const { context, plan, area } = patch;
  const inland = isWithin(area, grown(plan.land, -CELL_SIZE / 2));
  if (!inland && edge) {
    paintShadow(patch);
    context.clip(edge());
  }
  if (!inland) paintPaper(patch);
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
  if (!inland && edge) paintRim(patch, edge());
  // What the rules depend on stays unstained.
  paintLandmarks(patch);
  paintBarriers(patch);
  paintSeals(patch);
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
