import { Chunk, CHUNK_SIZE } from './chunk';
import { distanceBetween, middleOf, overlapOf } from './geometry';
import type { Bounds, Point, Terrain } from './scene';

/** The longer side of the rough picture of the whole sheet, which stands in wherever nothing better is held. */
const OVERVIEW_SIZE = 768;
const RESOLUTIONS_KEPT = 4;
const SCREENFULS_KEPT = 3;

/** What is in sight, in device pixels: pixel = origin + board point × resolution. */
export interface Sight {
  origin: Point;
  resolution: number;
  width: number;
  height: number;
}

interface Slot {
  key: string;
  resolution: number;
  column: number;
  row: number;
  area: Bounds;
}

/** The terrain as pictures, painted a few at a time and kept while they are of use. */
export class TerrainCache {
  /** The least recently used comes first. */
  private readonly chunks = new Map<string, Chunk>();
  /** The newest comes first, and is the one being painted. */
  private resolutions: number[] = [];

  constructor(public terrain: Terrain) {}

  /** What has changed is still shown as it was until its turn comes, so that an edit does not blink. */
  update(terrain: Terrain): void {
    const changes = terrain.changesSince?.(this.terrain) ?? [terrain.bounds];
    for (const chunk of this.chunks.values()) for (const area of changes) chunk.spoil(area);
    this.terrain = terrain;
  }

  /** Whether the newest terrain has been painted at a point. */
  isCurrentAt({ x, y }: Point): boolean {
    const [slot] = slotsIn({ x, y, width: 1, height: 1 }, this.resolutions[0]);
    return this.chunks.get(slot.key)?.isCurrentAt({ x, y }) ?? false;
  }

  /** Paints from now on at exactly the screen's resolution, which is what makes ink lines crisp. */
  focus(resolution: number): void {
    const others = this.resolutions.filter((other) => other !== resolution);
    this.resolutions = [resolution, ...others].slice(0, RESOLUTIONS_KEPT);
  }

  /** Whether a zoom has gone so far that stretching the held pictures will no longer do. */
  isFarFrom(resolution: number): boolean {
    return this.resolutions.length === 0 || Math.abs(Math.log2(resolution / this.resolutions[0])) > 1;
  }

  /**
   * Paints what is missing for about `budget` milliseconds, and tells whether there was any. In a hurry it takes
   * small bites, which cost more in all but never hold up a frame.
   */
  paintMissing(sight: Sight, budget: number, isHurried = false): boolean {
    const deadline = performance.now() + budget;
    const wanted = this.wantedSlots(sight);
    for (const { key } of wanted) this.touch(key);
    const missing = wanted.filter(({ key }) => !this.chunks.get(key)?.isCurrent);
    for (const { key, area, resolution } of missing) {
      const chunk = this.chunks.get(key) ?? new Chunk(area, resolution);
      this.chunks.set(key, chunk);
      do chunk.paintSome(this.terrain, isHurried);
      while (!chunk.isCurrent && performance.now() < deadline);
      if (performance.now() >= deadline) break;
    }
    const screenful = (sight.width / CHUNK_SIZE + 2) * (sight.height / CHUNK_SIZE + 2);
    this.trimTo(Math.max(wanted.length, screenful * SCREENFULS_KEPT));
    return missing.length > 0;
  }

  /** The context must measure in device pixels. */
  draw(context: CanvasRenderingContext2D, sight: Sight): void {
    // Far finer pictures would take hundreds of chunks to cover the screen.
    const usable = this.resolutions.filter((resolution) => resolution < sight.resolution * 4);
    const area = this.areaInSight(sight);
    if (area) this.drawBest(context, sight, area, [...usable, this.overviewResolution()]);
  }

  /** Covers an area from the first resolution, and its gaps from the next ones. */
  private drawBest(
    context: CanvasRenderingContext2D,
    sight: Sight,
    area: Bounds,
    resolutions: number[],
  ): void {
    const [resolution, ...rougher] = resolutions;
    for (const slot of slotsIn(area, resolution)) {
      const part = overlapOf(slot.area, area);
      const chunk = this.chunks.get(slot.key);
      if (part && chunk?.isWhole) drawPart(context, sight, chunk.picture, slot, part);
      else if (part && rougher.length > 0) this.drawBest(context, sight, part, rougher);
    }
  }

  /** The most urgent first: those in sight from the middle outward, then the overview. */
  private wantedSlots(sight: Sight): Slot[] {
    const overview = slotsIn(this.terrain.bounds, this.overviewResolution());
    const area = this.areaInSight(sight);
    if (!area) return overview;
    const offCentre = (slot: Slot): number => distanceBetween(middleOf(slot.area), middleOf(area));
    return [...slotsIn(area, this.resolutions[0]).sort((a, b) => offCentre(a) - offCentre(b)), ...overview];
  }

  private areaInSight({ origin, resolution, width, height }: Sight): Bounds | undefined {
    return overlapOf(this.terrain.bounds, {
      x: -origin.x / resolution,
      y: -origin.y / resolution,
      width: width / resolution,
      height: height / resolution,
    });
  }

  private overviewResolution(): number {
    return OVERVIEW_SIZE / Math.max(this.terrain.bounds.width, this.terrain.bounds.height);
  }

  private touch(key: string): void {
    const chunk = this.chunks.get(key);
    if (chunk && this.chunks.delete(key)) this.chunks.set(key, chunk);
  }

  private trimTo(capacity: number): void {
    for (const [key, chunk] of this.chunks) {
      if (this.chunks.size <= capacity) return;
      chunk.release();
      this.chunks.delete(key);
    }
  }
}

function slotsIn(area: Bounds, resolution: number): Slot[] {
  const side = CHUNK_SIZE / resolution;
  const slots: Slot[] = [];
  for (let row = Math.floor(area.y / side); row * side < area.y + area.height; row++) {
    for (let column = Math.floor(area.x / side); column * side < area.x + area.width; column++) {
      const square = { x: column * side, y: row * side, width: side, height: side };
      slots.push({ key: `${resolution} ${column} ${row}`, resolution, column, row, area: square });
    }
  }
  return slots;
}

/** Edges land on whole pixels, so that neighbouring chunks meet without a seam. */
function drawPart(
  context: CanvasRenderingContext2D,
  sight: Sight,
  picture: HTMLCanvasElement,
  slot: Slot,
  part: Bounds,
): void {
  const left = Math.round(part.x * sight.resolution);
  const top = Math.round(part.y * sight.resolution);
  const width = Math.round((part.x + part.width) * sight.resolution) - left;
  const height = Math.round((part.y + part.height) * sight.resolution) - top;
  const stretch = slot.resolution / sight.resolution;
  const source =
    stretch === 1
      ? { x: left, y: top, width, height }
      : {
          x: part.x * slot.resolution,
          y: part.y * slot.resolution,
          width: part.width * slot.resolution,
          height: part.height * slot.resolution,
        };
  context.drawImage(
    picture,
    source.x - slot.column * CHUNK_SIZE,
    source.y - slot.row * CHUNK_SIZE,
    source.width,
    source.height,
    Math.round(sight.origin.x) + left,
    Math.round(sight.origin.y) + top,
    width,
    height,
  );
}
