// What an author's picture must be. A fault is worded to follow its name, as in "is not a PNG, JPEG or WebP picture".
import { imageDimensionsFromData } from 'image-dimensions';
import { LIMITS } from '../limits';

const IMAGE_TYPES = ['png', 'jpeg', 'webp'];

/** Enough for any header but that of a JPEG with a great deal of metadata. */
const HEADER_BYTES = 64 * 1024;

/** Judges by the header, since decoding a picture past the limits could exhaust the memory. */
export async function judgePicture(file: {
  size: number;
  /** At least the first `bytes` of it, or all of it. */
  read(bytes?: number): Promise<Uint8Array>;
}): Promise<{ mediaType: string; fault?: undefined } | { fault: string }> {
  if (file.size > LIMITS.imageBytes)
    return { fault: `is larger than the limit of ${LIMITS.imageBytes / 2 ** 20} MB` };
  const header =
    imageDimensionsFromData(await file.read(HEADER_BYTES)) ?? imageDimensionsFromData(await file.read());
  if (!header || !IMAGE_TYPES.includes(header.type)) return { fault: 'is not a PNG, JPEG or WebP picture' };
  const { width, height, type } = header;
  if (width * height > LIMITS.imagePixels)
    return {
      fault: `is ${width} × ${height}, more than the limit of ${LIMITS.imagePixels / 1e6} megapixels`,
    };
  return { mediaType: `image/${type}` };
}
