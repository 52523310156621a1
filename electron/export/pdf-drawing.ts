// Has every face of a pack drawn and printed, in batches, and hands them to the binder.
import { distinctBy } from '../../engine/core/lists';
import { errorsIn, type Problem, ProblemError } from '../../engine/core/problems';
import type { Cutout } from '../../engine/print/components';
import { isFooter } from '../../engine/print/furniture';
import { impose } from '../../engine/print/imposition';
import type { PrintJob } from '../../engine/print/job';
import type { PackPlan } from '../../engine/print/pages';
import type { Impression } from '../../engine/print/press';
import { BLEED, type Size } from '../../engine/print/sizes';
import type { ExportControls } from './export-task';
import { keyOf, type PdfBinder } from './pdf-binder';
import { PressWindow } from './press-window';

/** Each batch repeats the fonts and costs a start, and a larger one takes more memory. */
const BATCH = 60;
/** Tokens, standees and footers, of up to this many square points, are light. */
const SMALL = { area: 15_000, batch: 180 };
/** Each is a painting of its own, and a few at a time let two pages share them evenly. */
const BATCH_OF_LARGE_CUTOUTS = 8;
/** In square points. What is larger is a page of the booklet, a part of a board or a large tile, whose paintings take most of the time. */
const LARGEST_PIECE = 100_000;
/** With fewer, a second page takes longer to start than it saves. With more, its memory matters more than its second. */
const CUTOUTS_FOR_SECOND_PAGE = { least: 30, most: 500 };

const areaOf = ({ face }: Impression): number => face.width * face.height;
const isPiece = (impression: Impression): boolean => areaOf(impression) <= LARGEST_PIECE;

function chunked<Value>(values: readonly Value[], size: number): Value[][] {
  return Array.from({ length: Math.ceil(values.length / size) }, (_, nth) =>
    values.slice(nth * size, (nth + 1) * size),
  );
}

/** In order, from the largest faces to the smallest. */
function batchesOf(impressions: readonly Impression[], largeAtOnce: number): Impression[][] {
  const pieces = impressions.filter(isPiece);
  return [
    ...chunked(
      impressions.filter((each) => !isPiece(each)),
      largeAtOnce,
    ),
    ...chunked(
      pieces.filter((each) => areaOf(each) > SMALL.area),
      BATCH,
    ),
    ...chunked(
      pieces.filter((each) => areaOf(each) <= SMALL.area),
      SMALL.batch,
    ),
  ];
}

/** These are known long before the plan, which has all the booklet's text to measure. */
function facesOf(cutouts: Cutout[], { settings, episode, isCalibration }: PrintJob): Impression[] {
  try {
    const sheets = isCalibration ? [] : impose(cutouts, settings, episode.title);
    return distinctBy(
      sheets.flatMap(({ placements }) => placements.filter((each) => !isFooter(each))),
      keyOf,
    );
  } catch (thrown) {
    // The plan will give the reason.
    if (thrown instanceof ProblemError) return [];
    throw thrown;
  }
}

function sizeToHold(impressions: readonly Impression[]): Size {
  const largest = (side: keyof Size): number =>
    Math.max(...impressions.map(({ face }) => face[side])) + 2 * BLEED;
  return { width: largest('width'), height: largest('height') };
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

/** After an error nothing more is printed, but all is still looked at, to name every fault at once. */
export function drawPack(
  job: PrintJob,
  binder: PdfBinder,
  { signal, onprogress }: ExportControls,
): Promise<{ plan: PackPlan; warnings: Problem[] }> {
  return withPress(job, signal, async (first) => {
    const { cutouts, boards } = await first.call('chosen');
    const planning = first.call('plan');
    const cut = facesOf(cutouts, job);
    const batches = batchesOf(cut, BATCH_OF_LARGE_CUTOUTS);
    const waiting = [...batches];
    const found = new Map<Impression[], Problem[]>();
    let known: { plan: PackPlan; total: number } | undefined;
    let done = 0;

    // The pages come first and stay together, since they share the paintings of the boards.
    const listing = planning.then((plan) => {
      const keys = new Set(cut.map(keyOf));
      const others = distinctBy(
        plan.pages.flatMap((page) => page.placements),
        keyOf,
      ).filter((each) => !keys.has(keyOf(each)));
      const pages = batchesOf(others, BATCH);
      for (const list of [batches, waiting]) list.unshift(...pages);
      known = { plan, total: cut.length + others.length };
      return plan;
    });

    /** Takes batches from one end of the list until none is left. */
    async function draw(press: PressWindow, take: 'shift' | 'pop'): Promise<void> {
      let binding = Promise.resolve();
      for (let batch = waiting[take](); batch; batch = waiting[take]()) {
        if (known) onprogress({ stage: 'Drawing', done, total: known.total });
        // The page draws this batch while the last one is bound.
        const [problems] = await Promise.all([press.call('showForPdf', batch), binding]);
        found.set(batch, problems);
        if (errorsIn([known?.plan.problems ?? [], ...found.values()].flat()).length === 0)
          binding = binder.takeFaces(batch, await press.print(sizeToHold(batch)));
        done += batch.length;
      }
      await binding;
    }

    const leading = listing.then(() => draw(first, 'shift'));
    const { least, most } = CUTOUTS_FOR_SECOND_PAGE;
    const hasPaintings = boards.length > 0 || cutouts.some(({ front }) => !isPiece({ face: front }));
    if (hasPaintings && cutouts.length >= least && cutouts.length <= most) {
      // A second page is a second process. It begins with the pieces, and the two meet wherever the work is even.
      const ending = new AbortController();
      await Promise.all([
        leading,
        withPress(job, AbortSignal.any([signal, ending.signal]), (second) => draw(second, 'pop')),
      ]).finally(() => ending.abort());
    } else await leading;

    const plan = await listing;
    const problems = [...plan.problems, ...batches.flatMap((batch) => found.get(batch)!)];
    const once = distinctBy(problems, ({ path, message }) => path + message);
    if (errorsIn(once).length > 0) throw new ProblemError(errorsIn(once));
    return { plan, warnings: once };
  });
}
