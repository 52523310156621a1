// Runs an export in an Electron of its own, which needs no display.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { errorsIn } from '../../../engine/core/problems';
import { episodesNeededBy } from '../../../engine/editing/things';
import type { PrintJob } from '../../../engine/print/job';
import { authoringOf } from '../../../engine/registry';
import { headlessCommand } from '../../../scripts/desktop.js';
import type { ExportResult, ExportTask } from '../../export/export-task';
import type { ExporterAnswer, ExporterMessage, ExporterOrder } from '../../export/exporter-protocol';
import { APP_ROOT } from '../../files/places';
import { EXIT, Failure } from '../failure';
import { problemLine, readNamedEpisode, refuseInput } from '../named-episode';
import { requireElectron } from '../open-app';
import { clearProgress, showProgress } from '../progress-line';
import { complain } from '../terminal';

export interface Printable extends Pick<PrintJob, 'episode' | 'library'> {
  name: string;
  episodePaths: Record<string, string>;
}

/** Refuses an episode with errors. */
export async function readPrintable(name: string): Promise<Printable> {
  const { value: episode, problems, shelves, path } = await readNamedEpisode(name);
  if (!episode) refuseInput(name, errorsIn(problems));
  const lenders = episodesNeededBy(authoringOf(episode.ruleset)!, episode).flatMap(
    (id) => shelves.withId(id) ?? [],
  );
  const paths = [
    ...lenders.map((lender) => [lender.content!.episode.id, lender.path]),
    [episode.id, resolve(path!)],
  ];
  return {
    name,
    episode,
    library: lenders.map(({ content }) => content!.episode),
    episodePaths: Object.fromEntries(paths),
  };
}

/** Calls back on Ctrl+C and its like, instead of letting them end the command. Returns the way to stop that. */
function onInterruption(interrupted: (signal: NodeJS.Signals) => void): () => void {
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
  for (const signal of signals) process.once(signal, interrupted);
  return () => signals.forEach((signal) => process.off(signal, interrupted));
}

/** Gives the exporter's last word. Once that has ended, nothing is left of an export that was interrupted. */
async function runExporter(order: ExporterOrder): Promise<ExporterAnswer> {
  const { executable, flags, env } = requireElectron(headlessCommand);
  const profile = await mkdtemp(join(tmpdir(), 'portal-tales-'));
  const entry = join(APP_ROOT, 'dist/electron/exporter.js');
  const exporter = spawn(executable, [...flags, `--user-data-dir=${profile}`, entry], {
    env,
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    // Ctrl+C must not reach it from the terminal, perhaps in the middle of a write.
    detached: true,
  });
  const tell = (message: ExporterOrder | 'cancel'): void => void exporter.send(message, () => {});
  let last: ExporterMessage | undefined;
  let interruption: NodeJS.Signals | undefined;
  const stopListening = onInterruption((signal) => {
    interruption = signal;
    if (last) tell('cancel');
    else exporter.kill();
  });
  exporter.on('message', (message: ExporterMessage) => {
    last = message;
    if (message.kind === 'ready' && !interruption) tell(order);
    if (message.kind === 'progress') showProgress(message.progress);
  });
  const [status, signal] = await once(exporter, 'close').finally(async () => {
    clearProgress();
    await rm(profile, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
    stopListening();
  });

  if (interruption && last?.kind !== 'done') {
    complain(['Cancelled. Nothing was written.']);
    // Dying of the signal tells a shell to stop the script that it is running, too.
    process.kill(process.pid, interruption);
  }
  if (last && last.kind !== 'ready' && last.kind !== 'progress') return last;
  return { kind: 'failed', cause: `Electron stopped with ${signal ?? `status ${status}`}` };
}

/** Shows the progress, and prints the warnings. */
export async function exportHeadless(
  { name, episodePaths }: Printable,
  task: ExportTask,
): Promise<ExportResult> {
  const last = await runExporter({ task: { ...task, out: resolve(task.out) }, episodePaths });
  if (last.kind === 'refused') refuseInput(name, last.problems);
  if (last.kind === 'failed') throw new Failure(EXIT.machineFailed, [`The export failed: ${last.cause}.`]);
  complain(last.result.warnings.map((problem) => problemLine(name, problem)));
  return last.result;
}
