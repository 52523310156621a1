// What every page carries beside its contents: a footer, and a bar that shows whether it was printed at its true size.
import { type Artwork, moved, together, turnedBy } from './artwork';
import type { Face } from './components';
import type { Line, Page, Placement } from './pages';
import { type Box, INCH, MARGIN, MILLIMETRE, PAPERS, type Size } from './sizes';

/** Two lines of small type. Eleven rows of tokens leave just this much of an A4 sheet. */
export const FOOTER_HEIGHT = 13;
const FOOTER = 'footer';

export type FooterEdge = 'bottom' | 'side';

export interface FooterText {
  /** Of the episode. */
  title: string;
  /** What is on the page, as "Champions". */
  subject: string;
  /** What to do with it. */
  note?: string;
}

export interface FooterContent extends FooterText {
  label: string;
  scale: { length: number; name: string };
}

const METRIC_BAR = { length: 50 * MILLIMETRE, name: '50 mm', steps: 5 };
const IMPERIAL_BAR = { length: 2 * INCH, name: '2 in', steps: 4 };
const TICK = 3.5;

/** A running head may end early, and show that it does: the whole name is on the cover or the card. */
export function abridged(name: string, most = 64): string {
  if (name.length <= most / 2) return name;
  const letters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  // Chinese and its like are twice as wide.
  const room = /[\u2e80-\uffff]/.test(name) ? most / 2 : most;
  return letters.length <= room
    ? name
    : `${letters
        .slice(0, room - 1)
        .join('')
        .trimEnd()}…`;
}

/** What is left of a page inside its margins and clear of its footer. */
export function roomOn({ width, height }: Size, edge: FooterEdge = 'bottom'): Box {
  return {
    x: MARGIN,
    y: MARGIN,
    width: width - 2 * MARGIN - (edge === 'side' ? FOOTER_HEIGHT : 0),
    height: height - 2 * MARGIN - (edge === 'bottom' ? FOOTER_HEIGHT : 0),
  };
}

/** A footer along one edge of a page. `lay` can put it somewhere else, as behind itself. */
export function footerOf(
  page: Size & Pick<Page, 'label'>,
  text: FooterText,
  edge: FooterEdge = 'bottom',
  lay = (placement: Placement): Placement => placement,
): Artwork {
  const isLetter = Math.min(page.width, page.height) === PAPERS.letter.width;
  const { steps, ...scale } = isLetter ? IMPERIAL_BAR : METRIC_BAR;
  const room = roomOn(page, edge);
  const face: Face<FooterContent> = {
    design: FOOTER,
    content: {
      ...text,
      title: abridged(text.title),
      subject: abridged(text.subject),
      label: abridged(page.label),
      scale,
    },
    width: edge === 'bottom' ? room.width : room.height,
    height: FOOTER_HEIGHT,
  };
  const { x, y, turn } = lay(
    edge === 'bottom'
      ? { face, x: room.x, y: room.y + room.height }
      : { face, x: room.x + room.width, y: room.y, turn: 270 },
  );
  const [start, level] = [face.width - scale.length - 0.5, FOOTER_HEIGHT - 0.5];
  const ticks = Array.from({ length: steps + 1 }, (_, step): Line => {
    const along = start + (step * scale.length) / steps;
    return { from: [along, level - TICK], to: [along, level], style: 'rule' };
  });
  const upright: Artwork = {
    placements: [{ face, x: 0, y: 0, owner: { name: 'Page footer' } }],
    lines: [{ from: [start, level], to: [start + scale.length, level], style: 'rule' }, ...ticks],
  };
  return moved(turnedBy(upright, face, turn ?? 0), x, y);
}

/** Gives a page its footer and scale bar. Its own contents must keep to `roomOn`. */
export function furnished(page: Page, text: FooterText, edge: FooterEdge = 'bottom'): Page {
  return { ...page, ...together(page, footerOf(page, text, edge)) };
}

export function isFooter({ face }: Placement): boolean {
  return face.design === FOOTER;
}

export function withNote(page: Page, note: string): Page {
  const noted = ({ face, ...rest }: Placement): Placement => ({
    ...rest,
    face: { ...face, content: { ...(face.content as FooterContent), note } },
  });
  return { ...page, placements: page.placements.map((each) => (isFooter(each) ? noted(each) : each)) };
}
