// What follows every action: illusions end, bridges break, the terrain takes its toll, and the score is judged.
import { BRIDGE_LOAD, FOOTINGS } from '../rooms/terrain';
import type { Mark, Token } from '../state';
import { bearsObject, forfeitedLoad, gatherAt, hangsOnRope, isSupported } from './carrying';
import { dungeonOf } from './dungeon';
import { annihilate, destroy, kill, returnGrail } from './fates';
import type { Play, Procedure } from './play';
import { addMark, allMarks, removeMark, squareOf } from './rooms';
import { award, GRAIL_POINTS, isTargetReached, judgePentacles } from './scoring';
import { isInAntiMagicZone } from './sight';
import { cardOf, isCarried, isCharacter, isFigure, onBoard } from './tokens';

export function dispel(
  play: Play,
  place: number,
  cell: number,
  mark: Extract<Mark, { maker: number }>,
): void {
  removeMark(play.state, place, mark);
  play.events?.push({ type: 'illusion', kind: mark.kind, at: play.table.board.names[cell], stands: false });
}

function cancelIllusions(play: Play): void {
  for (const { place, cell, mark } of allMarks(play)) {
    if (!('maker' in mark)) continue;
    const maker = play.state.tokens[mark.maker];
    const isSubmerged = !dungeonOf(play).makers.has(cell);
    if (maker.fate === 'dead' || maker.at === cell || isSubmerged || isInAntiMagicZone(play, cell))
      dispel(play, place, cell, mark);
  }
}

function breakBridges(play: Play): void {
  const { terrain } = dungeonOf(play);
  for (const token of play.state.tokens) {
    if (!onBoard(token) || FOOTINGS[terrain[token.at]] !== 'bridge' || !isFigure(play, token)) continue;
    if (cardOf(play, token).strength <= BRIDGE_LOAD || hangsOnRope(play, token)) continue;
    if (dungeonOf(play).terrain[token.at] !== terrain[token.at]) continue;
    addMark(play, token.at, { kind: 'broken-bridge', square: squareOf(play, token.at) });
    play.events?.push({ type: 'bridge-broke', at: play.table.board.names[token.at] });
  }
}

function applyObstacle(play: Play, token: Token, culprit: number): void {
  const terrain = dungeonOf(play).terrain[token.at];
  if (!isCharacter(play, token)) {
    if (!bearsObject(play, token, token.at)) destroy(play, token, terrain);
  } else if (!isSupported(play, token)) kill(play, token, terrain, culprit);
  else for (const held of forfeitedLoad(play, token)) annihilate(play, held, terrain, culprit);
}

function applyTerrain(play: Play, culprit: number): void {
  const { terrain } = dungeonOf(play);
  for (let index = 0; index < play.state.tokens.length; index++) {
    const token = play.state.tokens[index];
    if (onBoard(token) && !isCarried(token) && FOOTINGS[terrain[token.at]] === 'obstacle')
      applyObstacle(play, token, culprit);
  }
}

function gatherAll(play: Play): void {
  const taken = new Set<number>();
  for (const token of play.state.tokens) {
    if (!onBoard(token) || isCarried(token)) continue;
    if (taken.has(token.at)) gatherAt(play, token.at);
    taken.add(token.at);
  }
}

function bringGrailHome(play: Play): void {
  const { table, state } = play;
  const grail = state.tokens.find((token) => token.card === table.grail && isCarried(token));
  if (!grail || dungeonOf(play).terrain[grail.at] !== 'line') return;
  const carrier = state.tokens[grail.holder];
  if (table.board.lineAt[grail.at] === carrier.owner)
    award(play, carrier.owner, GRAIL_POINTS.own, 'grail', carrier);
  returnGrail(play, grail);
}

/** `culprit` is the seat that is credited with any death, or NOBODY. */
export function settle(play: Play, culprit: number): void {
  const { state } = play;
  // Tokens and rooms are replaced when they change, so the same lists mean that nothing did.
  for (let tokens, rooms; tokens !== state.tokens || rooms !== state.rooms;) {
    ({ tokens, rooms } = state);
    cancelIllusions(play);
    breakBridges(play);
    applyTerrain(play, culprit);
    gatherAll(play);
    bringGrailHome(play);
  }
  judgePentacles(play);
  state.decisive ||= isTargetReached(play);
  if (state.turn.extras.length > 0)
    state.turn = {
      ...state.turn,
      extras: state.turn.extras.filter(({ token }) => onBoard(state.tokens[token])),
    };
}

export const aftermath: Procedure<'aftermath'> = {
  proceed: (play) => settle(play, play.state.turn.seat),
};
