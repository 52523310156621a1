// The part of a picture that is kept, and how large it is stored.
import { clamp } from '../../../engine/core/numbers';
import type { Size } from '../../board/scene';

/** The centre is in the picture's pixels. At zoom 1 the crop is as large as the picture allows. */
export interface Crop {
  x: number;
  y: number;
  zoom: number;
}

export const MOST_ZOOM = 8;
export const PRINT_DPI = 300;

export const wholeOf = ({ width, height }: Size): Crop => ({ x: width / 2, y: height / 2, zoom: 1 });

export function sizeOf({ zoom }: Crop, picture: Size, aspect: number): Size {
  const width = Math.min(picture.width, picture.height * aspect) / zoom;
  return { width, height: width / aspect };
}

/** The nearest crop that lies wholly on the picture. */
export function confined(crop: Crop, picture: Size, aspect: number): Crop {
  const zoom = clamp(crop.zoom, 1, MOST_ZOOM);
  const { width, height } = sizeOf({ ...crop, zoom }, picture, aspect);
  return {
    x: clamp(crop.x, width / 2, picture.width - width / 2),
    y: clamp(crop.y, height / 2, picture.height - height / 2),
    zoom,
  };
}

/** No more pixels than printing can use, and never more than there are. */
export function storedSize({ width, height }: Size, inches: number): Size {
  const scale = Math.min(1, (inches * PRINT_DPI) / width);
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}
