// An author's pictures: only from the episode's art folder, only real images, and only within the limits.
import { imageDimensionsFromData } from 'image-dimensions';
import { LIMITS } from '../../engine/core/limits';
import type { Container } from './container';
import type { StoredFile } from './disk';
import { causeOf, codeOf } from './failures';

const IMAGE_TYPES = ['png', 'jpeg', 'webp'];

/** Enough for any header but that of a JPEG with a great deal of metadata. */
const HEADER_BYTES = 64 * 1024;

/** A fault is worded to follow the picture's name, as in "does not exist". */
export type Picture = { file: StoredFile; mediaType: string; fault?: undefined } | { fault: string };

function isArtPath(path: string): boolean {
  const [folder, ...rest] = path.split('/');
  return folder === 'art' && rest.length > 0 && rest.every((part) => !/^\.{0,2}$|[\\\0]/.test(part));
}

export async function inspectPicture(file: StoredFile): Promise<Picture> {
  if (file.size > LIMITS.imageBytes) {
    return { fault: `is larger than the limit of ${LIMITS.imageBytes / 2 ** 20} MB` };
  }
  const header =
    imageDimensionsFromData(await file.read(HEADER_BYTES)) ?? imageDimensionsFromData(await file.read());
  if (!header || !IMAGE_TYPES.includes(header.type)) return { fault: 'is not a PNG, JPEG or WebP picture' };
  const { width, height, type } = header;
  if (width * height > LIMITS.imagePixels) {
    return {
      fault: `is ${width} × ${height}, more than the limit of ${LIMITS.imagePixels / 1e6} megapixels`,
    };
  }
  return { file, mediaType: `image/${type}` };
}

export async function findPicture(container: Pick<Container, 'art'>, path: string): Promise<Picture> {
  if (!isArtPath(path)) return { fault: 'is not in the episode’s art folder (write it like art/wolf.png)' };
  try {
    return await inspectPicture(await container.art(path));
  } catch (thrown) {
    return { fault: codeOf(thrown) === 'ENOENT' ? 'does not exist' : `cannot be used: ${causeOf(thrown)}` };
  }
}
