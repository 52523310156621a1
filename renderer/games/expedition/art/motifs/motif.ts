import { faded, oval } from '../../../../board/art/brush';
import { chanceAt, type Chance } from '../../../../board/art/noise';
import { INK } from '../ink';

/** A motif is drawn about (0, 0) and roughly within this radius, lit from the left. */
export const MOTIF_RADIUS = 20;
const VARIANTS = 12;

/** One pass of the brush, or of the pen if it has a width. */
export interface Mark {
  path: Path2D;
  colour: string;
  pen?: number;
  /** Left out when the motif is tiny. */
  fine?: boolean;
}

export type Motif = Mark[];

function pathOf(shape: Path2D | string): Path2D {
  return typeof shape === 'string' ? new Path2D(shape) : shape;
}

export function wash(shape: Path2D | string, colour: string): Mark {
  return { path: pathOf(shape), colour };
}

export function line(shape: Path2D | string, pen = 1.7, colour = faded(INK, 0.9)): Mark {
  return { path: pathOf(shape), colour, pen, fine: true };
}

export function groundShadow(y: number, reach: number): Mark {
  return { path: oval(4, y, reach, reach * 0.3), colour: faded(INK, 0.2), fine: true };
}

/** A dozen versions of a motif in turns of some colours, drawn when they are first needed. */
export function variants(
  draw: (chance: Chance, colour: string) => Motif,
  ...colours: string[]
): () => Motif[] {
  let drawn: Motif[] | undefined;
  return () =>
    (drawn ??= Array.from({ length: VARIANTS }, (_, index) =>
      draw(chanceAt(7, index), colours[index % colours.length]),
    ));
}
