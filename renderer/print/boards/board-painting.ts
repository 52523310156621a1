import type { Component } from 'svelte';
import type { Board } from '../../../engine/print/components';
import type { PrintSettings } from '../../../engine/print/job';
import type { Box, Size } from '../../../engine/print/sizes';
import type { Bounds, Terrain } from '../../board/scene';

export interface KeyEntry {
  term: string;
  meaning: string;
  /** A square of the board that shows one. */
  sample: Bounds;
}

/** A board made ready for paper. Places are in board units. */
export interface BoardArt {
  /** What is printed. The terrain reaches a bleed further, or leaves white paper. */
  sheet: Bounds;
  /** Points to a board unit, at which its cells take the tokens. */
  scale: number;
  /** Painted in colour only. Nothing is drawn until it is ready. */
  terrain: Terrain;
  /** Painted in low ink, within the same bounds. Without it, the overlay draws the whole board. */
  lineArt?: Terrain;
  /** The author's own, if the terrain shows one. */
  picture?: Size & { address: string };
  /** All that play needs. A page with none of these is left out. */
  features(): Bounds[];
  key(): KeyEntry[];
}

export interface OverlayProps<Art extends BoardArt = BoardArt> {
  art: Art;
  /** What is on show. */
  area: Bounds;
  /** Points to a board unit, as it is shown. */
  scale: number;
  ink: PrintSettings['ink'];
  /** With what is put on the board before play. */
  isSetUp: boolean;
}

/** How a game draws its boards for print. */
export interface BoardPainting<Art extends BoardArt = BoardArt> {
  artOf(board: Board): Art;
  /** SVG in board units, over the terrain: real lettering, and in low ink what `lineArt` does not draw. */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- each game knows its own art
  Overlay: Component<OverlayProps<any>>;
}

/** In points, at the scale of play. */
export function playingSize({ sheet, scale }: BoardArt): Size {
  return { width: sheet.width * scale, height: sheet.height * scale };
}

/** From points at the scale of play, measured from the sheet's corner, to board units. */
export function areaOf({ sheet, scale }: BoardArt, { x, y, width, height }: Box): Bounds {
  return { x: sheet.x + x / scale, y: sheet.y + y / scale, width: width / scale, height: height / scale };
}

/** The reverse of `areaOf`. */
export function boxOf({ sheet, scale }: BoardArt, { x, y, width, height }: Bounds): Box {
  return { x: (x - sheet.x) * scale, y: (y - sheet.y) * scale, width: width * scale, height: height * scale };
}
