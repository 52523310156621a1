// Tokens as the shared board draws them.
import type { Card } from '../../../../engine/labyrinth/content/cards';
import { conditionOf } from '../../../../engine/labyrinth/queries/roster';
import type { Play } from '../../../../engine/labyrinth/rules/play';
import { isCarried, isWounded, loadOf, onBoard } from '../../../../engine/labyrinth/rules/tokens';
import { extraPointsOf } from '../../../../engine/labyrinth/rules/turn';
import { type Token, WAITING } from '../../../../engine/labyrinth/state';
import type { Table } from '../../../../engine/labyrinth/table';
import type { Piece } from '../../../board/scene';
import { emblemOf, LIVERIES, type Livery, liveryOf, STAT_EMBLEMS, TRAIT_EMBLEMS } from '../looks';

export type Look = Omit<Piece, 'id' | 'cell'>;

/** A card to show, in the colours of its token. */
export interface Inspected {
  card: Card;
  livery: Livery;
}

/** The squares of a face-down room on which its tokens are shown, round its number. */
const HIDING_SQUARES = [6, 8, 16, 18, 2, 10, 14, 0, 4, 20, 24, 1, 3, 5, 9, 15, 19, 21, 23, 7, 11, 13, 17, 22];

export const RESTING_EMBLEM = 'night-sleep';

/** A face-down token has its seat's own colour, which does not tell an object from a character. */
export function liveryOfToken({ seats, cards }: Table, { owner, card, id }: Token): Livery {
  return liveryOf(seats[owner], id ? cards[card].kind : 'character');
}

/** Without a card, a token's back. */
export function lookOf(card: Pick<Card, 'kind' | 'content'> | undefined, livery: Livery): Look {
  const { colour, bright, outline } = LIVERIES[livery];
  const isObject = card?.kind === 'object';
  return {
    shape: isObject ? 'square' : 'round',
    size: isObject || !card ? 'small' : 'normal',
    colour,
    rim: bright,
    sign: outline,
    emblem: card ? emblemOf(card) : STAT_EMBLEMS.faceDown,
  };
}

function badgeOf(play: Play, token: Token): string | undefined {
  if (isWounded(token)) return STAT_EMBLEMS.wounded;
  if (conditionOf(play, token) === 'resting') return RESTING_EMBLEM;
  if (extraPointsOf(play.state, token) === 0) return undefined;
  return token.owner === play.state.turn.seat ? TRAIT_EMBLEMS.haste : TRAIT_EMBLEMS.charm;
}

function lookOfToken({ table }: Play, token: Token): Look {
  const card = table.cards[token.card];
  const pose = isWounded(token) ? 'fallen' : card && !token.id ? 'veiled' : undefined;
  return { ...lookOf(card, liveryOfToken(table, token)), pose };
}

/** Where a token is drawn: on its square, or on the back of the room that it lies in. */
export function cellOfToken({ table, state }: Play, token: Token): number | undefined {
  if (onBoard(token)) return token.at;
  if (token.at !== WAITING || state.rooms[token.place]) return undefined;
  const nth = state.tokens.filter(({ place, index }) => place === token.place && index < token.index).length;
  return table.board.places[token.place].cells[HIDING_SQUARES[nth % HIDING_SQUARES.length]];
}

/** Each goes by its token's index, which stays the same when it is turned face up. */
export function piecesOf(play: Play): { token: Token; piece: Piece }[] {
  return play.state.tokens.flatMap((token) => {
    const cell = cellOfToken(play, token);
    if (cell === undefined || (isCarried(token) && onBoard(play.state.tokens[token.holder]))) return [];
    const load = loadOf(play.state, token).map((held) => lookOfToken(play, held));
    return {
      token,
      piece: {
        id: String(token.index),
        cell,
        ...lookOfToken(play, token),
        load,
        badge: badgeOf(play, token),
      },
    };
  });
}
