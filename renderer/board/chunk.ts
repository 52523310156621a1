import { boundsAround, overlapOf } from './geometry';
import type { Bounds, Point, Terrain } from './scene';

/** In device pixels. */
export const CHUNK_SIZE = 256;
/** The least that is painted at a time. Small enough to fit between two frames. */
const BLOCK_SIZE = 64;
const BLOCKS_ACROSS = CHUNK_SIZE / BLOCK_SIZE;

/** The top left corner of each block, in the chunk's pixels. */
const BLOCKS: readonly Point[] = Array.from({ length: BLOCKS_ACROSS ** 2 }, (_, index) => ({
  x: (index % BLOCKS_ACROSS) * BLOCK_SIZE,
  y: Math.floor(index / BLOCKS_ACROSS) * BLOCK_SIZE,
}));

/** A picture of one square of a terrain, which knows the blocks of itself that are out of date. */
export class Chunk {
  readonly picture = document.createElement('canvas');
  /** Whether every block has been painted at least once, so that it can be shown. */
  isWhole = false;
  private readonly stale = new Set(BLOCKS);

  constructor(
    private readonly area: Bounds,
    private readonly resolution: number,
  ) {
    this.picture.width = this.picture.height = CHUNK_SIZE;
  }

  get isCurrent(): boolean {
    return this.stale.size === 0;
  }

  isCurrentAt({ x, y }: Point): boolean {
    const blocksIn = (length: number): number => Math.floor((length * this.resolution) / BLOCK_SIZE);
    return !this.stale.has(BLOCKS[blocksIn(y - this.area.y) * BLOCKS_ACROSS + blocksIn(x - this.area.x)]);
  }

  spoil(area: Bounds): void {
    if (!overlapOf(this.area, area)) return;
    for (const block of BLOCKS)
      if (overlapOf(this.areaOf({ ...block, width: BLOCK_SIZE, height: BLOCK_SIZE }), area))
        this.stale.add(block);
  }

  /** Paints one stale block if it is in a hurry, and else all of them. */
  paintSome(terrain: Terrain, isHurried: boolean): void {
    const blocks = [...this.stale].slice(0, isHurried ? 1 : undefined);
    const pixels = pixelsOf(blocks);
    const { x, y, width, height } = pixels;
    const { resolution, area } = this;
    const context = this.picture.getContext('2d', { willReadFrequently: true })!;
    context.save();
    context.clearRect(x, y, width, height);
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
    context.setTransform(
      resolution,
      0,
      0,
      resolution,
      -Math.round(area.x * resolution),
      -Math.round(area.y * resolution),
    );
    terrain.paint(context, this.areaOf(pixels));
    context.restore();
    // A canvas only records until it is read. Reading makes the work count against the budget.
    context.getImageData(0, 0, 1, 1);
    for (const block of blocks) this.stale.delete(block);
    this.isWhole ||= this.isCurrent;
  }

  /** Frees the pixels now. The garbage collector sees only a small object, and would take its time. */
  release(): void {
    this.picture.width = 0;
  }

  private areaOf({ x, y, width, height }: Bounds): Bounds {
    const { area, resolution } = this;
    return {
      x: area.x + x / resolution,
      y: area.y + y / resolution,
      width: width / resolution,
      height: height / resolution,
    };
  }
}

function pixelsOf(blocks: readonly Point[]): Bounds {
  const corners = boundsAround(blocks);
  return { ...corners, width: corners.width + BLOCK_SIZE, height: corners.height + BLOCK_SIZE };
}
