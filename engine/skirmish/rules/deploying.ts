// Putting characters on the board, at the start and from the reserves.
import { cellAt } from '../../core/grid';
import { answering, momentOf } from '../abilities/moments';
import { type ActionOf, at, PASS, pick } from '../actions';
import { distance, FACINGS, facingToward } from '../map/geometry';
import { endsOf, zoneAwayFrom, zoneNear } from '../map/zones';
import { NONE } from '../state';
import { membersOn, type Table } from '../table';
import { change, enemiesOf, idOf, isStanding, nameOf, sideOf } from './pieces';
import { offer, otherSide, type Play, schedule } from './play';
import { has } from './stats';
import { isFree } from './steps';
import { flipping } from './terrain';

export const LAST_PHASE = 3;
const MOST_ZONES = 64;

const zones = new WeakMap<Table, Map<string, number[]>>();

function findZone({ table, state }: Play, side: number): number[] {
  const { board, rules, deployment } = table;
  const [size, defends] = [membersOn(table, side).length, side !== state.attacker];
  if (deployment === 'entry-point')
    return zoneNear(
      board,
      state.gates.filter((gate) => gate.side === side).map(({ cell }) => cell),
      rules.entryZone,
      size,
    );
  if (deployment === 'long-ways')
    return state.end === NONE
      ? []
      : zoneNear(board, endsOf(board, rules.zoneDepth)[defends ? state.end : 1 - state.end], 0, size);
  const room = board.rooms[state.stronghold];
  if (!room) return [];
  return defends ? zoneNear(board, room, 0, size) : zoneAwayFrom(board, room, rules.centreGap, size);
}

/** Empty until the set-up has settled it. */
export function zoneOf(play: Play, side: number): readonly number[] {
  const { table, state } = play;
  if (!zones.has(table) || zones.get(table)!.size > MOST_ZONES) zones.set(table, new Map());
  const known = zones.get(table)!;
  const key = [
    side,
    state.attacker,
    state.stronghold,
    state.end,
    ...state.gates.map((gate) => `${gate.side}@${gate.cell}`),
  ].join();
  if (!known.has(key)) known.set(key, findZone(play, side));
  return known.get(key)!;
}

function clearOfEnemies(play: Play, piece: number, cells: readonly number[], spaces: number): number[] {
  const enemies = enemiesOf(play, piece);
  return cells.filter((cell) =>
    enemies.every((enemy) => distance(play.table.board.grid, cell, enemy.at) > spaces),
  );
}

/** The free squares on which a piece may be put. `byZone` is false where it must use an entry point instead. */
export function placesFor(play: Play, piece: number, byZone: boolean): number[] {
  const { state, table } = play;
  const [{ clearance, wasDeployed }, side] = [state.pieces[piece], sideOf(play, piece)];
  const infiltrates = !wasDeployed && state.phase === LAST_PHASE && has(play, piece, 'infiltrator');
  const cells = [
    ...(clearance !== NONE
      ? clearOfEnemies(play, piece, table.board.floor, clearance)
      : byZone
        ? zoneOf(play, side)
        : []),
    ...(infiltrates
      ? clearOfEnemies(play, piece, zoneOf(play, otherSide(side)), table.rules.infiltratorGap)
      : []),
  ];
  return [...new Set(cells)].filter((cell) => isFree(play, piece, cell)).sort((a, b) => a - b);
}

/** It faces the middle of the board, or in the Stronghold away from it. */
export function putOnBoard(play: Play, piece: number, cell: number): void {
  const {
    state,
    table: { board },
  } = play;
  const middle = cellAt(board.grid, board.grid.width >> 1, board.grid.height >> 1);
  const holdsStronghold = state.stronghold !== NONE && board.roomAt[cell] === state.stronghold;
  const facing = holdsStronghold
    ? facingToward(board.grid, middle, cell)
    : facingToward(board.grid, cell, middle);
  const isFirst = !state.pieces[piece].wasDeployed;
  change(state, piece, { at: cell, facing, clearance: NONE, wasDeployed: true });
  play.events?.push({
    type: 'deployed',
    piece: idOf(play, piece),
    at: nameOf(play, cell),
    facing: FACINGS[facing],
  });
  schedule(play, ...flipping(play, [cell]), ...(isFirst ? answering(play, momentOf('deployed', piece)) : []));
}

export const deploy = offer<'deploy', ActionOf<'at'>>((play, { piece }) => sideOf(play, piece), {
  options: (play, { piece }) => placesFor(play, piece, true).map(at),
  answer: (play, { piece }, { cell }) => putOnBoard(play, piece, cell),
  // With no room in its zone it waits in reserve.
  proceed(play, { piece }) {
    if (play.state.pieces[piece].at !== NONE) return;
    change(play.state, piece, { due: 1 });
    play.events?.push({ type: 'shut-out', piece: idOf(play, piece) });
  },
});

export const redeploy = offer<'redeploy', ActionOf<'pick' | 'pass'>>(
  (play, { left }) => sideOf(play, left[0]),
  {
    options({ state }, { left }) {
      const standing = left.filter((piece) => isStanding(state.pieces[piece]));
      return standing.length > 0 ? [...standing.map(pick), PASS] : [];
    },
    answer(play, { left }, action) {
      if (action.type !== 'pick') return;
      schedule(
        play,
        { kind: 'deploy', piece: action.piece },
        { kind: 'redeploy', left: left.filter((piece) => piece !== action.piece) },
      );
    },
  },
);
