import type { PrintJob } from '../../../engine/print/job';
import type { Page } from '../../../engine/print/pages';

type Printing = Pick<PrintJob, 'settings' | 'isCalibration'>;

const isHandFed = ({ settings, isCalibration }: Printing): boolean =>
  settings.layout === 'duplex' && settings.order === 'fronts-first' && !isCalibration;

const backsIn = (pages: readonly Pick<Page, 'side'>[]): number =>
  pages.filter(({ side }) => side === 'back').length;

/** How many sheets of paper the pages take. */
export function sheetsFor(pages: readonly Pick<Page, 'side'>[], job: Printing): number {
  const isTurnedByPrinter = job.settings.layout === 'duplex' && !isHandFed(job);
  return isTurnedByPrinter ? Math.ceil(pages.length / 2) : pages.length - backsIn(pages);
}

/** Which pages go through the printer twice, when it is fed by hand. */
export function feedingAdvice(pages: readonly Pick<Page, 'side'>[], job: Printing): string | null {
  const backs = backsIn(pages);
  if (!isHandFed(job) || backs === 0) return null;
  const fronts = pages.length - backs;
  const run = (first: number, last: number): string =>
    first === last ? `page ${first}` : `pages ${first}–${last}`;
  const again = run(fronts - backs + 1, fronts);
  return `Print ${run(1, fronts)}. Then feed ${again} again, and print ${run(fronts + 1, pages.length)}.`;
}
