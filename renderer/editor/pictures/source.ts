// An author's picture, from the file that they chose to the cropped one that the episode keeps.
import type { Result } from '../../../electron/bridge';
import { judgePicture } from '../../../engine/core/reading/pictures';
import { type Crop, sizeOf, storedSize } from './crop';

export const PICTURE_EXTENSIONS = ['.png', '.jpg', '.jpeg', '.webp'];

const QUALITY = 0.92;

export interface Source {
  file: File;
  /** Upright, whichever way the camera was held. */
  bitmap: ImageBitmap;
  mediaType: string;
}

export async function openPicture(file: File): Promise<Result<Source>> {
  const refuse = (fault: string): Result<Source> => ({
    ok: false,
    message: `The picture “${file.name}” ${fault}.`,
  });
  const read = async (bytes?: number): Promise<Uint8Array> =>
    new Uint8Array(await file.slice(0, bytes).arrayBuffer());
  try {
    const verdict = await judgePicture({ size: file.size, read });
    if (verdict.fault !== undefined) return refuse(verdict.fault);
    return { ok: true, value: { file, bitmap: await createImageBitmap(file), mediaType: verdict.mediaType } };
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
