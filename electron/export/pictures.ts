import type { Writer } from '../files/writer';
import type { ExportControls, ExportResult, ExportTask } from './export-task';

export async function exportPictures(
  { format }: ExportTask,
  _writer: Writer,
  _controls: ExportControls,
): Promise<ExportResult> {
  throw new Error(`nothing can be exported as ${format} yet`);
}
