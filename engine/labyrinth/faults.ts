// The invariants of a state. The tests hold every position to them, and a save is refused if it breaks one.
import { FOOTINGS } from './rooms/terrain';
import { bearsObject, isSupported } from './rules/carrying';
import { dungeonOf } from './rules/dungeon';
import { currentOptions, whoIsAsked } from './rules/machine';
import { distinct, type Play, topFrame } from './rules/play';
import { cardOf, isCarried, isCharacter, isWounded, loadOf, onBoard, tokensAt } from './rules/tokens';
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
  if (footing === 'none' || footing === 'solid') yield `Nothing can lie on ${name}.`;
  if (figures.filter((figure) => !isWounded(figure)).length > 1) yield `Unwounded characters share ${name}.`;
  if (figures.some(({ owner }) => owner !== figures[0].owner)) yield `Enemies share ${name}.`;
  // Several objects may be what a Paladin has left behind.
  const laden = figures.filter((figure) => loadOf(play.state, figure).length > 0).length;
  if (figures.length > 0 && loose.length + laden > 2) yield `There are too many tokens on ${name}.`;
  for (const token of loose) {
    const isSafe = figures.includes(token)
      ? isSupported(play, token) && !isExit(play, token, cell) && cell !== play.table.board.hole
      : bearsObject(play, token, cell);
    if (!isSafe) yield `${cardOf(play, token).name} cannot stay on ${name}.`;
  }
}

function* allFaults(play: Play): Iterable<string> {
  const { state } = play;
  yield* carryingFaults(play);
  const kind = topFrame(state)?.kind;
  if (kind === undefined || kind === 'act' || kind === 'action-card')
    for (const cell of distinct(state.tokens.filter(onBoard).map(({ at }) => at)))
      yield* squareFaults(play, cell);
  if (state.outcome !== null) return;
  if (state.actor !== whoIsAsked(play) || currentOptions(play).length === 0)
    yield 'Nobody can go on from here.';
}

export function faultsOf(play: Play): string[] {
  return [...allFaults(play)];
}
