// Has every face of a pack drawn and printed, in batches, and hands them to the binder.
import { distinctBy } from '../../engine/core/lists';
import { errorsIn, type Problem, ProblemError } from '../../engine/core/problems';
import type { Cutout, Inventory } from '../../engine/print/components';
import type { PrintJob } from '../../engine/print/job';
import type { PackPlan } from '../../engine/print/pages';
import type { Impression } from '../../engine/print/press';
import { BLEED, type Size } from '../../engine/print/sizes';
import type { ExportControls } from './export-task';
import { keyOf, type PdfBinder } from './pdf-binder';
import { PressWindow } from './press-window';

/** Each batch repeats the fonts and costs a start, and a larger one takes more memory. */
const BATCH = 60;
/** Each is a painting of its own, and a few at a time let two pages share them evenly. */
const BATCH_OF_LARGE_CUTOUTS = 8;
/** In square points. What is larger is a page of the booklet, a part of a board or a large tile, whose paintings take most of the time. */
const LARGEST_PIECE = 100_000;
/** With fewer, a second page takes longer to start than it saves. With more, its memory matters more than its second. */
const CUTOUTS_FOR_SECOND_PAGE = { least: 30, most: 500 };

const isPiece = ({ face }: Impression): boolean => face.width * face.height <= LARGEST_PIECE;

function chunked<Value>(values: readonly Value[], size: number): Value[][] {
  return Array.from({ length: Math.ceil(values.length / size) }, (_, nth) =>
    values.slice(nth * size, (nth + 1) * size),
  );
}

/** The pages come first and stay together, since they share the paintings of the boards. The pieces come last. */
function batchesOf(impressions: readonly Impression[], cutouts: readonly Cutout[]): Impression[][] {
  const cut = new Set(cutouts.flatMap(({ front, back = front }) => [front.design, back.design]));
  const large = impressions.filter((each) => !isPiece(each));
  return [
    ...chunked(
      large.filter(({ face }) => !cut.has(face.design)),
      BATCH,
    ),
    ...chunked(
      large.filter(({ face }) => cut.has(face.design)),
      BATCH_OF_LARGE_CUTOUTS,
    ),
    ...chunked(impressions.filter(isPiece), BATCH),
  ];
}

function sizeToHold(impressions: readonly Impression[]): Size {
  const largest = (side: keyof Size): number =>
    Math.max(...impressions.map(({ face }) => face[side])) + 2 * BLEED;
  return { width: largest('width'), height: largest('height') };
}

function withPress<Value>(
  job: PrintJob,
  signal: AbortSignal,
  work: (press: PressWindow, inventory: Inventory) => Promise<Value>,
): Promise<Value> {
  return PressWindow.use(signal, async (press) => {
    await press.stopPainting();
    return work(press, await press.call('load', job));
  });
}

/** After an error nothing more is printed, but all is still looked at, to name every fault at once. */
export function drawPack(
  job: PrintJob,
  binder: PdfBinder,
  { signal, onprogress }: ExportControls,
): Promise<{ plan: PackPlan; warnings: Problem[] }> {
  return withPress(job, signal, async (first, { cutouts, boards }) => {
    const found = new Map<Impression[], Problem[]>();
    const listing = first.call('plan').then((plan) => {
      const all = distinctBy(
        plan.pages.flatMap((page) => page.placements),
        keyOf,
      );
      const batches = batchesOf(all, cutouts);
      return { plan, total: all.length, batches, waiting: [...batches] };
    });
    let done = 0;

    /** Takes batches from one end of the list until none is left. */
    async function draw(press: PressWindow, take: 'shift' | 'pop'): Promise<void> {
      const { plan, total, waiting } = await listing;
      let binding = Promise.resolve();
      for (let batch = waiting[take](); batch; batch = waiting[take]()) {
        onprogress({ stage: 'Drawing', done, total });
        // The page draws this batch while the last one is bound.
        const [problems] = await Promise.all([press.call('showForPdf', batch), binding]);
        found.set(batch, problems);
        if (errorsIn([plan.problems, ...found.values()].flat()).length === 0)
          binding = binder.takeFaces(batch, await press.print(sizeToHold(batch)));
        done += batch.length;
      }
      await binding;
    }

    const { least, most } = CUTOUTS_FOR_SECOND_PAGE;
    const hasPaintings = boards.length > 0 || cutouts.some(({ front }) => !isPiece({ face: front }));
    if (hasPaintings && cutouts.length >= least && cutouts.length <= most) {
      // A second page is a second process. It begins with the pieces, and the two meet wherever the work is even.
      const ending = new AbortController();
      await Promise.all([
        draw(first, 'shift'),
        withPress(job, AbortSignal.any([signal, ending.signal]), (second) => draw(second, 'pop')),
      ]).finally(() => ending.abort());
    } else await draw(first, 'shift');

    const { plan, batches } = await listing;
    const problems = [...plan.problems, ...batches.flatMap((batch) => found.get(batch)!)];
    const once = distinctBy(problems, ({ path, message }) => path + message);
    if (errorsIn(once).length > 0) throw new ProblemError(errorsIn(once));
    return { plan, warnings: once };
  });
}
