// What each design draws. A face holds nothing else, so that a piece is printed again only when it looks different.
import type { Tier, TokenKind } from '../../../generated/expedition';
import type { Face } from '../../../print/components';
import { INCH, POKER, type Size, TAROT, TOKEN } from '../../../print/sizes';
import type { Card, DeckId } from '../../content/decks';
import type { UnitCard } from '../../content/unit-cards';
import type { Track } from './tracks';

/** What gives a unit its colour, emblem and shape. */
export interface Likeness extends Pick<UnitCard, 'kind' | 'colour' | 'emblem'> {
  /** Tells apart champions who have no look of their own. */
  place?: number;
}

export type Token =
  | { type: 'map'; kind: TokenKind }
  | { type: 'unit'; likeness: Likeness; name: string }
  | { type: 'minion'; likeness: Likeness; number: number }
  | { type: 'coin'; resource: 'gold' | 'experience'; value: number }
  | { type: 'used'; likeness: Likeness; power: Pick<UnitCard['powers'][number], 'kind' | 'emblem' | 'name'> }
  | { type: 'boon'; label: string; amount: number }
  | { type: 'round' | 'stunned' | 'explored' };

/** An imprint is the small line at the foot of a card that says where it belongs. */
export interface Faces {
  'unit-front': { card: Omit<UnitCard, 'id'>; place?: number; tracks: Track[]; imprint: string };
  'champion-back': {
    card: Pick<UnitCard, 'name' | 'powers'>;
    likeness: Likeness;
    tracks: Track[];
    imprint: string;
  };
  'unit-back': { likeness: Likeness; tracks: Track[]; imprint: string };
  'deck-card': { deck: DeckId; card: Omit<Card, 'id'>; episode: string; imprint: string };
  'deck-back': { deck: DeckId; imprint: string };
  token: Token;
  pointer: { resource: Track['resource']; minion?: number };
  standee: { likeness: Likeness; name: string; episode: string; art?: string };
}

/** A standee is a strip of foot, side, side and foot. The feet overlap under it. */
export const STANDEE = { width: INCH, side: 1.5 * INCH, foot: 0.625 * INCH };

/** How a tier shows where colour cannot. */
export const TIER_PIPS: Record<Tier, number> = { easy: 1, medium: 2, hard: 3 };

const SIZES: Record<keyof Faces, Size> = {
  'unit-front': TAROT,
  'champion-back': TAROT,
  'unit-back': TAROT,
  'deck-card': POKER,
  'deck-back': POKER,
  token: TOKEN,
  pointer: TOKEN,
  standee: { width: STANDEE.width, height: 2 * (STANDEE.side + STANDEE.foot) },
};

export function face<Design extends keyof Faces>(
  design: Design,
  content: Faces[Design],
): Face<Faces[Design]> {
  return { design, content, ...SIZES[design] };
}
