// A board's painting, as square JPEGs on a fixed grid. Every face that shows the board shares them, and so does the PDF.
import { clamp } from '../../../engine/core/numbers';
import type { Board } from '../../../engine/print/components';
import { INCH } from '../../../engine/print/sizes';
import { overlapOf } from '../../board/geometry';
import type { Bounds, Terrain } from '../../board/scene';
import { type BoardArt, type BoardPainting, playingSize } from './board-painting';
import { Recent } from './recent';

export interface Finish {
  /** Pixels to a board unit. */
  resolution: number;
  /** In pixels: the side of a swatch, and of the blocks that it is painted in. */
  size: number;
  block: number;
  quality: number;
}

export interface Swatch extends Bounds {
  address: string;
}

/** Swatches overlap by this many pixels, or PDF readers would show hairlines between them. */
const SEAM = 8;
const SLICE_MILLISECONDS = 8;
const PRINT_DPI = { most: 150, least: 100 };
/** A board with more pixels than this is printed more coarsely. */
const MOST_PIXELS = 60e6;
/** Up to this many, a small view takes the swatches of the full size, which are painted anyway. */
const SHARED_PIXELS = 12e6;

const arts = new Recent<BoardArt>(8);
const serials = new WeakMap<BoardArt, number>();
const addresses = new Recent<string>(96);
let lastSerial = 0;
let queue: Promise<unknown> = Promise.resolve();
let sliceStart = 0;

/** Faces reach the page as JSON, so a board is known by its content. */
export function artOf(painting: BoardPainting, board: Board): BoardArt {
  const key = JSON.stringify(board.content);
  const art = arts.get(key) ?? arts.set(key, painting.artOf(board));
  if (!serials.has(art)) serials.set(art, ++lastSerial);
  return art;
}

/** Rounds up to one of few levels, so that views of about one size share their swatches. */
const levelOf = (resolution: number): number => 2 ** (Math.ceil(2 * Math.log2(resolution)) / 2);

export function screenFinish(resolution: number): Finish {
  return { resolution: levelOf(clamp(resolution, 0.004, 2)), size: 256, block: 64, quality: 0.9 };
}

/** `scale` is the points to a board unit of the view. */
export function printFinish(art: BoardArt, scale: number): Finish {
  const { width, height } = playingSize(art);
  const squareInches = (width * height) / INCH ** 2;
  const dpi = clamp(Math.sqrt(MOST_PIXELS / squareInches), PRINT_DPI.least, PRINT_DPI.most);
  const full = (dpi * art.scale) / INCH;
  const isShared = squareInches * dpi ** 2 <= SHARED_PIXELS;
  const resolution = isShared ? full : Math.min(full, levelOf((200 * scale) / INCH));
  return { resolution, size: 1024, block: 1024, quality: 0.82 };
}

/** At full quality, JPEG keeps every pixel's own colour. */
export function pictureFinish(art: BoardArt, dpi: number): Finish {
  return { resolution: (dpi * art.scale) / INCH, size: 1024, block: 1024, quality: 1 };
}

/** Those that cover an area. One is painted at a time, and none once the signal is aborted. */
export async function swatchesOf(
  art: BoardArt,
  terrain: Terrain,
  area: Bounds,
  finish: Finish,
  signal: AbortSignal,
): Promise<Swatch[]> {
  const swatches: Swatch[] = [];
  for (const place of placesIn(art, area, finish)) {
    const key = JSON.stringify([serials.get(art), terrain === art.lineArt, finish, place]);
    const paintOnce = async (): Promise<string> =>
      signal.aborted ? '' : (addresses.get(key) ?? addresses.set(key, await paint(terrain, place, finish)));
    const turn = addresses.get(key) ?? queue.then(paintOnce);
    if (typeof turn !== 'string') queue = turn.catch(() => {});
    swatches.push({ ...place, address: await turn });
  }
  return swatches;
}

function placesIn({ terrain, sheet }: BoardArt, area: Bounds, { resolution, size }: Finish): Bounds[] {
  const wanted = overlapOf(area, terrain.bounds);
  if (!wanted) return [];
  const spans = (axis: 'x' | 'y', length: 'width' | 'height'): [start: number, length: number][] => {
    // The sheet's corner lies on a whole pixel, so that a picture's pixels are the painting's own.
    const origin = sheet[axis] - Math.ceil((sheet[axis] - terrain.bounds[axis]) * resolution) / resolution;
    const pixelAt = (place: number): number => (place - origin) * resolution;
    const end = Math.ceil(pixelAt(terrain.bounds[axis] + terrain.bounds[length]));
    const pitch = size - SEAM;
    const first = Math.max(0, Math.floor(pixelAt(wanted[axis]) / pitch));
    const count = Math.ceil(pixelAt(wanted[axis] + wanted[length]) / pitch) - first;
    return Array.from({ length: count }, (_, index) => {
      const start = (first + index) * pitch;
      return [origin + start / resolution, clamp(end - start, 1, size) / resolution];
    });
  };
  return spans('y', 'height').flatMap(([y, height]) =>
    spans('x', 'width').map(([x, width]) => ({ x, y, width, height })),
  );
}

async function paint(
  terrain: Terrain,
  place: Bounds,
  { resolution, block, quality }: Finish,
): Promise<string> {
  const canvas = document.createElement('canvas');
  canvas.width = Math.round(place.width * resolution);
  canvas.height = Math.round(place.height * resolution);
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  for (let top = 0; top < canvas.height; top += block) {
    for (let left = 0; left < canvas.width; left += block) {
      await giveWay();
      const [width, height] = [Math.min(block, canvas.width - left), Math.min(block, canvas.height - top)];
      context.save();
      context.beginPath();
      context.rect(left, top, width, height);
      context.clip();
      context.setTransform(resolution, 0, 0, resolution, -place.x * resolution, -place.y * resolution);
      terrain.paint(context, {
        x: place.x + left / resolution,
        y: place.y + top / resolution,
        width: width / resolution,
        height: height / resolution,
      });
      context.restore();
      // A canvas only records until it is read. Reading makes the work count against the slice.
      context.getImageData(0, 0, 1, 1);
    }
  }
  const address = canvas.toDataURL('image/jpeg', quality);
  canvas.width = 0;
  return address;
}

async function giveWay(): Promise<void> {
  if (performance.now() - sliceStart < SLICE_MILLISECONDS) return;
  await new Promise((resolve) => setTimeout(resolve));
  sliceStart = performance.now();
}
