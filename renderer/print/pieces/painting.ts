import type { Context } from '../../board/art/brush';
import type { Ink } from '../../board/art/pen';

/** A face that a painter of the board draws, in board units. */
export interface Painting {
  /** How many board units the face is wide. */
  width: number;
  paint(context: Context, ink: Ink): void;
}
