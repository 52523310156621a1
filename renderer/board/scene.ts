// What a game hands to the board to draw. The board knows no rules and no game.
import type { Grid } from '../../engine/core/grid';
import type { BurstTone } from './art/burst';

/** In board units: the centres of two neighbouring cells lie CELL_SIZE apart. */
export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Bounds = Point & Size;

export const CELL_SIZE = 100;

/** All that never changes in a game. The board paints it in chunks, and keeps them. */
export interface Terrain {
  grid: Grid;
  /** The whole sheet, with its margins. */
  bounds: Bounds;
  /** Settles once the fonts and icons that `paint` needs are loaded. */
  ready: Promise<void>;
  /** Paints at least `area`, in board units. The same spot always comes out the same. */
  paint(context: CanvasRenderingContext2D, area: Bounds): void;
  /** Where it looks different from an earlier terrain. Without an answer, all of it is painted again. */
  changesSince?(earlier: Terrain): Bounds[] | undefined;
}

/** A figure that moves. */
export interface Piece {
  id: string;
  cell: number;
  /** Sides differ by shape as well as colour. */
  shape: 'round' | 'spiked' | 'square';
  size: 'normal' | 'small';
  colour: string;
  emblem: string;
  /** The colour of its rim, in place of its shape's metal. */
  rim?: string;
  /** Tells its side without its colour: SVG path data that fills ±10 about (0, 0). */
  sign?: string;
  /** `fallen`: it lies on its side, and is drained of colour. `veiled`: only its owner knows what it is. */
  pose?: 'fallen' | 'veiled';
  /** What it carries, shown small at its side. */
  load?: Pick<Piece, 'shape' | 'colour' | 'emblem' | 'rim' | 'pose'>[];
  /** Shown as a gauge on the rim. */
  health?: { now: number; most: number };
  /** An emblem in a corner, for a state such as being stunned. */
  badge?: string;
  /** Small plates along its top, for several states at once. A count above 1 is written on its plate. */
  statuses?: { emblem: string; colour: string; count?: number }[];
  /** A pointer on its rim, so many clockwise quarters from east. */
  facing?: number;
  /** Another piece is in the pointer's way, so it lies on the rim. The board works this out. */
  isHemmedIn?: boolean;
  /** It has had its go, and is drawn darker. */
  spent?: boolean;
  /** A short number on the rim, which tells apart pieces that look alike. */
  tag?: string;
  /** `active`: it is this piece's move. `choosable`: a click on it answers the prompt. `target`: a click strikes it. */
  glow?: 'active' | 'choosable' | 'target';
  draggable?: boolean;
}

/** A flat token that lies on a cell. It stays recognisable when a piece stands on it. */
export interface Marker {
  cell: number;
  colour: string;
  emblem: string;
}

/** A lit cell. Tones differ by outline as well as colour. */
export interface Highlight {
  cell: number;
  /** `move`: a plain destination. `risk`: one past a test. `attack`: a foe. `goal`: ends the journey. `choice`: any other pick. */
  tone: 'move' | 'risk' | 'attack' | 'goal' | 'choice';
  /** A quieter light, for what another die would allow. */
  faint?: boolean;
  /** A few characters, such as a die's value or "58%". */
  label?: string;
  /** One of many: it leaves the cell's edges in sight, and has its label in the middle. */
  slight?: boolean;
  /** A cost, as so many dots in the middle. */
  pips?: number;
}

/** A framed part of the board. */
export interface Zone {
  area: Bounds;
  colour: string;
  faint?: boolean;
  label?: string;
  /** An arrow shows that it turns by so many clockwise quarters. */
  turns?: number;
}

/** Square cells of any shape, tinted and outlined together under the pieces. */
export interface Region {
  cells: readonly number[];
  colour: string;
  /** A deeper tint, for what must not be overlooked. */
  bold?: boolean;
}

/** A straight line between two cells. Its kinds differ by their dashes as well as colour. */
export interface Ray {
  from: number;
  to: number;
  kind: 'clear' | 'hindered' | 'obscured' | 'blocked';
  label?: string;
}

/** A square part of the board, shown as it would lie after a turn, with all that stands on it. */
export interface ForeseenTurn {
  area: Bounds;
  /** Clockwise. */
  quarters: number;
  /** A cell that stays as it is, since the pointer is on it. */
  spares?: number;
}

/** One cell of a heat map. */
export interface Patch {
  cell: number;
  /** From 0 to 1. */
  heat: number;
}

/** The way that a piece would go. Cells that are not neighbours are joined by an arc. */
export interface Route {
  cells: number[];
  /** Remarks pinned along the way, such as the odds at a hazard. */
  notes: { cell: number; text: string }[];
  /** Every step is a plain one, a diagonal too. */
  onFoot?: boolean;
}

/** Lettered on the floor, at the first of its cells where no piece hides it. */
export interface PlaceName {
  text: string;
  cells: readonly number[];
}

export interface Scene {
  pieces: Piece[];
  markers: Marker[];
  highlights: Highlight[];
  patches?: Patch[];
  zones?: Zone[];
  regions?: Region[];
  rays?: Ray[];
  placeNames?: PlaceName[];
  foreseen?: ForeseenTurn;
  route?: Route;
  /** The cell that the keyboard or the pointer is on. */
  cursor?: number;
  /** The cell that a hint advises. */
  advised?: number;
}

/** What the board can be told to do. Each motion takes under half a second, and settles when it is over. */
export interface BoardControls {
  /** Hops a piece of the scene along cells. It then waits on the last one for the scene to catch up. `onFoot` is as for a route. */
  hop(piece: string, cells: number[], onFoot?: boolean): Promise<void>;
  /** Darts a piece at a cell and back. */
  lunge(piece: string, cell: number): Promise<void>;
  /** A burst on a cell, with an optional text that floats up, such as "−2". */
  flash(cell: number, tone: BurstTone, text?: string): Promise<void>;
  /** Swings a square area and its pieces by clockwise quarters into where the terrain and the scene now have them. */
  turn(area: Bounds, quarters: number): Promise<void>;
  /** Turns an area over, from how an earlier terrain had it. */
  flip(area: Bounds, earlier: Terrain): Promise<void>;
  /** Ends every motion now. */
  skip(): void;
  /** Returns pieces that wait after a hop to their cells in the scene, for when it will not catch up. */
  settle(): void;

  zoomBy(factor: number): void;
  /** By screen pixels. */
  panBy(x: number, y: number): void;
  /** Shows the whole sheet, and keeps doing so as the window changes until the user pans or zooms. */
  fit(): void;
  /** Pans just enough to bring a cell into sight. */
  reveal(cell: number): void;
  /** Where a cell's centre is, in CSS pixels from the board's top left corner. */
  screenPointOf(cell: number): Point;
  /** The square that a cell's tile takes up in the window, unless its centre is out of sight. */
  boxOf(cell: number): DOMRect | undefined;
}

/** What the board reports. */
export interface BoardListeners {
  /** A click on a cell that was not a drag. */
  onpick?: (cell: number) => void;
  /** The pointer, or the piece that it carries, came to another cell or left the grid. */
  onpoint?: (cell: number | null) => void;
  /** A piece is being dragged. */
  oncarry?: (piece: string) => void;
  /** A piece was released over a cell. It goes back, unless a hop or the scene moves it. */
  ondrop?: (piece: string, cell: number) => void;
  /** The board was panned, zoomed or resized. */
  onviewchange?: () => void;
}
