// What passes between the command line and the Electron process that it starts. A second message, or hanging up, cancels.
import type { Problem } from '../../engine/core/problems';
import type { ExportResult, ExportTask, Progress } from './export-task';

export interface ExporterOrder {
  task: ExportTask;
  /** Where each episode of the job lies, by its id, for its pictures. */
  episodePaths: Record<string, string>;
}

export type ExporterAnswer =
  | { kind: 'done'; result: ExportResult }
  | { kind: 'refused'; problems: Problem[] }
  | { kind: 'failed'; cause: string };

export type ExporterMessage = { kind: 'ready' } | { kind: 'progress'; progress: Progress } | ExporterAnswer;
