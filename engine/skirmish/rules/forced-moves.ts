// Fleeing, and being knocked back.
import { columnOf, NO_CELL, rowOf } from '../../core/grid';
import { type ActionOf, LEAVE, to as stepTo } from '../actions';
import type { FrameOf, Move } from '../frames';
import { cellToward, type Offset, offsetOf, spacesFrom, WAYS } from '../map/geometry';
import { NONE } from '../state';
import { zoneOf } from './deploying';
import { advance, endMove, entering, fallOf, isUnderWay, relocate } from './moving';
import { isStanding, pieceAt, sendToReserves, sideOf } from './pieces';
import { groundOf, type Play, type Question, schedule } from './play';
import { gaitOf, stepCost } from './steps';

type Way = ActionOf<'to' | 'leave'>;

function waysAsActions(play: Play, from: number, ways: readonly Offset[]): Way[] {
  const cells = new Set(ways.map((way) => cellToward(play.table.board.grid, from, way)));
  return [...cells].map((cell) => (cell === NO_CELL ? LEAVE : stepTo(cell)));
}

/** How well each way serves a fleeing piece. Only those above 0 will do. */
function fleeingMerit(play: Play, { piece, at }: Move): (way: Offset) => number {
  const { state, table } = play;
  const { grid, isOpen } = table.board;
  const source = state.pieces[state.pieces[piece].dread];
  if (isStanding(source) && source.at !== at) {
    const [across, down] = offsetOf(grid, source.at, at);
    const spaces = Math.max(Math.abs(across), Math.abs(down));
    return ([east, south]) =>
      Math.max(Math.abs(across + east), Math.abs(down + south)) > spaces
        ? (across * east + down * south) / Math.hypot(east, south)
        : 0;
  }
  if (isOpen) {
    const toEdge = (x: number, y: number): number => Math.min(x, y, grid.width - 1 - x, grid.height - 1 - y);
    const [x, y] = [columnOf(grid, at), rowOf(grid, at)];
    return ([east, south]) => (toEdge(x, y) - toEdge(x + east, y + south)) / Math.hypot(east, south);
  }
  const toZone = spacesFrom(grid, zoneOf(play, sideOf(play, piece)));
  return (way) => (toZone[at] - toZone[cellToward(grid, at, way)]) / Math.hypot(...way);
}

function fleeingWays(play: Play, move: Move): Way[] {
  if (move.left < 1 || !isUnderWay(play, move)) return [];
  const { grid, isOpen } = play.table.board;
  const [gait, meritOf] = [gaitOf(play, move), fleeingMerit(play, move)];
  const open = WAYS.filter((way) => {
    const to = cellToward(grid, move.at, way);
    return (to === NO_CELL ? isOpen : stepCost(play, gait, move.at, to) <= move.left) && meritOf(way) > 0;
  });
  const best = Math.max(...open.map(meritOf));
  return waysAsActions(
    play,
    move.at,
    open.filter((way) => meritOf(way) === best),
  );
}

function fleeBy(play: Play, { move }: FrameOf<'flee'>, way: Way | undefined): void {
  if (!way) return endMove(play, move);
  if (way.type !== 'to') return sendToReserves(play, move.piece, 'flee');
  const [frames, onward] = advance(play, move, way.cell, 'flee');
  schedule(play, ...frames, { kind: 'flee', move: onward });
}

export const flee: Question<'flee', Way> = {
  asks: (play, { move }) => (fleeingWays(play, move).length > 1 ? sideOf(play, move.piece) : null),
  options: (play, { move }) => fleeingWays(play, move),
  answer: fleeBy,
  proceed: (play, frame) => fleeBy(play, frame, fleeingWays(play, frame.move)[0]),
};

/** Straight away where there is such a way. Otherwise the diagonal, or either way beside it. */
function pushingWays({ state, table }: Play, { piece, way, from }: FrameOf<'push'>): Offset[] {
  if (!isStanding(state.pieces[piece])) return [];
  if (way !== NONE) return [WAYS[way]];
  const [across, down] = offsetOf(table.board.grid, from, state.pieces[piece].at).map(Math.sign);
  if (across === 0 && down === 0) return [...WAYS];
  return WAYS.filter(([east, south]) => (east === 0 || east === across) && (south === 0 || south === down));
}

function pushBy(play: Play, frame: FrameOf<'push'>, way: Offset | undefined): void {
  if (!way) return;
  const { state, table } = play;
  const { piece, use, left } = frame;
  const from = state.pieces[piece].at;
  const to = cellToward(table.board.grid, from, way);
  if (to === NO_CELL && table.board.isOpen) return sendToReserves(play, piece, 'push');
  const gait = gaitOf(play, { piece, leaping: false, bySquares: true });
  const { levels } = groundOf(play);
  const isBlocked =
    to === NO_CELL ||
    stepCost(play, gait, from, to) > 1 ||
    pieceAt(state, to) ||
    (gait.leaps && levels[to] - levels[from] > table.rules.leapClimb);
  if (isBlocked)
    return schedule(play, {
      kind: 'bare-hit',
      piece,
      cause: 'knockback',
      pow: table.rules.knockbackPow,
      use,
    });
  relocate(play, piece, to, 'push');
  const onward = left > 1 ? [{ ...frame, way: WAYS.indexOf(way), left: left - 1 }] : [];
  schedule(play, ...entering(play, piece, from, fallOf(play, piece, from, to)), ...onward);
}

export const push: Question<'push', Way> = {
  asks: (play, frame) => (pushingWays(play, frame).length > 1 ? sideOf(play, frame.by) : null),
  options: (play, frame) => waysAsActions(play, play.state.pieces[frame.piece].at, pushingWays(play, frame)),
  answer(play, frame, action) {
    const [from, to] = [play.state.pieces[frame.piece].at, action.type === 'to' ? action.cell : NO_CELL];
    pushBy(
      play,
      frame,
      pushingWays(play, frame).find((way) => cellToward(play.table.board.grid, from, way) === to),
    );
  },
  proceed: (play, frame) => pushBy(play, frame, pushingWays(play, frame)[0]),
};
