import Konva from 'konva';
import { clamp } from '../../engine/core/numbers';
import { emblemPath, loadEmblems } from '../ui/emblems';
import type { Animator } from './animator';
import { drawAt, type Context } from './art/brush';
import { drawBurst, type BurstTone } from './art/burst';
import { drawPatch } from './art/heat';
import { boldFont } from './art/lettering';
import {
  drawAdvice,
  drawCursor,
  drawHighlightLabel,
  drawLight,
  drawRoute,
  drawRouteNotes,
  reachOfLight,
} from './art/lights';
import { drawPlaceName, PLACE_FONT } from './art/place-names';
import { drawRay, drawRayLabels } from './art/rays';
import { drawRegion } from './art/regions';
import { drawMarker, MARKER_REACH } from './art/tokens';
import { drawZone, drawZoneLabel } from './art/zones';
import type { Camera } from './camera';
import { boxAbout } from './clearing';
import { centreOf } from './layout';
import { type Bounds, CELL_SIZE, type Scene, type Terrain } from './scene';
import { Slabs } from './slabs';
import { Stamps } from './stamps';
import { Troupe } from './troupe';

type Drawing = [look: unknown, reach: number, draw: (context: Context) => void];

const FLASH_TIME = 480;
/** Below this scale, tags stop shrinking with the board. */
const SMALLEST_LEGIBLE_SCALE = 0.46;

/** Everything that changes in a game, stacked above the terrain. */
export class SceneLayer {
  readonly layer = new Konva.Layer({ listening: false });
  readonly troupe: Troupe;
  readonly slabs: Slabs;
  private readonly stamps = new Stamps();
  private scene: Scene = { pieces: [], markers: [], highlights: [] };

  constructor(
    terrain: Terrain,
    private readonly camera: Camera,
    private readonly animator: Animator,
  ) {
    this.troupe = new Troupe(terrain.grid, animator, this.stamps);
    this.slabs = new Slabs(terrain, this.troupe, camera, animator);
    this.layer.add(
      new Konva.Shape({ sceneFunc: (context) => this.drawBelowPieces(context._context) }),
      this.slabs.belowPieces,
      this.troupe.group,
      this.slabs.abovePieces,
      new Konva.Shape({ sceneFunc: (context) => this.drawAbovePieces(context._context) }),
    );
    this.redrawAfter(Promise.all([boldFont(10), PLACE_FONT].map((font) => document.fonts.load(font))));
  }

  show(scene: Scene, terrain: Terrain): void {
    const { grid } = terrain;
    this.slabs.show(terrain, scene.foreseen);
    if (scene === this.scene && grid === this.troupe.grid) return;
    if (grid.kind !== this.troupe.grid.kind) this.stamps.forget();
    this.scene = scene;
    this.troupe.grid = grid;
    this.troupe.show(scene.pieces);
    const missing = emblemsOf(scene).filter((emblem) => !emblemPath(emblem));
    if (missing.length > 0) this.redrawAfter(loadEmblems(missing));
  }

  flash(cell: number, tone: BurstTone, text?: string): Promise<void> {
    let moment = 0;
    const burst = new Konva.Shape({
      ...centreOf(this.troupe.grid, cell),
      sceneFunc: (context) => drawBurst(context._context, tone, text, moment),
    });
    this.layer.add(burst);
    return this.animator.play(FLASH_TIME, (progress) => {
      moment = progress;
      this.layer.batchDraw();
      if (progress === 1) burst.destroy();
    }).over;
  }

  private redrawAfter(loading: Promise<unknown>): void {
    void loading.finally(() => {
      this.stamps.forget();
      this.layer.batchDraw();
    });
  }

  /** A heat map takes every cell. */
  private isTaken(cell: number): boolean {
    return this.scene.patches !== undefined || this.troupe.isStoodOn(cell);
  }

  private boxesOn(cells: readonly number[]): Bounds[] {
    const size = { width: CELL_SIZE, height: CELL_SIZE };
    return cells.map((cell) => boxAbout(centreOf(this.troupe.grid, cell), size));
  }

  private stampOn(context: Context, cell: number, ...drawing: Drawing): void {
    drawAt(context, centreOf(this.troupe.grid, cell), () => this.stamps.press(context, ...drawing));
  }

  private drawBelowPieces(context: Context): void {
    const { grid } = this.troupe;
    const { patches = [], regions = [], rays = [], highlights, markers, route } = this.scene;
    const stoodOn = this.boxesOn(this.scene.pieces.map(({ cell }) => cell));
    const lit = this.boxesOn(highlights.map(({ cell }) => cell));
    for (const name of this.scene.placeNames ?? []) drawPlaceName(context, grid, name, stoodOn, lit);
    for (const patch of patches) drawPatch(context, grid, patch);
    for (const region of regions) drawRegion(context, grid, region);
    for (const { cell, ...light } of highlights)
      this.stampOn(context, cell, light, reachOfLight(light), (stamp) => drawLight(stamp, grid, light));
    for (const marker of markers) {
      if (this.isTaken(marker.cell)) continue;
      const { cell, ...look } = marker;
      this.stampOn(context, cell, look, MARKER_REACH, (stamp) => drawMarker(stamp, marker));
    }
    for (const ray of rays) drawRay(context, grid, ray);
    if (route) drawRoute(context, grid, route);
  }

  private drawAbovePieces(context: Context): void {
    const { grid } = this.troupe;
    const { highlights, markers, zones = [], rays = [], route, cursor, advised } = this.scene;
    for (const zone of zones) drawZone(context, zone);
    if (cursor !== undefined && cursor >= 0) drawCursor(context, grid, cursor);
    // A marker whose cell is taken moves to the corner, where it can still be read.
    for (const marker of markers.filter(({ cell }) => this.isTaken(cell))) {
      drawAt(context, centreOf(grid, marker.cell), () => {
        context.translate(-33, -33);
        context.scale(0.58, 0.58);
        drawMarker(context, marker);
      });
    }
    const magnification = clamp(SMALLEST_LEGIBLE_SCALE / this.camera.scale, 1, 1.6);

    const taken = this.boxesOn([
      ...this.scene.pieces.map(({ cell }) => cell),
      ...rays.map(({ from }) => from),
    ]);
    drawRayLabels(context, grid, rays, taken, magnification);
    for (const highlight of highlights) drawHighlightLabel(context, grid, highlight, magnification);
    for (const zone of zones) drawZoneLabel(context, zone, magnification);
    if (advised !== undefined) drawAdvice(context, grid, advised, magnification);
    if (route) drawRouteNotes(context, grid, route, magnification);
  }
}

function emblemsOf({ pieces, markers }: Scene): string[] {
  return [
    ...pieces.flatMap(({ emblem, badge }) => (badge ? [emblem, badge] : [emblem])),
    ...pieces.flatMap(({ load = [], statuses = [] }) => [...load, ...statuses].map(({ emblem }) => emblem)),
    ...markers.map(({ emblem }) => emblem),
  ];
}
