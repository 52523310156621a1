// Sets up a position in a few words, for tests to play written actions on.
import type { Counter } from '../../generated/skirmish';
import { COUNTERS } from '../content/vocabulary';
import { gameOn } from '../game';
import { FACINGS } from '../map/geometry';
import { runToDecision } from '../rules/machine';
import { openingPosition, placeGate } from '../rules/opening';
import { change, sideOf } from '../rules/pieces';
import { defenderOf, type Play, schedule } from '../rules/play';
import { PHASES } from '../rules/turn';
import { type Gate, NONE, type Piece } from '../state';
import { membersOn, SEATS, sideNamed } from '../table';
import { Scene } from './scene';
import { cellWritten, piecesOf, type Scenery, stagedTable } from './staged-table';

export { WARS } from './staged-table';
export type { Scene, Scenery };

export interface Staging extends Scenery {
  /** Whose activation has just begun. By default the first of `pieces`. With null, the attacker is to pick. */
  active?: string | null;
  /** By default 1, as is the phase. */
  turn?: number;
  phase?: number;
  /** In Breakthrough, by default the attacker's first character. The defender has the east or south end. */
  runner?: string;
  exits?: string;
  /** In Treasure Hunt, by seat, as in `{ red: '0,2' }`. In Stronghold, the first of `strongholds` has been named. */
  entries?: Record<string, string>;
}

function put({ table, state }: Play, index: number, written: string): void {
  const [, square, ...words] = written.split(' ');
  const numbers = words.filter((word) => word.includes('=')).map((word) => word.split('='));
  const facing = FACINGS.findIndex((each) => words.includes(each));
  change(state, index, {
    at: square === 'reserve' ? NONE : cellWritten(table.board, square),
    facing: facing < 0 ? 2 * table.members[index].side : facing,
    due: 1,
    wasDeployed: true,
  });
  for (const [key, value] of numbers) {
    const piece = state.pieces[index];
    if (COUNTERS.includes(key as Counter))
      change(state, index, { counters: { ...piece.counters, [key]: Number(value) } });
    else if (typeof piece[key as keyof Piece] === 'number') change(state, index, { [key]: Number(value) });
    else throw new Error(`A piece has no number “${key}”.`);
  }
}

function prepare(play: Play, { runner, exits, entries = {} }: Staging): void {
  const { table, state } = play;
  const { board, deployment } = table;
  const place = (kind: Gate['kind'], side: number, squares?: string): void =>
    squares
      ?.split(' ')
      .forEach((square) => placeGate(play, { kind, side, cell: cellWritten(board, square) }));
  state.attacker = Math.max(0, sideNamed(table.rules.attacker));
  if (deployment === 'center') state.stronghold = board.roomAt[board.strongholds[0] ?? board.rooms[0][0]];
  if (deployment === 'long-ways') {
    state.end = 1;
    state.runner = membersOn(table, state.attacker).find(({ id }) => id === (runner ?? id))!.index;
    place('exit', defenderOf(state), exits);
  }
  SEATS.forEach((seat, side) => place('entry', side, entries[seat]));
}

/** Throws if the position is impossible. Abilities that work at the set-up or on deployment have not been run. */
export function stage(staging: Staging = {}): Scene {
  const table = stagedTable(staging);
  const state = openingPosition(table);
  const play = { table, state };
  const pieces = piecesOf(staging);
  pieces.forEach((written, index) => put(play, index, written));
  prepare(play, staging);

  const { turn = 1, phase = 1, active = (staging.pieces ?? pieces)[0].split(' ')[0] } = staging;
  [state.turn, state.stack] = [turn, []];
  schedule(play, ...PHASES.slice(phase - 1).map((each) => ({ kind: 'phase', phase: each }) as const), {
    kind: 'turn',
  });
  runToDecision(play);
  const scene = new Scene(gameOn(table), state).checked();
  if (active === null) return scene;
  state.next = state.actor = sideOf(play, scene.indexOf(active));
  return scene.play(`pick ${active}`);
}

/** A game at its very first decision. The squares and numbers of the pieces are not used. */
export function unstaged(scenery: Scenery): Scene {
  return new Scene(gameOn(stagedTable(scenery)));
}
