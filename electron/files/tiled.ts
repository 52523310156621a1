import { type Checked, error } from '../../engine/core/problems';
import type { TiledMap } from '../../engine/import/tiled/tiled-map';

/** Never throws: a file that cannot be read has that as its problem. */
export async function readTiledFile(path: string): Promise<Checked<TiledMap>> {
  return { problems: [error('unreadable', '', `${path}: Tiled maps cannot be read yet.`)] };
}
