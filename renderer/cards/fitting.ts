// Cards at the size that they are printed. Their text shrinks to fit, but no further than can be read.
import { getContext, setContext } from 'svelte';

/** In inches. At the least scale, the smallest type on the card is 6 pt. */
export const CARD_SIZES = {
  poker: { width: 2.5, height: 3.5, leastScale: 0.68 },
  tarot: { width: 2.75, height: 4.75, leastScale: 0.76 },
};

export type CardSize = keyof typeof CARD_SIZES;

export interface Fit {
  size: CardSize;
  /** For a card with text on both. */
  side?: string;
  /** 1 is the usual size of type. */
  scale: number;
  fits: boolean;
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

/** The largest scale that fits, in few tries, since each is a layout. The last try is of the scale returned. */
export function largestScale(least: number, fitsAt: (scale: number) => boolean): Pick<Fit, 'scale' | 'fits'> {
  const scaleAt = (steps: number): number => Number((least + steps * STEP).toFixed(2));
  if (fitsAt(1)) return { scale: 1, fits: true };
  let [low, high] = [0, Math.round((1 - least) / STEP)];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (fitsAt(scaleAt(middle))) low = middle;
    else high = middle;
  }
  return { scale: scaleAt(low), fits: fitsAt(scaleAt(low)) };
}

function fitCard(card: HTMLElement): Fit {
  const paper = card.firstElementChild as HTMLElement;
  const size = card.dataset.size as CardSize;
  const fit = largestScale(CARD_SIZES[size].leastScale, (scale) => {
    paper.style.setProperty('--fit', String(scale));
    return paper.scrollHeight <= paper.clientHeight && paper.scrollWidth <= paper.clientWidth;
  });
  return { size, side: card.dataset.side, ...fit };
}

/** Fits every card of true size inside an element, which must be laid out but need not be visible. */
export async function fitCards(holder: HTMLElement): Promise<Fit[]> {
  const fitAll = (): Fit[] => [...holder.querySelectorAll<HTMLElement>('.fixed[data-size]')].map(fitCard);
  const fits = fitAll();
  // A font is fetched only once a layout has needed it.
  if (document.fonts.status === 'loaded') return fits;
  await document.fonts.ready;
  return fitAll();
}
