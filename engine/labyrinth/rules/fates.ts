// Wounds, and the ways in which a token leaves the board.
import type { Cause, Motion } from '../events';
import { NONE } from '../rooms/board';
import { FOOTINGS } from '../rooms/terrain';
import { GONE, type Token } from '../state';
import { dungeonOf } from './dungeon';
import type { Play } from './play';
import { award, escapePoints, scoreKill } from './scoring';
import { changeToken, isCharacter, isObjectWith, loadOf, relocate } from './tokens';
import { isExit } from './walker';

export function returnGrail({ table: { board }, state, events }: Play, grail: Token): void {
  changeToken(state, grail, { at: board.hole, holder: NONE });
  events?.push({ type: 'appeared', token: grail.id, at: board.names[board.hole], how: 'returned' });
}

function remove(play: Play, token: Token, fate: Token['fate']): void {
  if (token.card === play.table.grail) returnGrail(play, token);
  else changeToken(play.state, token, { at: GONE, place: NONE, holder: NONE, fate });
}

/** An object that is used up. */
export function spend(play: Play, user: Token, object: Token): void {
  play.events?.push({ type: 'spent', token: user.id, item: object.id });
  remove(play, object, 'spent');
}

export function destroy(play: Play, object: Token, cause: Cause): void {
  if (object.card !== play.table.grail)
    play.events?.push({ type: 'destroyed', token: object.id, at: play.table.board.names[object.at], cause });
  remove(play, object, 'spent');
}

/** `culprit` is the seat that is credited, or NOBODY. */
export function kill(play: Play, victim: Token, cause: Cause, culprit: number): void {
  const { table, state, events } = play;
  const load = loadOf(state, victim);
  const terrain = dungeonOf(play).terrain[victim.at];
  events?.push({ type: 'died', token: victim.id, at: table.board.names[victim.at], cause });
  remove(play, victim, 'dead');
  state.stirredIn = state.round;
  scoreKill(play, victim, culprit);
  for (const held of load) {
    if (isCharacter(play, held)) kill(play, held, 'carrier', culprit);
    else if (held.card === table.grail) returnGrail(play, held);
    else if (FOOTINGS[terrain] === 'obstacle' && !isObjectWith(play, held, 'rope'))
      destroy(play, held, terrain);
    else changeToken(state, held, { holder: NONE });
  }
}

/** Kills a character, and destroys an object. */
export function annihilate(play: Play, token: Token, cause: Cause, culprit: number): void {
  if (isCharacter(play, token)) kill(play, token, cause, culprit);
  else destroy(play, token, cause);
}

export function wound(play: Play, victim: Token, culprit: number): void {
  const { table, state, events } = play;
  changeToken(state, victim, { woundedOn: state.turn.number });
  events?.push({ type: 'wounded', token: victim.id, at: table.board.names[victim.at] });
  for (const held of loadOf(state, victim)) if (isCharacter(play, held)) kill(play, held, 'carrier', culprit);
}

/** Unless it `actsAtOnce`, it rests for the remainder of the turn. */
export function heal({ table, state, events }: Play, patient: Token, actsAtOnce = false): void {
  changeToken(state, patient, { woundedOn: 0, healedOn: actsAtOnce ? 0 : state.turn.number });
  events?.push({ type: 'healed', token: patient.id, at: table.board.names[patient.at] });
}

function escape(play: Play, token: Token): void {
  const { table, state, events } = play;
  const load = loadOf(state, token);
  const points = escapePoints(play, token, table.board.lineAt[token.at]);
  events?.push({
    type: 'escaped',
    token: token.id,
    at: table.board.names[token.at],
    load: load.map(({ id }) => id),
  });
  award(play, token.owner, points, 'escape', token);
  for (const each of [token, ...load]) remove(play, each, 'escaped');
}

/** Takes a token to a cell with its load. A character that enters an exit escapes. */
export function travel(play: Play, token: Token, cell: number, how: Motion): void {
  const { names } = play.table.board;
  play.events?.push({ type: 'moved', token: token.id, from: names[token.at], to: names[cell], how });
  const moved = relocate(play.state, token, cell);
  if (isCharacter(play, moved) && isExit(play, moved, cell)) escape(play, moved);
}
