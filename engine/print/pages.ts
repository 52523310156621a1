// A pack as pages: which face lies where. The preview and the PDF both draw this, and decide nothing.
import type { Problem } from '../core/problems';
import type { Component, Face } from './components';
import type { Size } from './sizes';

export interface Placement {
  face: Face;
  /** The top left corner of its trim box as that lies on the page, once turned. */
  x: number;
  y: number;
  /** Clockwise. */
  turn?: 0 | 90 | 180 | 270;
  /** How far the face is drawn past its trim box on every side. */
  bleed?: number;
  /** What a message about this face calls it. */
  owner?: Pick<Component, 'name' | 'path'>;
}

export interface Line {
  from: [x: number, y: number];
  to: [x: number, y: number];
  style: 'cut' | 'fold' | 'rule';
}

export const LINE_STYLES: Record<Line['style'], { width: number; dash: number[] }> = {
  cut: { width: 0.35, dash: [] },
  fold: { width: 0.5, dash: [4, 3] },
  rule: { width: 0.75, dash: [] },
};

export interface Page extends Size {
  placements: Placement[];
  /** Drawn over the faces. */
  lines: Line[];
  /** On a board's first page: all of that board at the scale of play, for the picture exports. */
  wholeBoard?: Face;
  /** Short and unique, as "Cards 3, back". A PDF reader shows it in place of the page number. */
  label: string;
  /** Each is a path through the outline, as ["Rules", "Fighting"]. */
  bookmarks?: string[][];
  /** Of a sheet whose two sides must meet. */
  side?: 'front' | 'back';
}

export interface PackPlan {
  title: string;
  pages: Page[];
  /** Of each component in the pack, by its id. */
  fingerprints: Record<string, string>;
  problems: Problem[];
}
