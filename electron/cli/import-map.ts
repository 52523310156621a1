import { ProblemError } from '../../engine/core/problems';
import type { Episode } from '../../engine/core/ruleset';
import type { Authoring } from '../../engine/editing/authoring';
import { readTiledFile } from '../files/tiled';
import type { Imported } from './import';

export async function importMap(_authoring: Authoring, _episode: Episode, file: string): Promise<Imported> {
  throw new ProblemError((await readTiledFile(file)).problems);
}
