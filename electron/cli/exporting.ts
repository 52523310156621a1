// Runs an export in an Electron of its own, which needs no display.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { errorsIn } from '../../engine/core/problems';
import { episodesNeededBy } from '../../engine/editing/things';
import type { PrintJob } from '../../engine/print/job';
import { authoringOf } from '../../engine/registry';
import { headlessCommand } from '../../scripts/desktop.js';
import type { ExportResult, ExportTask } from '../export/export-task';
import type { ExporterMessage, ExporterOrder } from '../export/exporter-protocol';
import { Library } from '../files/library';
import { APP_ROOT, homeFolder, placesIn } from '../files/places';
import { EXIT, Failure } from './failure';
import { openNamedDraft, problemLine, readNamedEpisode, refuseInput } from './named-episode';
import { requireElectron } from './open-app';
import { complain } from './terminal';

export interface Printable extends Pick<PrintJob, 'episode' | 'library'> {
  name: string;
  episodePaths: Record<string, string>;
}

/** Refuses an episode with errors. */
export async function readPrintable(name: string): Promise<Printable> {
  const { value: episode, problems } = await readNamedEpisode(name);
  if (!episode) refuseInput(name, errorsIn(problems));
  const shelves = await Library.read(placesIn(homeFolder()));
  const lenders = episodesNeededBy(authoringOf(episode.ruleset)!, episode).flatMap(
    (id) => shelves.withId(id) ?? [],
  );
  const paths = [
    ...lenders.map(({ content, path }) => [content!.episode.id, path]),
    [episode.id, resolve((await openNamedDraft(name)).path)],
  ];
  return {
    name,
    episode,
    library: lenders.map(({ content }) => content!.episode),
    episodePaths: Object.fromEntries(paths),
  };
}

/** Prints the warnings. */
export async function exportHeadless(
  { name, episodePaths }: Printable,
  task: ExportTask,
): Promise<ExportResult> {
  const { executable, flags, env } = requireElectron(headlessCommand);
  const profile = await mkdtemp(join(tmpdir(), 'portal-tales-'));
  const entry = join(APP_ROOT, 'dist/electron/exporter.js');
  const exporter = spawn(executable, [...flags, `--user-data-dir=${profile}`, entry], {
    env,
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  let last: ExporterMessage | undefined;
  exporter.on('message', (message: ExporterMessage) => {
    last = message;
    if (message.kind === 'ready')
      exporter.send({ task: { ...task, out: resolve(task.out) }, episodePaths } satisfies ExporterOrder);
  });
  const [status, signal] = await once(exporter, 'close');
  await rm(profile, { recursive: true, force: true, maxRetries: 3 });

  if (last?.kind === 'refused') refuseInput(name, last.problems);
  if (last?.kind !== 'done') {
    const cause =
      last?.kind === 'failed' ? last.cause : `Electron stopped with ${signal ?? `status ${status}`}`;
    throw new Failure(EXIT.machineFailed, [`The export failed: ${cause}.`]);
  }
  complain(last.result.warnings.map((problem) => problemLine(name, problem)));
  return last.result;
}
