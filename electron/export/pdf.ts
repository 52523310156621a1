import { setImmediate as breathe } from 'node:timers/promises';
import type { Writer } from '../files/writer';
import type { ExportControls, ExportResult, ExportTask } from './export-task';
import { OBJECTS_BETWEEN_BREATHS, PdfBinder } from './pdf-binder';
import { drawPack } from './pdf-drawing';
import { addNavigation } from './pdf-navigation';

export async function exportPdf(
  { job, out }: ExportTask,
  writer: Writer,
  controls: ExportControls,
): Promise<ExportResult> {
  const { signal, onprogress } = controls;
  const binder = await PdfBinder.create();
  onprogress({ stage: 'Laying out', done: 0, total: 1 });
  const { plan, warnings } = await drawPack(job, binder, controls);

  const total = plan.pages.length;
  for (const [done, page] of plan.pages.entries()) {
    onprogress({ stage: 'Binding', done, total });
    binder.addPage(page);
    await breathe();
    signal.throwIfAborted();
  }
  addNavigation(binder.document, plan, job);
  const bytes = await binder.document.save({ objectsPerTick: OBJECTS_BETWEEN_BREATHS });
  // The last moment to cancel: a write is seen through, so that it leaves nothing behind.
  signal.throwIfAborted();
  await writer.write(out, bytes);
  return { count: total, warnings, fingerprints: plan.fingerprints };
}
