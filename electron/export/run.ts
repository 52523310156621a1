import type { Writer } from '../files/writer';
import type { ExportControls, ExportResult, ExportTask } from './export-task';
import { exportPdf } from './pdf';
import { exportPictures } from './pictures';

export function runExport(task: ExportTask, writer: Writer, controls: ExportControls): Promise<ExportResult> {
  return (task.format === 'pdf' ? exportPdf : exportPictures)(task, writer, controls);
}
