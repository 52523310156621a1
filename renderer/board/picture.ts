// An author's picture under a grid.
import type { Context } from './art/brush';
import { FULL_TURN } from './geometry';
import { type Bounds, CELL_SIZE, type Point } from './scene';

/** In tile widths from the grid's top left corner, before the picture is rotated about its centre. */
export interface PicturePlace {
  left: number;
  top: number;
  width: number;
  height: number;
  /** In degrees clockwise. */
  rotation?: number;
}

/** Only the last is kept: a scan is large, and every edit of its map asks for it again. */
let latest: { address: string; bitmap: Promise<ImageBitmap | null> } | undefined;

/** Null if it is gone or damaged. */
export function loadPicture(address: string): Promise<ImageBitmap | null> {
  if (latest?.address === address) return latest.bitmap;
  const bitmap = fetch(address)
    .then(async (response) => createImageBitmap(await response.blob()))
    .catch(() => {
      if (latest?.address === address) latest = undefined;
      return null;
    });
  latest = { address, bitmap };
  return bitmap;
}

const angleOf = ({ rotation = 0 }: PicturePlace): number => (rotation / 360) * FULL_TURN;

function centreOf({ left, top, width, height }: PicturePlace): Point {
  return { x: (left + width / 2) * CELL_SIZE, y: (top + height / 2) * CELL_SIZE };
}

export function boundsOfPicture(place: PicturePlace): Bounds {
  const [cos, sin] = [Math.abs(Math.cos(angleOf(place))), Math.abs(Math.sin(angleOf(place)))];
  const width = (place.width * cos + place.height * sin) * CELL_SIZE;
  const height = (place.width * sin + place.height * cos) * CELL_SIZE;
  const { x, y } = centreOf(place);
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function drawPicture(
  context: Context,
  bitmap: ImageBitmap,
  place: PicturePlace,
  opacity: number,
): void {
  const { x, y } = centreOf(place);
  const [width, height] = [place.width * CELL_SIZE, place.height * CELL_SIZE];
  context.save();
  context.translate(x, y);
  context.rotate(angleOf(place));
  context.globalAlpha = opacity;
  context.imageSmoothingQuality = 'medium';
  context.drawImage(bitmap, -width / 2, -height / 2, width, height);
  context.restore();
}
