// The Print screen's side of the bridge: one export at a time, to a place that the user names.
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { app, type BrowserWindow, shell } from 'electron';
import { type Problem, ProblemError, warning } from '../../engine/core/problems';
import { isRecord } from '../../engine/core/schema';
import { paperUsedIn } from '../../engine/print/paper';
import { titleOf } from '../../engine/print/rosters';
import type { ExportOutcome, PrintHistory } from '../bridge';
import type { ExportTask } from '../export/export-task';
import { causeOf } from '../files/failures';
import { freePathIn, plainFileName } from '../files/names';
import type { Places } from '../files/places';
import { PrintMemory } from '../files/print-memory';
import type { Writer } from '../files/writer';
import { askForNewFolder, askWhereToSave, FILE_KINDS } from './dialogs';
import { Handles } from './handles';
import { notify } from './page';
import { type Sources, taskIn } from './printer-orders';

const FOLDER_NAMES = { png: 'pictures', tts: 'for Tabletop Simulator' };

const asSentence = (cause: string): string => `${cause.replace(/^the /, 'The ')}.`;

export class Printer {
  private readonly finished = new Handles();
  private running: AbortController | null = null;
  private lastFolder: string | null = null;
  private memoryTurn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly window: BrowserWindow,
    private readonly places: Places,
    private readonly sources: Sources,
    private readonly writer: Writer,
  ) {
    // Cancelling closes the hidden page, which would otherwise keep the app alive.
    const cancel = (): void => this.cancel();
    window.on('closed', cancel);
    window.webContents.on('render-process-gone', cancel).on('did-navigate', cancel);
    app.on('before-quit', cancel);
  }

  history(episodeId: string): Promise<PrintHistory> {
    return this.withMemory((memory) => ({
      settings: {
        ...memory.settings,
        paper: memory.choices.paper ?? paperUsedIn(app.getLocaleCountryCode()),
      },
      printed: memory.printed(episodeId),
      notice: memory.notice,
    }));
  }

  async remember(settings: unknown): Promise<void> {
    if (!isRecord(settings)) throw new TypeError('Print settings are a group of fields.');
    await this.withMemory((memory) => memory.remember(settings));
  }

  async export(order: unknown): Promise<ExportOutcome | null> {
    if (this.running) throw new Error('Another export is still running. Wait for it, or cancel it.');
    const { signal } = (this.running = new AbortController());
    try {
      const task = await taskIn(order, this.sources);
      signal.throwIfAborted();
      const out = await this.askWhere(task);
      return out === null ? null : await this.carryOut({ ...task, out }, signal);
    } catch (thrown) {
      if (signal.aborted) return { kind: 'cancelled' };
      if (thrown instanceof ProblemError) return { kind: 'refused', problems: thrown.problems };
      throw new Error(asSentence(causeOf(thrown)), { cause: thrown });
    } finally {
      this.running = null;
    }
  }

  cancel(): void {
    this.running?.abort();
  }

  async open(handle: unknown): Promise<void> {
    const path = this.pathOf(handle);
    const failure = await shell.openPath(path);
    if (failure) throw new Error(`${path} could not be opened: ${causeOf(failure)}.`);
  }

  showInFolder(handle: unknown): void {
    shell.showItemInFolder(this.pathOf(handle));
  }

  private pathOf(handle: unknown): string {
    const path = this.finished.pathOf(handle);
    if (!existsSync(path)) throw new Error(`“${basename(path)}” has been moved or deleted.`);
    return path;
  }

  private askWhere({ format, job }: Omit<ExportTask, 'out'>): Promise<string | null> {
    const folder = this.lastFolder ?? app.getPath('documents');
    const title = plainFileName(titleOf(job), 'Episode');
    if (format !== 'pdf')
      return askForNewFolder(this.window, freePathIn(folder, `${title} ${FOLDER_NAMES[format]}`));
    // A few cards should not offer to replace the whole pack.
    const { only, printedBefore } = job.selection;
    const suffix = printedBefore ? ' (changes)' : only ? ' (single cards)' : '';
    const name = job.isCalibration ? 'Calibration sheet' : title + suffix;
    return askWhereToSave(this.window, FILE_KINDS.pdf, join(folder, `${name}.pdf`));
  }

  private async carryOut(task: ExportTask, signal: AbortSignal): Promise<ExportOutcome> {
    const { format, job, out } = task;
    this.lastFolder = dirname(out);
    const { runExport } = await import('../export/run');
    const { count, warnings, fingerprints } = await runExport(task, this.writer, {
      signal,
      onprogress: (progress) => notify(this.window, 'exportProgress', progress),
    });
    const isPack = format === 'pdf' && !job.isCalibration;
    const problems = [...warnings, ...(isPack ? await this.record(job.episode.id, fingerprints) : [])];
    return { kind: 'done', handle: this.finished.handleFor(out), location: out, count, problems };
  }

  /** The PDF is good even if this fails. */
  private async record(episodeId: string, fingerprints: Record<string, string>): Promise<Problem[]> {
    try {
      await this.withMemory((memory) => memory.recordPrinted(episodeId, fingerprints));
      return [];
    } catch (thrown) {
      return [warning('not-recorded', '', `The app will not remember this printing. ${causeOf(thrown)}.`)];
    }
  }

  /** Read afresh each time, since the command line prints too. */
  private withMemory<Value>(use: (memory: PrintMemory) => Value | Promise<Value>): Promise<Value> {
    const result = this.memoryTurn.then(() => PrintMemory.read(this.places, this.writer)).then(use);
    this.memoryTurn = result.catch(() => {});
    return result;
  }
}
