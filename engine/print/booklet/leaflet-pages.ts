// Leaflets as pages of the pack, with their footers, labels and bookmarks.
import type { Face, Leaflet } from '../components';
import type { Page } from '../pages';
import type { Size } from '../sizes';
import { isText, textOf } from './items';
import { paginate, type Ruler, type SetPage } from './pagination';

/** The footer lies in the bottom one. */
export const PAGE_MARGINS = { top: 40, side: 44, bottom: 56 };

export interface LeafletPageContent extends SetPage {
  /** The episode's title. */
  footer: string;
  label: string;
  hasRulings: boolean;
}

export interface Typesetting {
  paper: Size;
  ruler: Ruler;
  footer: string;
  /** Names a page by its place among these leaflets, from 1. */
  labelOf(number: number): string;
}

export function textAreaOf({ width, height }: Size): Size {
  const { top, side, bottom } = PAGE_MARGINS;
  return { width: width - 2 * side, height: height - top - bottom };
}

export function wholePage(face: Face, label: string, owner: Pick<Leaflet, 'name' | 'path'>): Page {
  const { width, height } = face;
  return { width, height, placements: [{ face, x: 0, y: 0, owner }], lines: [], label };
}

/** The pages of each leaflet. */
export function leafletPages(leaflets: Leaflet[], { paper, ruler, footer, labelOf }: Typesetting): Page[][] {
  let number = 0;
  return leaflets.map((leaflet) => {
    const { name, path } = leaflet;
    const pages = paginate(leaflet, textAreaOf(paper), ruler);
    return pages.map((page, index) => {
      const texts = page.bands.flat(2).filter(isText);
      const chapters = texts.filter(({ kind }) => kind === 'heading' && pages.length > 1);
      const content: LeafletPageContent = {
        ...page,
        footer,
        label: labelOf(++number),
        hasRulings: texts.some(({ passages }) => passages.some(({ ours }) => ours)),
      };
      return {
        ...wholePage({ design: 'leaflet-page', content, ...paper }, content.label, { name, path }),
        bookmarks: [...(index === 0 ? [[name]] : []), ...chapters.map((heading) => [name, textOf(heading)])],
      };
    });
  });
}
