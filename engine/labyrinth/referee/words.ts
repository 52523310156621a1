// Reads the words of a referee's change. No refusal depends on anything that lies face down.
import { cellNamed, NO_CELL } from '../../core/grid';
import { numberFrom, refuse } from '../../core/toolkit/refereeing';
import { dungeonOf } from '../rules/dungeon';
import { isPause, type Play } from '../rules/play';
import { isCharacter, onBoard } from '../rules/tokens';
import type { Token } from '../state';
import { tokenName } from '../table';

export const isSetUp = ({ state }: Play): boolean => state.turn.number > 0;

export function requirePause(play: Play): void {
  if (!isSetUp(play)) refuse('Finish the set-up first.');
  if (!isPause(play.state))
    refuse(`Finish the ${play.state.combat ? 'combat' : 'action'} that is under way first, or undo it.`);
}

export const nameOf = ({ table }: Play, token: Token): string => tokenName(table, token.id);

/** It may have left the game. */
export function tokenFrom({ state }: Play, id = ''): Token {
  return (
    state.tokens.find((token) => id !== '' && token.id === id) ??
    refuse(`No token “${id}” has been shown. A token is named like blue:thief.`)
  );
}

export function characterFrom(play: Play, id?: string): Token {
  const token = tokenFrom(play, id);
  if (!isCharacter(play, token)) refuse(`${nameOf(play, token)} is not a character.`);
  return onBoard(token) ? token : refuse(`${nameOf(play, token)} has left the game. Move it back first.`);
}

export function cellFrom(play: Play, name = ''): number {
  const { board } = play.table;
  const cell = cellNamed(board.grid, name);
  const { terrain } = dungeonOf(play);
  if (cell === NO_CELL || terrain[cell] === 'void')
    refuse(`${name || 'That'} is not a square of the labyrinth.`);
  return terrain[cell] === 'hidden'
    ? refuse(`${name} is in room ${board.placeAt[cell] + 1}, which is face down.`)
    : cell;
}

export function placeFrom({ state }: Play, word?: string): number {
  return numberFrom(word, 'A room', 1, state.rooms.length) - 1;
}

export function revealedPlaceFrom(play: Play, word?: string): number {
  const place = placeFrom(play, word);
  return play.state.rooms[place] ? place : refuse(`Room ${place + 1} is face down.`);
}
