import type { Cutout } from './components';
import type { PrintSettings } from './job';
import type { Page } from './pages';
import { BLEED, MARGIN, PAPERS } from './sizes';

/** Lays cutouts on sheets, in rows. */
export function impose(cutouts: readonly Cutout[], settings: PrintSettings): Page[] {
  const paper = PAPERS[settings.paper];
  const bleed = settings.bleed ? BLEED : 0;
  const pages: Page[] = [];
  let [x, y, rowHeight] = [Infinity, Infinity, 0];
  for (const cutout of cutouts) {
    for (const face of [cutout.front, ...(cutout.back ? [cutout.back] : [])]) {
      const [width, height] = [face.width + 2 * bleed, face.height + 2 * bleed];
      if (x + width > paper.width - MARGIN) [x, y, rowHeight] = [MARGIN, y + rowHeight, 0];
      if (y + height > paper.height - MARGIN) {
        [x, y, rowHeight] = [MARGIN, MARGIN, 0];
        pages.push({ ...paper, placements: [], lines: [], label: `Sheet ${pages.length + 1}` });
      }
      pages[pages.length - 1].placements.push({ face, x: x + bleed, y: y + bleed, bleed, owner: cutout });
      [x, rowHeight] = [x + width, Math.max(rowHeight, height)];
    }
  }
  return pages;
}
