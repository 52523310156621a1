import type { Point } from '../../board/scene';
import type { Pen } from './pen';

/** Where the pointer or the keyboard's cursor is, and how it is held. */
export interface Touch {
  /** Beyond the grid, the nearest cell. */
  cell: number;
  isInside: boolean;
  /** In board units. */
  point: Point;
  /** The right button, or Backspace: the tool takes away what it would otherwise put. */
  erases: boolean;
  /** Shift: the tool's second way of working. */
  varies: boolean;
}

/** What a tool does from a press to its release. All that it writes is one step of undo. */
export interface Stroke {
  /** Also called for the press itself. */
  move?(touch: Touch): void;
  end?(touch: Touch): void;
  /** Restores what is not content. What the stroke wrote is taken back for it. */
  cancel?(): void;
  draw?(pen: Pen): void;
}

export interface Tool {
  id: string;
  label: string;
  /** Path data, stroked in a square of 24. */
  icon: string;
  shortcut: string;
  /** How to use it, in one line. */
  hint: string;
  /** The same for the keyboard. */
  keyHint: string;
  /** A drag pans the view if there is no `press`. */
  press?(touch: Touch): Stroke | void;
  /** Whether it puts down what the palette has chosen. Alt then picks. */
  paints?: boolean;
  /** Whether it works on the sides of cells. The keyboard's cursor then points at one. */
  aimsAtEdges?: boolean;
  /** Whether a press beyond the grid is the tool's. Otherwise it pans. */
  startsOutside?: boolean;
  /** A CSS cursor. */
  cursorAt?(touch: Touch): string;
  /** Shows what a press would do. */
  hover?(pen: Pen, touch: Touch): void;
  /** Forgets what it was waiting for. */
  reset?(): void;
}

/** How the drawing tools put a game's chosen ink on its maps. */
export interface Paints<Content> {
  painted(content: Content, cells: readonly number[]): Content;
  erased(content: Content, cells: readonly number[]): Content;
  /** What a fill from a cell covers. */
  patchAround(content: Content, cell: number): number[];
  /** Chooses the ink that a cell has. */
  pick(content: Content, cell: number): void;
  /** Shows roughly how cells would look in the chosen ink. */
  preview(pen: Pen, cells: readonly number[]): void;
}
