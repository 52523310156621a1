import { errorsIn, ProblemError } from '../../engine/core/problems';
import type { Impression } from '../../engine/print/press';
import type { Writer } from '../files/writer';
import type { ExportControls, ExportResult, ExportTask } from './export-task';
import { keyOf, PdfBinder } from './pdf-binder';
import { PressWindow } from './press-window';

const BATCH = 100;

export function exportPdf(
  { job, out }: ExportTask,
  writer: Writer,
  { signal, onprogress }: ExportControls,
): Promise<ExportResult> {
  return PressWindow.use(signal, async (press) => {
    await press.call('load', job);
    const { pages, fingerprints, problems } = await press.call('plan');
    const placements = pages.flatMap((page) => page.placements);
    const impressions: Impression[] = [...new Map(placements.map((each) => [keyOf(each), each])).values()];
    const binder = await PdfBinder.create();
    for (let done = 0; done < impressions.length; done += BATCH) {
      onprogress({ stage: 'Drawing', done, total: impressions.length });
      const batch = impressions.slice(done, done + BATCH);
      problems.push(...(await press.call('show', batch)));
      const largest = (side: 'width' | 'height'): number => Math.max(...batch.map(({ face }) => face[side]));
      await binder.takeFaces(
        batch,
        await press.print({ width: largest('width'), height: largest('height') }),
      );
    }
    if (errorsIn(problems).length > 0) throw new ProblemError(errorsIn(problems));
    for (const page of pages) binder.addPage(page);
    const bytes = await binder.document.save();
    signal.throwIfAborted();
    await writer.write(out, bytes);
    return { count: pages.length, warnings: problems, fingerprints };
  });
}
