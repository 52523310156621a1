// The faces that show a board.
import type { Board, Face } from '../components';
import type { Box, Size } from '../sizes';
import type { Tiling } from './tiling';

/** The design `board`: all of it, as it is set up for play, as large as the face allows. */
export interface WholeBoard {
  board: Board;
}

/** The design `board-key`: a page with all of it, its symbols, and the plan of its parts. */
export interface BoardKey extends WholeBoard {
  tiling: Tiling;
}

/** The design `board-part`: one of the pages that are joined. */
export interface BoardPart extends BoardKey {
  index: number;
}

/** The design `board-cut`: a rectangle out of it at the scale of play, for a picture. */
export interface BoardCut extends WholeBoard {
  x: number;
  y: number;
  dpi?: number;
}

/** Round a part's window, for the joining marks. */
export const MARK_BAND = 10;
/** Along a short side of a part's page, for its number and its place. */
const PANEL = 50;

/** Where the board and the panel lie on a part's face. */
export function layOutPart({ width, height }: Size): { window: Box; panel: Box } {
  const panel =
    width > height
      ? { x: width - PANEL, y: MARK_BAND, width: PANEL, height: height - 2 * MARK_BAND }
      : { x: MARK_BAND, y: height - PANEL, width: width - 2 * MARK_BAND, height: PANEL };
  const [right, bottom] = width > height ? [panel.x, height] : [width, panel.y];
  return {
    window: { x: MARK_BAND, y: MARK_BAND, width: right - 2 * MARK_BAND, height: bottom - 2 * MARK_BAND },
    panel,
  };
}

export function cutFrom({ design, content }: Face<BoardCut>, { x, y, ...size }: Box): Face<BoardCut> {
  return { design, content: { ...content, x: content.x + x, y: content.y + y }, ...size };
}
