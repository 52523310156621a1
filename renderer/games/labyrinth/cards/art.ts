import type { CardKind } from '../../../../engine/labyrinth/content/cards';

/** The height of the picture at the top of a card, in em. It makes room for more than two traits. */
export const ART_HEIGHTS = { usual: 12, crowded: 8 };

/** The width of that picture, inside the card's frame. */
export const ART_WIDTH = 18.8;

/** The frames of cards that belong to no seat. */
export const KIND_COLOURS: Record<CardKind, string> = { character: '#5b4a78', object: '#80602f' };
