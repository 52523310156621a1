// An export, as the app and the command line both ask for it.
import type { Problem } from '../../engine/core/problems';
import type { PrintJob } from '../../engine/print/job';

export interface ExportTask {
  format: 'pdf' | 'png' | 'tts';
  job: PrintJob;
  /** A file for a PDF, and else a folder. */
  out: string;
}

export interface Progress {
  /** What is being done, as "Drawing the cards". */
  stage: string;
  done: number;
  total: number;
}

/** A ProblemError stops an export, and cancelling throws the signal's reason. Either way nothing is written. */
export interface ExportControls {
  signal: AbortSignal;
  onprogress(progress: Progress): void;
}

export interface ExportResult {
  /** Pages of a PDF, or files in a folder. */
  count: number;
  warnings: Problem[];
  /** Of each component that it holds, by its id. */
  fingerprints: Record<string, string>;
}
