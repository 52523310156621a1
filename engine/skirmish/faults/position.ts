// Whether the objective, the board and the characters fit the rules and each other. No fault names the runner.
import { allDiffer } from '../../core/toolkit/shape';
import { isBeaten } from '../attacks/defeat';
import { effectsIn } from '../content/vocabulary';
import type { Frame } from '../frames';
import { isBarred, isDoor } from '../map/terrain';
import { idOf, nameOf, pieceAt, sideOf, undefeatedOn } from '../rules/pieces';
import { defenderOf, groundOf, isPause, type Play } from '../rules/play';
import { gateAt, isEnemyEntry } from '../rules/terrain';
import { type Gate, NONE, type Piece } from '../state';
import { SEATS, type Table } from '../table';

export function* objectiveFaults(play: Play): Iterable<string> {
  const { table, state } = play;
  const { deployment } = table;
  const isAhead = (kind: Frame['kind']): boolean => state.stack.some((frame) => frame.kind === kind);
  const isSettled = (kind: Frame['kind'], where: Table['deployment']): boolean =>
    deployment === where && !isAhead('roles') && !isAhead(kind);
  const isRightGate = ({ cell, kind, side }: Gate): boolean =>
    table.board.terrain[cell] === 'wall' &&
    (kind === 'entry'
      ? deployment === 'entry-point'
      : deployment === 'long-ways' && side === defenderOf(state));

  if ((state.attacker === NONE) !== isAhead('roles')) return yield 'it does not say who attacks.';
  if ((state.stronghold !== NONE) !== isSettled('stronghold', 'center'))
    yield 'the Stronghold does not fit the objective.';
  if ((state.end !== NONE) !== isSettled('end', 'long-ways')) yield 'the zones do not fit the objective.';
  if (
    (state.runner !== NONE) !== isSettled('runner', 'long-ways') ||
    (state.runner !== NONE && sideOf(play, state.runner) !== state.attacker) ||
    state.pieces.some(({ fate, index }) => fate === 'escaped' && index !== state.runner)
  )
    yield 'the runner does not fit the objective.';
  if (!state.gates.every(isRightGate) || !allDiffer(state.gates.map(({ cell }) => cell)))
    yield 'an entry point or an exit is out of place.';
  const treasures = state.finds.filter((find) => find === 'treasure').length;
  if (treasures > 1 || (state.finds.length > 0 && state.finds.every((find) => find === 'junk')))
    yield 'there is not exactly one treasure.';
}

export function* boardFaults(play: Play): Iterable<string> {
  const { table, state } = play;
  if (state.changes.some(({ cell }, nth) => nth > 0 && cell <= state.changes[nth - 1].cell))
    return yield 'the changes to the board are out of order.';
  const { terrain } = groundOf(play);
  const isDoorway = (cell: number): boolean => isDoor(table.board.terrain[cell]) || !!gateAt(state, cell);
  for (const { cell } of [...state.changes, ...state.dents])
    if (isDoor(terrain[cell]) ? !isDoorway(cell) : state.dents.some((dent) => dent.cell === cell))
      yield `there can be no door on ${nameOf(play, cell)}.`;
  for (const { cell } of state.abysses)
    if (isBarred(terrain[cell])) yield `there can be no abyss on ${nameOf(play, cell)}.`;
  if (!allDiffer(state.abysses.map(({ owner }) => owner))) yield 'a character has two abysses.';
}

/** An author's ability may have raised the most that a character holds, for a while. */
function mayRaiseMana({ episode: { skills, traits, weapons, enchantments } }: Table): boolean {
  return [...skills, ...traits, ...weapons, ...enchantments].some((row) =>
    effectsIn(row).some((effect) => effect.type === 'modify' && effect.stat === 'mana'),
  );
}

function squareFault(play: Play, { index, at, fate }: Piece): string | null {
  const { state } = play;
  if (at === NONE) return null;
  const isMoving = (piece: number): boolean =>
    state.stack.some((frame) => 'move' in frame && frame.move.piece === piece);
  const isFalling = state.stack.some((frame) => frame.kind === 'fall' && frame.piece === index);
  if (fate !== null && !isFalling) return `has left the game, but is on ${nameOf(play, at)}`;
  if (isBarred(groundOf(play).terrain[at]) || isEnemyEntry(state, sideOf(play, index), at))
    return `cannot stand on ${nameOf(play, at)}`;
  const other = pieceAt(state, at, index);
  return other && !isMoving(index) && !isMoving(other.index) ? `shares ${nameOf(play, at)}` : null;
}

function conditionFault(play: Play, { index, mana, warpedBy, queued, slain }: Piece): string | null {
  const { table, state } = play;
  if (mana > table.members[index].stats.mana && !mayRaiseMana(table)) return 'holds too much Mana';
  if (warpedBy === index || (queued > 0 && warpedBy === NONE))
    return 'is under a Pain Warp that makes no sense';
  const isUnnoticed = state.outcome === null && isPause(state) && (slain || isBeaten(play, index));
  return isUnnoticed ? 'should have been defeated' : null;
}

export function* pieceFaults(play: Play): Iterable<string> {
  const { state } = play;
  for (const piece of state.pieces) {
    const fault = squareFault(play, piece) ?? conditionFault(play, piece);
    if (fault) yield `${idOf(play, piece.index)} ${fault}.`;
  }
  const isRouted = SEATS.some((_, side) => undefeatedOn(play, side).length === 0);
  if (isRouted && state.outcome === null && isPause(state))
    yield 'a side has nobody left, but the game goes on.';
}
