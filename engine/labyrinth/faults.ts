// The invariants of a state. The tests hold every position to them, and a save is refused if it breaks one.
import { firstFaults, misshapen } from '../core/shape';
import { flowFaults } from './faults/flow';
import { misshapenFields } from './faults/state-shape';
import { handFaults, roomFaults, tokenFaults } from './faults/stock';
import { FOOTINGS } from './rooms/terrain';
import { bearsObject, isSupported } from './rules/carrying';
import { dungeonOf } from './rules/dungeon';
import { distinct, isPause, type Play } from './rules/play';
import { isCarried, isCharacter, isWounded, loadOf, onBoard, tokensAt } from './rules/tokens';
import { isExit } from './rules/walker';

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

function* squareFaults(play: Play, cell: number): Iterable<string> {
  const name = play.table.board.names[cell];
  const loose = tokensAt(play.state, cell).filter((token) => !isCarried(token));
  const figures = loose.filter((token) => isCharacter(play, token));
  const footing = FOOTINGS[dungeonOf(play).terrain[cell]];
  if (footing === 'none' || footing === 'solid') yield `nothing can lie on ${name}.`;
  if (figures.filter((figure) => !isWounded(figure)).length > 1) yield `unwounded characters share ${name}.`;
  if (figures.some(({ owner }) => owner !== figures[0].owner)) yield `enemies share ${name}.`;
  // Several objects may be what a Paladin has left behind.
  const laden = figures.filter((figure) => loadOf(play.state, figure).length > 0).length;
  if (figures.length > 0 && loose.length + laden > 2) yield `there are too many tokens on ${name}.`;
  for (const token of loose) {
    const isSafe = figures.includes(token)
      ? isSupported(play, token) && !isExit(play, token, cell) && cell !== play.table.board.hole
      : bearsObject(play, token, cell);
    if (!isSafe) yield `${token.id} cannot stay on ${name}.`;
  }
}

/** What breaks the limits on carrying and, between actions, on squares. */
export function positionFaults(play: Play): string[] {
  const { state } = play;
  const cells = isPause(state) ? distinct(state.tokens.filter(onBoard).map(({ at }) => at)) : [];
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
