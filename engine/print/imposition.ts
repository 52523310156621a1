// Lays what is cut out on sheets: like sizes together, and as many to a sheet as fit.
import { type Problem, refuseAt, warning } from '../core/problems';
import { listOf } from '../core/words';
import { trimBoxOf } from './artwork';
import type { Cutout } from './components';
import { isFooter } from './furniture';
import { bestGrid, type Grid } from './grid';
import type { PrintSettings } from './job';
import type { Page } from './pages';
import { oneSided, type Piece, type Sheet, twoSided } from './sheet';
import { BLEED, INCH, type Size, turned } from './sizes';

const KINDS: Record<Cutout['shape'], string> = {
  card: 'Cards',
  disc: 'Tokens',
  square: 'Tokens',
  tile: 'Tiles',
  sheet: 'Sheets',
  standee: 'Standees',
  screen: 'Screens',
};

/** Discs share no cuts, and a punch needs some paper to hold between them. */
const PUNCH_GAP = INCH / 18;
/** A footer has room to name this many decks. */
const MOST_NAMED = 3;

function piecesOf({ front, back, ...owner }: Cutout, { layout }: PrintSettings): Piece[] {
  const faces = back && !owner.hasPlainBack ? [front, back] : [front];
  const copy = layout === 'single' ? faces.map((front) => ({ owner, front })) : [{ owner, front, back }];
  return Array.from({ length: owner.count }, () => copy).flat();
}

/** Pieces that can share a sheet, in the order that they first come. */
function lotsOf(pieces: readonly Piece[], { layout }: PrintSettings): Piece[][] {
  const lots = new Map<string, Piece[]>();
  for (const piece of pieces) {
    const { owner, front, back } = piece;
    const key = [KINDS[owner.shape], front.width, front.height, layout === 'fold' && !back].join();
    if (!lots.get(key)?.push(piece)) lots.set(key, [piece]);
  }
  return [...lots.values()];
}

function gridFor(lot: readonly Piece[], settings: PrintSettings): Grid {
  const { owner, front, back } = lot[0];
  const bleed = settings.bleed ? BLEED : 0;
  const gap = Math.max(2 * bleed, lot.some(({ owner }) => owner.shape === 'disc') ? PUNCH_GAP : 0);
  const gridOf = (size: Size): Grid | null =>
    bestGrid({ ...size, bleed, gap }, settings, settings.layout === 'fold' && Boolean(back));
  // What is too long to lie across the page lies along it.
  const grid = gridOf(front) ?? gridOf(turned(front));
  if (grid) return grid;
  const message = `“${owner.name}” is too large for the paper. Try another orientation or layout, or no bleed.`;
  refuseAt('too-large-to-print', owner.path ?? '', message);
}

function sheetsOf(lots: readonly Piece[][], settings: PrintSettings, title: string): Sheet[] {
  const sheets: Sheet[] = [];
  const numbers = new Map<string, number>();
  const marked = new Set<string>();
  for (const lot of lots) {
    const grid = gridFor(lot, settings);
    const kind = KINDS[lot[0].owner.shape];
    for (let first = 0; first < lot.length; first += grid.slots.length) {
      const pieces = lot.slice(first, first + grid.slots.length);
      const groups = [...new Set(pieces.map(({ owner }) => owner.group))];
      const named = groups.length > MOST_NAMED ? [...groups.slice(0, MOST_NAMED - 1), 'more'] : groups;
      const bookmarks = groups
        .map((group) => (group === kind ? [kind] : [kind, group]))
        .filter((path) => !marked.has(path.join()));
      for (const path of bookmarks) marked.add(path.join());
      numbers.set(kind, (numbers.get(kind) ?? 0) + 1);
      const label = `${kind} ${numbers.get(kind)}`;
      sheets.push({ grid, pieces, label, text: { title, subject: listOf(named) }, bookmarks });
    }
  }
  return sheets;
}

/** In duplex each front is followed by its back. `title` is the episode's, for the footers. */
export function impose(cutouts: readonly Cutout[], settings: PrintSettings, title: string): Page[] {
  const pieces = cutouts.flatMap((cutout) => piecesOf(cutout, settings));
  return sheetsOf(lotsOf(pieces, settings), settings, title).flatMap((sheet) => {
    const isFedAgain = settings.order === 'alternate' || sheet.pieces.some(({ back }) => back);
    return settings.layout === 'duplex' && isFedAgain
      ? twoSided(sheet, settings)
      : [oneSided(sheet, settings)];
  });
}

/** A full sheet has only its margin to spare for the back offset. */
export function offsetProblems(pages: readonly Page[]): Problem[] {
  const spoilt = pages.find(({ placements, width, height }) =>
    placements
      .filter((placement) => !isFooter(placement))
      .map(trimBoxOf)
      .some((box) => Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height) < 0),
  );
  if (!spoilt) return [];
  const message = `The back offset pushes pieces off the paper, first on “${spoilt.label}”. The fold layout needs no offset.`;
  return [warning('offset-too-large', '', message)];
}
