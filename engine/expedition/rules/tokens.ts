import { type TokenKind, VOCABULARY } from '../../generated/expedition';
import { PLAIN } from '../map/board';
import type { State } from '../state';
import type { Play } from './play';

export const TOKEN_KINDS: readonly TokenKind[] = VOCABULARY.TokenKind;

export function tokenAt(state: State, tile: number): TokenKind | null {
  for (const token of state.tokens) if (token.at === tile) return token.kind;
  return null;
}

export function tilesWith(state: State, kind: TokenKind): number[] {
  const tiles: number[] = [];
  for (const token of state.tokens) if (token.kind === kind) tiles.push(token.at);
  return tiles;
}

export function tokensLeft({ table, state }: Play, kind: TokenKind): number {
  let left = table.rules.supply[kind];
  for (const token of state.tokens) if (token.kind === kind) left--;
  return Math.max(0, left);
}

export function hasRoomForToken({ table, state }: Play, tile: number): boolean {
  return table.board.symbols[tile] === PLAIN && tokenAt(state, tile) === null;
}

/** Replaces whatever token is on the tile. */
export function setToken({ table, state, events }: Play, tile: number, kind: TokenKind | null): void {
  events?.push({ type: 'token', at: table.board.names[tile], token: kind, was: tokenAt(state, tile) });
  const tokens = state.tokens.filter((token) => token.at !== tile);
  if (kind !== null) tokens.push({ at: tile, kind });
  state.tokens = tokens;
}

/** Places a token from the supply, and says whether it could. */
export function placeToken(play: Play, tile: number, kind: TokenKind): boolean {
  if (!hasRoomForToken(play, tile)) return false;
  if (tokensLeft(play, kind) === 0) {
    play.events?.push({ type: 'none-left', of: kind });
    return false;
  }
  setToken(play, tile, kind);
  return true;
}
