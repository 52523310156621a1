import { setImmediate as breathe } from 'node:timers/promises';
import { errorsIn, type Problem, ProblemError } from '../../engine/core/problems';
import type { PackPlan } from '../../engine/print/pages';
import type { Impression } from '../../engine/print/press';
import { BLEED, type Size } from '../../engine/print/sizes';
import type { Writer } from '../files/writer';
import type { ExportControls, ExportResult, ExportTask } from './export-task';
import { keyOf, PdfBinder } from './pdf-binder';
import { addNavigation } from './pdf-navigation';
import { PressWindow } from './press-window';

/** Each batch repeats the fonts and costs a start, and a larger one takes more memory. */
const BATCH = 60;

function distinct<Value>(values: readonly Value[], key: (value: Value) => string): Value[] {
  return [...new Map(values.map((value) => [key(value), value])).values()];
}

function sizeToHold(impressions: readonly Impression[]): Size {
  const largest = (side: keyof Size): number =>
    Math.max(...impressions.map(({ face }) => face[side])) + 2 * BLEED;
  return { width: largest('width'), height: largest('height') };
}

/** Gives the warnings. After an error nothing more is printed, but all is still looked at, to name every fault at once. */
async function drawFaces(
  press: PressWindow,
  plan: PackPlan,
  binder: PdfBinder,
  { onprogress }: ExportControls,
): Promise<Problem[]> {
  const placements = plan.pages.flatMap((page) => page.placements);
  const impressions = distinct(placements, keyOf);
  const problems = [...plan.problems];
  let binding = Promise.resolve();
  for (let done = 0; done < impressions.length; done += BATCH) {
    onprogress({ stage: 'Drawing', done, total: impressions.length });
    const batch = impressions.slice(done, done + BATCH);
    // The page draws this batch while the last one is bound.
    const [found] = await Promise.all([press.call('showForPdf', batch), binding]);
    problems.push(...found);
    if (errorsIn(problems).length === 0)
      binding = binder.takeFaces(batch, await press.print(sizeToHold(batch)));
  }
  await binding;
  const once = distinct(problems, ({ path, message }) => path + message);
  if (errorsIn(once).length > 0) throw new ProblemError(errorsIn(once));
  return once;
}

export async function exportPdf(
  { job, out }: ExportTask,
  writer: Writer,
  controls: ExportControls,
): Promise<ExportResult> {
  const { signal, onprogress } = controls;
  const binder = await PdfBinder.create();
  onprogress({ stage: 'Laying out', done: 0, total: 1 });
  const { plan, warnings } = await PressWindow.use(signal, async (press) => {
    await press.stopPainting();
    await press.call('load', job);
    const plan = await press.call('plan');
    return { plan, warnings: await drawFaces(press, plan, binder, controls) };
  });

  const total = plan.pages.length;
  for (const [done, page] of plan.pages.entries()) {
    onprogress({ stage: 'Binding', done, total });
    binder.addPage(page);
    await breathe();
    signal.throwIfAborted();
  }
  addNavigation(binder.document, plan, job);
  const bytes = await binder.document.save();
  // The last moment to cancel: a write is seen through, so that it leaves nothing behind.
  signal.throwIfAborted();
  await writer.write(out, bytes);
  return { count: total, warnings, fingerprints: plan.fingerprints };
}
