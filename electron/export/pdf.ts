import { setImmediate as breathe } from 'node:timers/promises';
import { errorsIn, type Problem, ProblemError } from '../../engine/core/problems';
import type { PrintJob } from '../../engine/print/job';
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

/** In square points. What is larger is a page of the booklet or of a map, whose paintings take most of the time. */
const LARGEST_PIECE = 100_000;

/** Gives the warnings. After an error nothing more is printed, but all is still looked at, to name every fault at once. */
async function drawFaces(
  press: PressWindow,
  job: PrintJob,
  plan: PackPlan,
  binder: PdfBinder,
  { signal, onprogress }: ExportControls,
): Promise<Problem[]> {
  const impressions = distinct(
    plan.pages.flatMap((page) => page.placements),
    keyOf,
  );
  const problems = [...plan.problems];
  let done = 0;

  async function drawOn(page: PressWindow, share: Impression[]): Promise<void> {
    let binding = Promise.resolve();
    for (let start = 0; start < share.length; start += BATCH) {
      onprogress({ stage: 'Drawing', done, total: impressions.length });
      const batch = share.slice(start, start + BATCH);
      // The page draws this batch while the last one is bound.
      const [found] = await Promise.all([page.call('showForPdf', batch), binding]);
      problems.push(...found);
      if (errorsIn(problems).length === 0)
        binding = binder.takeFaces(batch, await page.print(sizeToHold(batch)));
      done += batch.length;
    }
    await binding;
  }

  const isPiece = ({ face }: Impression): boolean => face.width * face.height <= LARGEST_PIECE;
  const [pieces, pages] = [impressions.filter(isPiece), impressions.filter((each) => !isPiece(each))];
  if (pages.length === 0 || pieces.length < BATCH) await drawOn(press, impressions);
  else {
    // A second page is a second process, which draws the pieces while the first one paints.
    const ending = new AbortController();
    const helping = withPress(job, AbortSignal.any([signal, ending.signal]), (second) =>
      drawOn(second, pieces),
    );
    await Promise.all([drawOn(press, pages), helping]).finally(() => ending.abort());
  }
  const once = distinct(problems, ({ path, message }) => path + message);
  if (errorsIn(once).length > 0) throw new ProblemError(errorsIn(once));
  return once;
}

function withPress<Value>(
  job: PrintJob,
  signal: AbortSignal,
  work: (press: PressWindow) => Promise<Value>,
): Promise<Value> {
  return PressWindow.use(signal, async (press) => {
    await press.stopPainting();
    await press.call('load', job);
    return work(press);
  });
}

export async function exportPdf(
  { job, out }: ExportTask,
  writer: Writer,
  controls: ExportControls,
): Promise<ExportResult> {
  const { signal, onprogress } = controls;
  const binder = await PdfBinder.create();
  onprogress({ stage: 'Laying out', done: 0, total: 1 });
  const { plan, warnings } = await withPress(job, signal, async (press) => {
    const plan = await press.call('plan');
    return { plan, warnings: await drawFaces(press, job, plan, binder, controls) };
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
