// Cards at the size that they are printed. Their text shrinks to fit, but no further than can be read.
import { getContext, setContext } from 'svelte';

/** In inches. At the least scale, the smallest type on the card is 6 pt. */
export const CARD_SIZES = {
  poker: { width: 2.5, height: 3.5, leastScale: 0.68 },
  tarot: { width: 2.75, height: 4.75, leastScale: 0.76 },
};

export type CardSize = keyof typeof CARD_SIZES;

export interface TextFit {
  /** 1 is the usual size of type. */
  scale: number;
  fits: boolean;
}

export interface Fit extends TextFit {
  size: CardSize;
  /** For a card with text on both. */
  side?: string;
}

const STEP = 0.02;
const TRUE_SIZE = Symbol('true size');

/** Call while a component starts. The cards inside it take their printed size, and wait for `fitCards`. */
export function drawAtTrueSize(): void {
  setContext(TRUE_SIZE, true);
}

export function isTrueSize(): boolean {
  return getContext(TRUE_SIZE) === true;
}

/**
 * The largest scale that fits, for many texts at once. Each try is a layout, so they take theirs together, and few.
 * The last try is of the scales returned.
 */
export function largestScales(leasts: readonly number[], fitAt: (scales: number[]) => boolean[]): TextFit[] {
  const tops = leasts.map((least) => Math.round((1 - least) / STEP));
  const scalesAt = (steps: number[]): number[] =>
    steps.map((step, index) => Number((leasts[index] + step * STEP).toFixed(2)));
  const atFullSize = fitAt(scalesAt(tops));
  if (atFullSize.every(Boolean)) return leasts.map(() => ({ scale: 1, fits: true }));
  const [lows, highs] = [tops.map((top, index) => (atFullSize[index] ? top : 0)), [...tops]];
  while (highs.some((high, index) => high - lows[index] > 1)) {
    const middles = lows.map((low, index) => (low + highs[index]) >> 1);
    fitAt(scalesAt(middles)).forEach((fits, index) => ((fits ? lows : highs)[index] = middles[index]));
  }
  const scales = scalesAt(lows);
  return fitAt(scales).map((fits, index) => ({ scale: scales[index], fits }));
}

/** The least scale of each box. */
type Batch = Map<HTMLElement, number>;

async function fitBatch(batch: Batch): Promise<Map<HTMLElement, TextFit>> {
  const boxes = [...batch.keys()];
  const fitAll = (): TextFit[] =>
    largestScales([...batch.values()], (scales) => {
      boxes.forEach((box, index) => box.style.setProperty('--fit', String(scales[index])));
      return boxes.map((box) => box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth);
    });
  let fits = fitAll();
  // A font is fetched only once a layout has needed it.
  if (document.fonts.status !== 'loaded') fits = await document.fonts.ready.then(fitAll);
  return new Map(boxes.map((box, index) => [box, fits[index]]));
}

let waiting: { batch: Batch; fitted: Promise<Map<HTMLElement, TextFit>> } | undefined;

/**
 * Sets `--fit` on a box of fixed size, as high as its content allows. The box must be laid out but need not be visible.
 * All the boxes that ask at one moment are fitted together.
 */
export async function fitText(box: HTMLElement, leastScale: number): Promise<TextFit> {
  if (!waiting) {
    const batch: Batch = new Map();
    waiting = { batch, fitted: Promise.resolve().then(() => ((waiting = undefined), fitBatch(batch))) };
  }
  waiting.batch.set(box, leastScale);
  return (await waiting.fitted).get(box)!;
}

/** Fits every card of true size inside an element. */
export function fitCards(holder: HTMLElement): Promise<Fit[]> {
  return Promise.all(
    [...holder.querySelectorAll<HTMLElement>('.fixed[data-size]')].map(async (card) => {
      const size = card.dataset.size as CardSize;
      const fit = await fitText(card.firstElementChild as HTMLElement, CARD_SIZES[size].leastScale);
      return { size, side: card.dataset.side, ...fit };
    }),
  );
}
