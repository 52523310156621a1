// An author's picture, from the file that they chose to the cropped one that the episode keeps.
import { imageDimensionsFromData } from 'image-dimensions';
import type { Result } from '../../../electron/bridge';
import { LIMITS } from '../../../engine/core/limits';
import { type Crop, sizeOf, storedSize } from './crop';

export const PICTURE_EXTENSIONS = ['.png', '.jpg', '.jpeg', '.webp'];

const QUALITY = 0.92;

export interface Source {
  file: File;
  /** Upright, whichever way the camera was held. */
  bitmap: ImageBitmap;
  mediaType: string;
}

/** The limits are checked on the header, since decoding a picture past them could exhaust the memory. */
export async function openPicture(file: File): Promise<Result<Source>> {
  const refuse = (fault: string): Result<Source> => ({
    ok: false,
    message: `The picture “${file.name}” ${fault}.`,
  });
  if (file.size > LIMITS.imageBytes)
    return refuse(`is larger than the limit of ${LIMITS.imageBytes / 2 ** 20} MB`);
  try {
    const header = imageDimensionsFromData(new Uint8Array(await file.arrayBuffer()));
    if (!header || !['png', 'jpeg', 'webp'].includes(header.type))
      return refuse('is not a PNG, JPEG or WebP picture');
    const { width, height, type } = header;
    if (width * height > LIMITS.imagePixels)
      return refuse(`is ${width} × ${height}, more than the limit of ${LIMITS.imagePixels / 1e6} megapixels`);
    return { ok: true, value: { file, bitmap: await createImageBitmap(file), mediaType: `image/${type}` } };
  } catch {
    return refuse('is damaged, or cannot be read');
  }
}

export function cropped(
  { bitmap, mediaType }: Source,
  crop: Crop,
  aspect: number,
  inches: number,
): Promise<Blob> {
  const part = sizeOf(crop, bitmap, aspect);
  const { width, height } = storedSize(part, inches);
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d')!;
  const [left, top] = [crop.x - part.width / 2, crop.y - part.height / 2];
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, left, top, part.width, part.height, 0, 0, width, height);
  return canvas.convertToBlob({ type: mediaType, quality: QUALITY });
}
