import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { type Checked, error, errorsIn, type Problem } from '../../engine/core/problems';
import type { Roster } from '../../engine/core/roster';
import type { Episode, EpisodeLookup } from '../../engine/core/ruleset';
import { type EpisodeFile, readEpisodeFile } from '../files/episode-file';
import { checkDraft, type Draft, readDraft } from '../files/episodes';
import { problemsFrom } from '../files/failures';
import { Library } from '../files/library';
import { homeFolder, placesIn } from '../files/places';
import { readRoster } from '../files/rosters';
import { EXIT, Failure } from './failure';
import { complain } from './terminal';

export interface NamedEpisode extends Checked<Episode> {
  library: EpisodeLookup;
  shelves: Library;
  /** Where it lies, if it was found. */
  path?: string;
}

const NOT_FOUND = error(
  'not-found',
  '',
  'No file, folder or episode has this name. “portal-tales list” shows the episodes.',
);

/** A path goes before an id, unless it is a folder of other things. */
async function findNamed(name: string): Promise<{ draft?: Draft; library: Library }> {
  const library = await Library.read(placesIn(homeFolder()));
  const atPath = existsSync(name) ? await readDraft(name) : undefined;
  const isOtherFolder = atPath?.problems[0]?.code === 'not-found';
  const shelved = library.withId(name) ?? library.episodes.find(({ path }) => basename(path) === name);
  return { draft: isOtherFolder ? (shelved ?? atPath) : (atPath ?? shelved), library };
}

/** Reads and checks the EPISODE of a command. */
export async function readNamedEpisode(name: string): Promise<NamedEpisode> {
  const { draft, library } = await findNamed(name);
  const checked = draft ? await checkDraft(draft, library.lookUp) : { problems: [NOT_FOUND] };
  return { ...checked, library: library.lookUp, shelves: library, path: draft?.path };
}

/** For the commands that take an episode as the editor does, problems and all. */
export async function openNamedDraft(name: string): Promise<EpisodeFile> {
  const { draft } = await findNamed(name);
  if (!draft) refuseInput(name, [NOT_FOUND]);
  return readEpisodeFile(draft.path).catch((thrown) => refuseInput(name, problemsFrom(thrown)));
}

/** Its problems are told against its own file. */
export async function readNamedRoster(file: string): Promise<Roster> {
  const { value, problems } = await readRoster(file);
  if (!value) refuseInput(file, errorsIn(problems));
  complain(problems.map((problem) => problemLine(file, problem)));
  return value;
}

export function refuseInput(file: string, problems: readonly Problem[]): never {
  throw new Failure(
    EXIT.badInput,
    problems.map((problem) => problemLine(file, problem)),
  );
}

/** The fields that programs are promised, without those that only the editor uses. */
export function problemJson({ severity, code, path, message }: Problem): Problem {
  return { severity, code, path, message };
}

/** As compilers write them: file, place, severity and cause. */
export function problemLine(file: string, { severity, code, path, message }: Problem): string {
  return `${file}${path && `#${path}`}: ${severity}: ${message} [${code}]`;
}

/** Refuses a file whose values would have to be guessed at. The editor can mend one, since it shows what it did. */
export async function requireShape(name: string, file: EpisodeFile): Promise<EpisodeFile> {
  if (!file.notes.some(({ code }) => code === 'mended')) return file;
  return refuseInput(name, (await readDraft(file.path)).problems);
}
