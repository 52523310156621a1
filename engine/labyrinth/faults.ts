// The invariants of a state. The tests hold every position to them, and a save is refused if it breaks one.
import { firstFaults, misshapen } from '../core/toolkit/shape';
import { flowFaults } from './faults/flow';
import { misshapenFields } from './faults/state-shape';
import { handFaults, roomFaults, tokenFaults } from './faults/stock';
import { FOOTINGS } from './rooms/terrain';
import { bearsObject, isSupported } from './rules/carrying';
import { dungeonOf } from './rules/dungeon';
import { distinct, isPause, type Play, topFrame } from './rules/play';
import { isCarried, isCharacter, isWounded, loadOf, onBoard, tokensAt } from './rules/tokens';
import { isExit } from './rules/walker';
import type { Token } from './state';

function* carryingFaults(play: Play): Iterable<string> {
  const { tokens } = play.state;
  for (const token of tokens.filter(isCarried)) {
    const holder = tokens[token.holder];
    if (!onBoard(token) || holder.at !== token.at || isCarried(holder) || !isCharacter(play, holder))
      yield `${token.id} is not with its carrier.`;
    if (isCharacter(play, token) && (!isWounded(token) || isWounded(holder) || holder.owner !== token.owner))
      yield `${holder.id} cannot carry ${token.id}.`;
  }
}

/** The terrain has its say only after an action, so until then a token may be unsupported. */
function mayStay(play: Play, token: Token): boolean {
  const footing = FOOTINGS[dungeonOf(play).terrain[token.at]];
  if (footing === 'obstacle' && !isPause(play.state)) return true;
  if (!isCharacter(play, token)) return bearsObject(play, token, token.at);
  const isOnHole = token.at === play.table.board.hole;
  return footing !== 'solid' && !isOnHole && !isExit(play, token, token.at) && isSupported(play, token);
}

function* squareFaults(play: Play, cell: number): Iterable<string> {
  const { table, state } = play;
  const name = table.board.names[cell];
  if (FOOTINGS[dungeonOf(play).terrain[cell]] === 'none') return yield `nothing can lie on ${name}.`;
  const frame = topFrame(state);
  if (frame?.kind === 'move' && state.tokens[frame.token].at === cell) return;

  const loose = tokensAt(state, cell).filter((token) => !isCarried(token));
  const figures = loose.filter((token) => isCharacter(play, token));
  if (figures.filter((figure) => !isWounded(figure)).length > 1) yield `unwounded characters share ${name}.`;
  if (figures.some(({ owner }) => owner !== figures[0].owner)) yield `enemies share ${name}.`;
  // Several objects may be what a Paladin has left behind.
  const laden = figures.filter((figure) => loadOf(state, figure).length > 0).length;
  if (figures.length > 0 && loose.length + laden > 2) yield `there are too many tokens on ${name}.`;
  for (const token of loose)
    if (!mayStay(play, token)) yield `${token.id || 'a token'} cannot stay on ${name}.`;
}

/** What breaks the limits on carrying and on squares. */
export function positionFaults(play: Play): string[] {
  const cells = distinct(play.state.tokens.filter(onBoard).map(({ at }) => at));
  return [...carryingFaults(play), ...cells.flatMap((cell) => [...squareFaults(play, cell)])];
}

export function faultsOf(play: Play): string[] {
  return firstFaults([
    () => misshapenFields(play.table, play.state).map(misshapen),
    () => [...tokenFaults(play), ...handFaults(play), ...roomFaults(play)],
    () => positionFaults(play),
    () => [...flowFaults(play)],
  ]);
}
