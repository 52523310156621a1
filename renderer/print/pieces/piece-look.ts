/** What a token or a standee shows. */
export interface PieceLook {
  /** Dark enough to carry ivory. */
  colour: string;
  emblem?: string;
  /** Tells kinds of piece apart where colour cannot. */
  rim?: 'round' | 'spiked' | 'milled';
  /** Leaves its top free, for a point that shows a facing. */
  isPointed?: boolean;
  /** Small diamonds, for a rank. */
  pips?: number;
  /** One short word at the top. */
  heading?: string;
  /** A large number. */
  figure?: string;
  name?: string;
}
