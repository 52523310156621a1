import { existsSync } from 'node:fs';
import { errorsIn, ProblemError } from '../../../engine/core/problems';
import type { Episode } from '../../../engine/core/ruleset';
import { count, listOf } from '../../../engine/core/words';
import { EXIT, Failure, wrongUsage } from '../failure';
import { importMap } from './import-map';
import { importSheet } from './import-sheet';
import { openNamedDraft, readNamedEpisode, refuseInput, requireShape } from '../named-episode';
import { refuseBundled, saveInPlace } from '../save-in-place';
import { print } from '../terminal';

/** What an importer gives. It throws a ProblemError for a file that it cannot use. */
export interface Imported {
  /** The very episode that it was given, if nothing changed. */
  episode: Episode;
  /** What it did, and what it left out. */
  report: string[];
}

export async function importInto(name: string, file: string, { as: kind }: { as: string }): Promise<void> {
  const draft = await requireShape(name, await openNamedDraft(name));
  const { authoring, episode } = draft;
  const kinds = [...(authoring.mapImport ? ['map'] : []), ...authoring.sheets.map(({ list }) => list)];
  if (kind === 'map' && !authoring.mapImport)
    wrongUsage(
      `${authoring.ruleset.name} has no maps to import. For its episodes, --as takes ${listOf(kinds, 'or')}.`,
    );
  if (!kinds.includes(kind)) wrongUsage(`--as takes ${listOf(kinds, 'or')}, and not “${kind}”.`);
  refuseBundled(name, draft, 'import into');
  if (!existsSync(file)) throw new Failure(EXIT.badInput, [`${file}: error: There is no such file.`]);

  try {
    const imported = await (kind === 'map'
      ? importMap(authoring, episode, file)
      : importSheet(authoring, episode, file, kind));
    const saved = imported.episode === episode ? [] : await saveInPlace(draft, imported.episode);
    print([...imported.report, ...saved]);
  } catch (thrown) {
    if (thrown instanceof ProblemError) refuseInput(file, thrown.problems);
    throw thrown;
  }
  const errors = errorsIn((await readNamedEpisode(name)).problems).length;
  if (errors > 0)
    print([`The episode cannot be played yet: “portal-tales validate” lists ${count(errors, 'error')}.`]);
}
