// Which squares a character can step to, and what each costs.
import type { Move } from '../frames';
import { spacesFrom } from '../map/geometry';
import { isBarred, isSlow } from '../map/terrain';
import { NONE } from '../state';
import { areEnemies, pieceAt, sideOf } from './pieces';
import { groundOf, type Play } from './play';
import { has } from './stats';
import { isEnemyEntry } from './terrain';

export interface Gait {
  readonly piece: number;
  readonly flies: boolean;
  readonly leaps: boolean;
  readonly bySquares: boolean;
}

export function gaitOf(
  play: Play,
  { piece, leaping, bySquares }: Pick<Move, 'piece' | 'leaping' | 'bySquares'>,
): Gait {
  return {
    piece,
    bySquares,
    flies: has(play, piece, 'flight'),
    leaps: leaping || has(play, piece, 'leaping'),
  };
}

export function moveOf(
  { state }: Play,
  piece: number,
  left: number,
  bySquares = false,
  leaping = false,
): Move {
  const { at } = state.pieces[piece];
  return { piece, left, bySquares, leaping, start: at, at, rest: at, steps: 0, halted: false };
}

/** From off the board, those are the side's entry points. */
export function cellsNextTo(play: Play, piece: number, from: number): readonly number[] {
  if (from !== NONE) return play.table.board.neighbours[from];
  return play.state.gates
    .filter(({ kind, side }) => kind === 'entry' && side === sideOf(play, piece))
    .map(({ cell }) => cell);
}

/** Infinity where it cannot go. */
export function stepCost(
  play: Play,
  { piece, flies, leaps, bySquares }: Gait,
  from: number,
  to: number,
): number {
  const { state, table } = play;
  const ground = groundOf(play);
  if (isBarred(ground.terrain[to]) || isEnemyEntry(state, sideOf(play, piece), to)) return Infinity;
  if (from !== NONE) {
    const isTooHigh = !leaps && ground.levels[to] - ground.levels[from] > table.rules.climb + Number(flies);
    if (isTooHigh || ground.cutsCorner(from, to)) return Infinity;
  }
  if (flies || leaps) return 1;
  if (areEnemies(play, piece, pieceAt(state, to, piece)?.index ?? NONE)) return Infinity;
  return isSlow(ground.terrain[to]) && !bySquares ? table.rules.obstacleCost : 1;
}

/** Whether a move that began on `start` may end on a cell. */
export function mayRest(play: Play, { piece, leaps, flies }: Gait, start: number, cell: number): boolean {
  if (pieceAt(play.state, cell, piece)) return false;
  const { levels } = groundOf(play);
  return (
    !leaps || start === NONE || levels[cell] - levels[start] <= play.table.rules.leapClimb + Number(flies)
  );
}

function leadsToRest(play: Play, gait: Gait, start: number, first: number, allowance: number): boolean {
  const most = new Map([[first, allowance]]);
  const queue = [first];
  for (const from of queue) {
    if (mayRest(play, gait, start, from)) return true;
    for (const to of play.table.board.neighbours[from]) {
      const left = most.get(from)! - stepCost(play, gait, from, to);
      if (left <= (most.get(to) ?? -1)) continue;
      most.set(to, left);
      queue.push(to);
    }
  }
  return false;
}

/** A square on which a move cannot end will do only if it can go on to one where it can. */
function mayStep(play: Play, gait: Gait, move: Move, to: number): boolean {
  const left = move.left - stepCost(play, gait, move.at, to);
  return (
    left >= 0 &&
    (mayRest(play, gait, move.start, to) || (left > 0 && leadsToRest(play, gait, move.start, to, left)))
  );
}

/** The next squares of a move. */
export function stepsOf(play: Play, move: Move): number[] {
  const gait = gaitOf(play, move);
  return cellsNextTo(play, move.piece, move.at).filter((to) => mayStep(play, gait, move, to));
}

export function hasStep(play: Play, move: Move): boolean {
  const gait = gaitOf(play, move);
  return cellsNextTo(play, move.piece, move.at).some((to) => mayStep(play, gait, move, to));
}

export function isFree(play: Play, piece: number, cell: number): boolean {
  const { state } = play;
  return (
    !isBarred(groundOf(play).terrain[cell]) &&
    !pieceAt(state, cell, piece) &&
    !isEnemyEntry(state, sideOf(play, piece), cell)
  );
}

/** The cell itself if it is free. NONE on a full board. */
export function nearestFree(play: Play, piece: number, cell: number): number {
  if (isFree(play, piece, cell)) return cell;
  const spaces = spacesFrom(play.table.board.grid, [cell]);
  const free = play.table.board.floor.filter((each) => isFree(play, piece, each));
  return free.sort((a, b) => spaces[a] - spaces[b])[0] ?? NONE;
}
