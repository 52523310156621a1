// The referee's changes to characters and objects.
import { refuse, type Ruling } from '../../core/toolkit/refereeing';
import { listOf } from '../../core/words';
import { bringIn } from '../deeds/finding';
import { NONE } from '../rooms/board';
import { FOOTINGS, TERRAIN_NAMES } from '../rooms/terrain';
import { bearsObject, drop as letGo, isPortable, keepsLoad, survives, take } from '../rules/carrying';
import { adjacentCells, dungeonOf } from '../rules/dungeon';
import { annihilate, heal as mend, wound as hurt } from '../rules/fates';
import { type Play, trialOf } from '../rules/play';
import {
  changeToken,
  figuresAt,
  hasFreeHand,
  isCarried,
  isCharacter,
  isEmpty,
  isWounded,
  onBoard,
  relocate,
  tokensAt,
} from '../rules/tokens';
import { hasRoomAt, isExit, walkerOf } from '../rules/walker';
import { GONE, NOBODY, type Token } from '../state';
import { NEUTRAL, seatNamed } from '../table';
import { cellFrom, characterFrom, nameOf, tokenFrom } from './words';

function putOn({ state }: Play, token: Token, cell: number): Token {
  return relocate(state, changeToken(state, token, { holder: NONE, fate: null }), cell);
}

/** Why a token cannot stay where a trial has put it, or null. */
function whyNotThere(trial: Play, token: Token): string | null {
  const [name, square] = [nameOf(trial, token), trial.table.board.names[token.at]];
  const terrain = dungeonOf(trial).terrain[token.at];
  const unfit = `${name} cannot stay on ${square} (${TERRAIN_NAMES[terrain]}).`;
  const others = tokensAt(trial.state, token.at).filter(
    (each) => each.index !== token.index && !isCarried(each),
  );
  const crowded = `There is no room for ${name} beside ${listOf(others.map((each) => nameOf(trial, each)))} on ${square}.`;
  if (!isCharacter(trial, token)) {
    if (!bearsObject(trial, token, token.at) || (terrain === 'line' && token.card === trial.table.grail))
      return unfit;
    const isTaken = others.length === 1 && isCharacter(trial, others[0]) && hasFreeHand(trial, others[0]);
    return others.length === 0 || isTaken ? null : crowded;
  }
  if (isExit(trial, token, token.at))
    return `${square} is an exit for ${name}. Take it out, and set the score.`;
  if (terrain === 'hole' || FOOTINGS[terrain] === 'solid' || !survives(trial, token)) return unfit;
  if (!keepsLoad(trial, token))
    return `${name} cannot take its load onto ${square} (${TERRAIN_NAMES[terrain]}).`;
  return hasRoomAt(trial, walkerOf(trial, token), token.at) ? null : crowded;
}

function requireRoom(trial: Play, token: Token): void {
  const reason = whyNotThere(trial, token);
  if (reason) refuse(reason);
}

function takeOut(play: Play, token: Token): Ruling {
  const name = nameOf(play, token);
  if (token.at === GONE) refuse(`${name} has left the game already.`);
  if (token.card === play.table.grail) refuse(`${name} never leaves the game.`);
  return [`takes ${name} out of the game`, () => annihilate(play, token, 'referee', NOBODY)];
}

function shift(play: Play, token: Token, cell: number): void {
  const { names } = play.table.board;
  if (isCarried(token)) letGo(play, token);
  play.events?.push(
    onBoard(token)
      ? { type: 'moved', token: token.id, from: names[token.at], to: names[cell], how: 'referee' }
      : { type: 'appeared', token: token.id, at: names[cell], how: 'referee' },
  );
  putOn(play, token, cell);
}

export function move(play: Play, [id, square]: string[]): Ruling {
  const token = tokenFrom(play, id);
  if (square === 'out') return takeOut(play, token);
  const [cell, trial] = [cellFrom(play, square), trialOf(play)];
  if (cell === token.at) refuse(`${nameOf(play, token)} is there already.`);
  requireRoom(trial, putOn(trial, token, cell));
  return [`moves ${nameOf(play, token)} to ${square}`, () => shift(play, token, cell)];
}

export function add(play: Play, [id = '', square]: string[]): Ruling {
  const { table } = play;
  const [colour, cardId = ''] = id.split(':');
  const owner = seatNamed(table, colour);
  if (owner === NOBODY && colour !== NEUTRAL) {
    const owners = listOf([...table.seats.map((seat) => seat.id), NEUTRAL], 'or');
    refuse(`Name a token like ${table.seats[0].id}:${table.cards[0].id}, with ${owners} before the colon.`);
  }
  const card =
    table.cards.find((each) => each.id === cardId) ?? refuse(`There is no card “${cardId}” in this game.`);
  if (card.index === table.grail) refuse(`There is only one ${card.name}.`);
  const [cell, trial] = [cellFrom(play, square), trialOf(play)];
  const added = bringIn(trial, card.index, owner, cell, 'referee');
  requireRoom(trial, added);
  return [
    `puts ${nameOf(play, added)} on ${square}`,
    () => bringIn(play, card.index, owner, cell, 'referee'),
  ];
}

export function give(play: Play, [carrierId, itemId]: string[]): Ruling {
  const [carrier, item] = [characterFrom(play, carrierId), tokenFrom(play, itemId)];
  const [name, itemName] = [nameOf(play, carrier), nameOf(play, item)];
  if (item.holder === carrier.index) refuse(`${name} holds ${itemName} already.`);
  if (isCarried(carrier) || !hasFreeHand(play, carrier)) refuse(`${name} has no free hand.`);
  if (!isPortable(play, carrier, item))
    refuse('Only an unwounded character carries another, and only a wounded friend.');
  const handOver = (on: Play): void => {
    if (!onBoard(item)) shift(on, item, carrier.at);
    take(on, carrier, on.state.tokens[item.index]);
  };
  const trial = trialOf(play);
  handOver(trial);
  if (!keepsLoad(trial, carrier)) refuse(`${name} cannot hold ${itemName} where it is.`);
  return [`gives ${itemName} to ${name}`, () => handOver(play)];
}

/** Beside its carrier, who would pick it up again from its own square. */
export function drop(play: Play, [id]: string[]): Ruling {
  const token = tokenFrom(play, id);
  if (!isCarried(token)) refuse(`Nobody carries ${nameOf(play, token)}.`);
  const fits = (cell: number): boolean => {
    const trial = trialOf(play);
    return isEmpty(play.state, cell) && whyNotThere(trial, putOn(trial, token, cell)) === null;
  };
  const cell =
    adjacentCells(play, token.at).find(fits) ??
    refuse(`No square beside its carrier can take ${nameOf(play, token)}. Move it to another.`);
  return [
    `lays ${nameOf(play, token)} down on ${play.table.board.names[cell]}`,
    () => shift(play, token, cell),
  ];
}

export function wound(play: Play, [id]: string[]): Ruling {
  const token = characterFrom(play, id);
  const name = nameOf(play, token);
  if (isWounded(token)) refuse(`${name} is wounded already.`);
  if (token.owner === NOBODY) refuse(`${name} is neutral, and dies rather than be wounded.`);
  return [`wounds ${name}`, () => hurt(play, token, NOBODY)];
}

export function heal(play: Play, [id]: string[]): Ruling {
  const token = characterFrom(play, id);
  const name = nameOf(play, token);
  if (!isWounded(token)) refuse(`${name} is not wounded.`);
  if (!figuresAt(play, token.at).every(isWounded)) refuse(`${name} needs a square of its own to get up on.`);
  return [`heals ${name}`, () => mend(play, token, true)];
}
