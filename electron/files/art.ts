// An author's pictures: only from the episode's art folder, only real images, and only within the limits.
import { judgePicture } from '../../engine/core/reading/pictures';
import type { Container } from './container';
import type { StoredFile } from './disk';
import { causeOf, codeOf } from './failures';

/** A fault is worded to follow the picture's name, as in "does not exist". */
export type Picture = { file: StoredFile; mediaType: string; fault?: undefined } | { fault: string };

function isArtPath(path: string): boolean {
  const [folder, ...rest] = path.split('/');
  return folder === 'art' && rest.length > 0 && rest.every((part) => !/^\.{0,2}$|[\\\0]/.test(part));
}

export async function inspectPicture(file: StoredFile): Promise<Picture> {
  const verdict = await judgePicture(file);
  return verdict.fault === undefined ? { file, ...verdict } : verdict;
}

export async function findPicture(container: Pick<Container, 'art'>, path: string): Promise<Picture> {
  if (!isArtPath(path)) return { fault: 'is not in the episode’s art folder (write it like art/wolf.png)' };
  try {
    return await inspectPicture(await container.art(path));
  } catch (thrown) {
    return { fault: codeOf(thrown) === 'ENOENT' ? 'does not exist' : `cannot be used: ${causeOf(thrown)}` };
  }
}
