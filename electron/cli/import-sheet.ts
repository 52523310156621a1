import type { Episode } from '../../engine/core/ruleset';
import type { Authoring } from '../../engine/editing/authoring';
import { wrongUsage } from './failure';
import type { Imported } from './import';

export async function importSheet(
  _authoring: Authoring,
  _episode: Episode,
  _file: string,
  list: string,
): Promise<Imported> {
  return wrongUsage(`Sheets of ${list} cannot be imported yet.`);
}
