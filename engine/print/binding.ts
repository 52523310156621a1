import type { PrintJob } from './job';
import type { Page } from './pages';

export interface Gatherings {
  /** The cover and the leaflets. */
  booklet: Page[];
  /** What is cut out. */
  sheets: Page[];
  /** To be joined edge to edge, so nothing that matters may be printed on their backs. */
  boards: Page[];
}

/** Puts the pages in the order that they are printed in. */
export function bind({ booklet, sheets, boards }: Gatherings, _job: PrintJob): Page[] {
  return [...booklet, ...sheets, ...boards];
}
