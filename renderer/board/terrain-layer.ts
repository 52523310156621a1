import Konva from 'konva';
import type { Camera } from './camera';
import type { Point, Terrain } from './scene';
import { TerrainCache, type Sight } from './terrain-cache';

/** Milliseconds without a pan, a zoom or an edit, after which the view counts as still. */
const STILL_AFTER = 120;
/** Milliseconds of painting a frame. The first is long, so that a usual map appears in one piece. */
const BUDGETS = { first: 400, moving: 4, still: 12 };

/** From farther out, one block holds too many cells to paint between the frames of a stroke, so it waits for a pause. */
const FARTHEST_LIVE_SCALE = 0.14;

/** Shows the terrain, and spends spare frames on sharpening it. It asks for no frame once all is sharp. */
export class TerrainLayer {
  readonly layer = new Konva.Layer({ listening: false });
  private cache?: TerrainCache;
  private latest?: Terrain;
  private movedAt = 0;
  private editedAt = 0;
  private frame?: number;

  constructor(
    private readonly camera: Camera,
    private readonly onbusy: (busy: boolean) => void,
  ) {
    this.layer.add(new Konva.Shape({ sceneFunc: (context) => this.draw(context._context) }));
  }

  async show(terrain: Terrain): Promise<void> {
    this.latest = terrain;
    const shown = this.cache?.terrain.bounds;
    if (shown?.width !== terrain.bounds.width || shown.height !== terrain.bounds.height)
      this.cache = undefined;
    this.onbusy(true);
    await terrain.ready;
    if (this.latest !== terrain) return;
    if (this.cache) {
      this.cache.update(terrain);
      this.movedAt = this.editedAt = performance.now();
    } else {
      this.cache = this.freshCache(terrain);
      this.layer.batchDraw();
    }
    this.requestWork();
  }

  /** Whether the newest terrain has been painted at a point. */
  isCurrentAt(point: Point): boolean {
    return this.cache !== undefined && this.cache.terrain === this.latest && this.cache.isCurrentAt(point);
  }

  viewChanged(): void {
    this.movedAt = performance.now();
    this.requestWork();
  }

  destroy(): void {
    this.latest = this.cache = undefined;
    if (this.frame !== undefined) cancelAnimationFrame(this.frame);
  }

  private freshCache(terrain: Terrain): TerrainCache {
    const cache = new TerrainCache(terrain);
    cache.focus(this.sight().resolution);
    cache.paintMissing(this.sight(), BUDGETS.first);
    return cache;
  }

  private requestWork(): void {
    this.onbusy(true);
    this.frame ??= requestAnimationFrame(() => this.work());
  }

  private work(): void {
    this.frame = undefined;
    if (!this.cache) return;
    const isBeingEdited = performance.now() - this.editedAt <= STILL_AFTER;
    if (isBeingEdited && this.camera.scale < FARTHEST_LIVE_SCALE) return this.requestWork();
    const sight = this.sight();
    const still = performance.now() - this.movedAt > STILL_AFTER;
    if (still || this.cache.isFarFrom(sight.resolution)) this.cache.focus(sight.resolution);
    const painted = this.cache.paintMissing(sight, still ? BUDGETS.still : BUDGETS.moving, !still);
    if (painted || still) this.layer.batchDraw();
    if (painted || !still) this.requestWork();
    else this.onbusy(this.cache.terrain !== this.latest);
  }

  private draw(context: CanvasRenderingContext2D): void {
    context.resetTransform();
    this.cache?.draw(context, this.sight());
  }

  private sight(): Sight {
    const { origin, scale } = this.camera;
    const { pixelRatio, width, height } = this.layer.getCanvas();
    return {
      origin: { x: origin.x * pixelRatio, y: origin.y * pixelRatio },
      resolution: scale * pixelRatio,
      width,
      height,
    };
  }
}
