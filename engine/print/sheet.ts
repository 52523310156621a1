// One sheet of pieces, as the page or the two pages that print it.
import { type Artwork, axisOfFlip, behind, moved, together, turnedBy } from './artwork';
import type { Cutout, Face } from './components';
import { cutMarks } from './cut-marks';
import { footerOf, type FooterText } from './furniture';
import type { Grid } from './grid';
import type { PrintSettings } from './job';
import type { Line, Page, Placement } from './pages';
import { BLEED, MILLIMETRE, type Size, turned } from './sizes';

/** One copy of a cutout. */
export interface Piece {
  owner: Omit<Cutout, 'front' | 'back'>;
  front: Face;
  back?: Face;
}

export interface Sheet {
  grid: Grid;
  pieces: Piece[];
  label: string;
  text: FooterText;
  bookmarks: string[][];
}

/** A faint mark, and perhaps a few words, for the back of something that has none of its own. */
export interface LightBackContent {
  heading?: string;
  caption?: string;
}

export function lightBack({ width, height }: Size, content: LightBackContent = {}): Face<LightBackContent> {
  return { design: 'light-back', content, width, height };
}

function frontsOf({ grid, pieces }: Sheet, settings: PrintSettings): Artwork {
  const bleed = settings.bleed ? BLEED : 0;
  const slots = grid.slots.slice(0, pieces.length);
  return {
    placements: slots.map(({ x, y, width }, at) => ({
      face: pieces[at].front,
      x,
      y,
      ...(width !== pieces[at].front.width && { turn: 90 }),
      bleed,
      owner: pieces[at].owner,
    })),
    lines: settings.cutMarks ? cutMarks(slots, bleed, grid.room) : [],
  };
}

/** The backs, where their fronts are. */
function backsAt(fronts: readonly Placement[], pieces: readonly Piece[]): Placement[] {
  return pieces.flatMap(({ back }, at) => (back ? [{ ...fronts[at], face: back }] : []));
}

function foldLine({ page, room, fold }: Grid): Line {
  const [x, y] = [page.width / 2, page.height / 2];
  return fold === 'x'
    ? { from: [x, room.y], to: [x, room.y + room.height], style: 'fold' }
    : { from: [room.x, y], to: [room.x + room.width, y], style: 'fold' };
}

export function oneSided(sheet: Sheet, settings: PrintSettings): Page {
  const { grid, pieces, label, text, bookmarks } = sheet;
  const { fold } = grid;
  const page = { ...grid.page, label, bookmarks };
  const fronts = frontsOf(sheet, settings);
  if (!fold) return { ...page, ...together(fronts, footerOf(page, text, grid.footer)) };
  const backs = backsAt(fronts.placements, pieces).map((back) => behind(back, page, fold));
  const note = 'Fold on the dashed line, glue, then cut';
  return {
    ...page,
    ...together(
      fronts,
      { placements: backs, lines: [foldLine(grid)] },
      footerOf(page, { ...text, note }, grid.footer),
    ),
  };
}

export function twoSided(sheet: Sheet, settings: PrintSettings): [front: Page, back: Page] {
  const { grid, pieces, label, text, bookmarks } = sheet;
  // Printers differ in which way they turn a wide page, and one offset could not suit both upright and wide sheets.
  const isTurned = settings.orientation === 'auto' && grid.page.width > grid.page.height;
  const size = isTurned ? turned(grid.page) : grid.page;
  const upright = (artwork: Artwork): Artwork => turnedBy(artwork, grid.page, isTurned ? 90 : 0);
  const overleaf = (placement: Placement): Placement => {
    const [onPage] = upright({ placements: [placement], lines: [] }).placements;
    return behind(onPage, size, axisOfFlip(size, settings.flip));
  };

  const fronts = frontsOf(sheet, settings);
  const front = upright(together(fronts, footerOf({ ...grid.page, label }, text, grid.footer)));

  const backLabel = `${label}, back`;
  const backs = pieces.some(({ back }) => back)
    ? backsAt(fronts.placements, pieces)
    : fronts.placements.map(({ face, x, y, turn }) => ({ face: lightBack(face), x, y, turn }));
  const back = together(
    { placements: backs.map(overleaf), lines: [] },
    footerOf({ ...grid.page, label: backLabel }, text, grid.footer, overleaf),
  );
  const [right, down] = [settings.backOffsetX * MILLIMETRE, settings.backOffsetY * MILLIMETRE];
  return [
    { ...size, ...front, label, bookmarks, side: 'front' },
    { ...size, ...moved(back, right, down), label: backLabel, side: 'back' },
  ];
}
