import { existsSync } from 'node:fs';
import { errorsIn, ProblemError } from '../../engine/core/problems';
import type { Episode } from '../../engine/core/ruleset';
import { count, listOf } from '../../engine/core/words';
import { isPackName } from '../files/container';
import { type EpisodeFile, isBundled, saveEpisodeFile } from '../files/episode-file';
import { writePack } from '../files/pack-writer';
import { homeFolder, placesIn } from '../files/places';
import { Writer } from '../files/writer';
import { EXIT, Failure, wrongUsage } from './failure';
import { importMap } from './import-map';
import { importSheet } from './import-sheet';
import { openNamedDraft, readNamedEpisode, refuseInput, requireShape } from './named-episode';
import { print } from './terminal';

/** What an importer gives. It throws a ProblemError for a file that it cannot use. */
export interface Imported {
  /** The very episode that it was given, if nothing changed. */
  episode: Episode;
  /** What it did, and what it left out. */
  report: string[];
}

/** Gives the lines to add to the report. */
async function saveInPlace(
  { path, pictures, notes, fingerprint }: EpisodeFile,
  episode: Episode,
): Promise<string[]> {
  if (isPackName(path)) return writePack(new Writer(), path, episode, pictures).then(() => []);
  const { backup } = await saveEpisodeFile(
    new Writer(),
    path,
    episode,
    pictures,
    notes.length > 0 ? undefined : fingerprint,
  );
  return backup ? [`The file as it was is kept as ${backup}.`] : [];
}

export async function importInto(name: string, file: string, { as: kind }: { as: string }): Promise<void> {
  const draft = await requireShape(name, await openNamedDraft(name));
  const { authoring, episode, path } = draft;
  const kinds = ['map', ...authoring.sheets.map(({ list }) => list)];
  if (!kinds.includes(kind)) wrongUsage(`--as takes ${listOf(kinds, 'or')}, and not “${kind}”.`);
  if (isBundled(placesIn(homeFolder()), path))
    throw new Failure(EXIT.badInput, [
      `${name}: error: This episode comes with the app. Copy it, and import into the copy.`,
    ]);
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
