// Every length in printing is in points, measured from the top left corner.

export const INCH = 72;
export const MILLIMETRE = INCH / 25.4;

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  x: number;
  y: number;
}

export const PAPERS = {
  a4: { width: 210 * MILLIMETRE, height: 297 * MILLIMETRE },
  letter: { width: 8.5 * INCH, height: 11 * INCH },
} satisfies Record<string, Size>;

export const POKER: Size = { width: 2.5 * INCH, height: 3.5 * INCH };
export const TAROT: Size = { width: 2.75 * INCH, height: 4.75 * INCH };
export const TOKEN: Size = { width: INCH, height: INCH };

/** The sides that a square of a map can be printed at, where the players choose. */
export const SQUARE_SIDES = { '1in': INCH, '2in': 2 * INCH, '5cm': 50 * MILLIMETRE };
export type SquareSize = keyof typeof SQUARE_SIDES;

export const BLEED = INCH / 8;
/** Home printers leave about this much bare. */
export const MARGIN = INCH / 4;

export function turned({ width, height }: Size): Size {
  return { width: height, height: width };
}
