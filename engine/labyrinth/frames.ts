// The steps that are still to be done. They are plain, so a game can be saved in the middle of any prompt.
import type { DeedName } from './actions';
import type { CardKind } from './content/cards';

/** In place of a seat: all of them take the same card. */
export const EVERY_TEAM = -2;

export type Frame = Readonly<
  // The set-up. A `chooser` is a seat, or NOBODY for chance.
  | { kind: 'first'; of: 'choosing' | 'hiding' | 'playing'; level: number }
  | { kind: 'secret-pair'; seat: number }
  | { kind: 'settle-pair'; seat: number; nth: number }
  | { kind: 'open-pair'; chooser: number }
  | { kind: 'split-pair' }
  | { kind: 'recruit'; of: CardKind; chooser: number; team: number }
  | { kind: 'line-up'; seat: number; nth: number }
  | { kind: 'hiding-place'; seat: number }
  | { kind: 'hide'; seat: number; place: number }
  | { kind: 'show-lines' }

  // The turn. `source` is the object that a deed is done with, or NONE.
  | { kind: 'begin-turn'; seat: number }
  | { kind: 'action-card' }
  | { kind: 'act' }
  | { kind: 'aim'; deed: DeedName; token: number; source: number }
  | { kind: 'aftermath' }
  | { kind: 'end-turn' }
  | {
      kind: 'move';
      token: number;
      /** The cell on which it began. */
      from: number;
      steps: number;
      left: number;
      /** An object lends it flight for this move. */
      winged: boolean;
      /** The tokens that it has taken or dropped on this square, each of which it handles only once. */
      handled: readonly number[];
    }
  | { kind: 'draw-room'; place: number }
  | { kind: 'orient'; place: number; room: number }
  | { kind: 'place-tokens'; place: number }
  | { kind: 'draw-scroll'; token: number }
  | { kind: 'dodge'; token: number }

  // A combat, whose fighters and cards are in the state.
  | { kind: 'rally' }
  | { kind: 'ally'; seat: number }
  | { kind: 'volunteer'; token: number; side: number }
  | { kind: 'confuse'; side: number }
  | { kind: 'combat-card' }
>;

export type FrameOf<Kind extends Frame['kind']> = Extract<Frame, { kind: Kind }>;
