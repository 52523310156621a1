import { abridged, furnished, isFooter, roomOn, withNote } from './furniture';
import type { PrintJob } from './job';
import type { Line, Page } from './pages';
import { lightBack } from './sheet';
import { INCH } from './sizes';

export interface Gatherings {
  /** The cover and the leaflets. */
  booklet: Page[];
  /** What is cut out. In duplex, each front is followed by its back. */
  sheets: Page[];
  /** To be joined edge to edge, so nothing that matters may be printed on their backs. */
  boards: Page[];
}

const NAMEPLATE = { width: 5 * INCH, height: 3 * INCH };
const RULING = INCH / 3;

/** Says which map a loose page belongs to, and where. */
function backOfBoard({ width, height, label, placements }: Page, title: string): Page {
  const heading = placements.find((each) => each.owner && !isFooter(each))?.owner?.name ?? title;
  const nameplate = {
    face: lightBack(NAMEPLATE, { heading: abridged(heading), caption: abridged(label) }),
    x: (width - NAMEPLATE.width) / 2,
    y: (height - NAMEPLATE.height) / 2,
    owner: { name: heading },
  };
  const page: Page = { width, height, placements: [nameplate], lines: [], label: `${label}, back` };
  return furnished(page, { title, subject: 'The back of a map page' });
}

/** Fills the back of the booklet's last leaf. */
function notesPage({ width, height }: Page, title: string): Page {
  const room = roomOn({ width, height });
  const [left, right] = [INCH, width - INCH];
  const heading = {
    face: lightBack({ width: right - left, height: INCH }, { heading: 'Notes' }),
    x: left,
    y: INCH / 2,
  };
  const lines = Array.from({ length: Math.floor((room.height - 2 * INCH) / RULING) }, (_, row): Line => {
    const y = 2 * INCH + row * RULING;
    return { from: [left, y], to: [right, y], style: 'cut' };
  });
  const page = { width, height, placements: [heading], lines, label: 'Notes' };
  return furnished(page, { title, subject: 'For scores and house rules' });
}

/** For a printer that turns the paper itself: every leaf begins on an odd page. */
function inLeaves({ booklet, sheets, boards }: Gatherings, title: string): Page[] {
  const isHalfLeaf = booklet.length % 2 === 1 && sheets.length + boards.length > 0;
  return [
    ...booklet,
    ...(isHalfLeaf ? [notesPage(booklet.at(-1)!, title)] : []),
    ...sheets,
    ...boards.flatMap((page) => [page, backOfBoard(page, title)]),
  ];
}

/** For feeding by hand, in two runs: the first ends with the sheets to feed again, and the second is their backs. */
function inTwoRuns({ booklet, sheets, boards }: Gatherings, flip: string): Page[] {
  const [once, fronts, backs] = [undefined, 'front', 'back'].map((side) =>
    sheets.filter((page) => page.side === side),
  );
  const before = [...booklet, ...boards, ...once];
  const [firstFront, firstBack] = [before.length + 1, before.length + fronts.length + 1];
  const run = (first: number): string =>
    fronts.length === 1 ? `page ${first}` : `pages ${first}–${first + fronts.length - 1}`;
  const turning = `turned over its ${flip} edge`;
  const bookmark = `Backs: feed ${run(firstFront)} again and print ${run(firstBack)}`;
  return [
    ...before,
    ...fronts.map((page, at) => withNote(page, `Feed again, ${turning}, for page ${firstBack + at}`)),
    ...backs.map((page, at) => ({
      ...withNote(page, `Print on the back of page ${firstFront + at}`),
      bookmarks: at === 0 ? [[bookmark]] : [],
    })),
  ];
}

/** Puts the pages in the order that they are printed in. */
export function bind(gatherings: Gatherings, { episode, settings }: PrintJob): Page[] {
  if (settings.layout !== 'duplex')
    return [...gatherings.booklet, ...gatherings.sheets, ...gatherings.boards];
  return settings.order === 'alternate'
    ? inLeaves(gatherings, episode.title)
    : inTwoRuns(gatherings, settings.flip);
}
