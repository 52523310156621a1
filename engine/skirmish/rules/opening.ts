// The set-up before deployment: roles, and what the objective asks for.
import { momentOf, triggering } from '../abilities/moments';
import { type ActionOf, at, PASS, pick } from '../actions';
import type { EventOf } from '../events';
import type { Frame } from '../frames';
import { distance, neighboursOf } from '../map/geometry';
import { isFloor } from '../map/terrain';
import { doorSpots, ENDS } from '../map/zones';
import { type Gate, NONE, type Piece, type State } from '../state';
import { type Member, membersOn, SEATS, sideNamed, type Table } from '../table';
import { zoneOf } from './deploying';
import { idOf, nameOf } from './pieces';
import { defenderOf, offer, otherSide, type Play, type Question, schedule } from './play';
import { gateAt, setTerrain } from './terrain';
import { PHASES } from './turn';

function pieceOf({ rules, deployment }: Table, { index, stats }: Member): Piece {
  return {
    ...{ index, at: NONE, facing: 0, fate: null },
    ...{ endurance: Math.min(stats.end, rules.maxEndurance), mana: stats.mana, injuries: 0 },
    counters: { stun: 0, hex: 0, poison: 0, flee: 0, luck: 0, fork: 0 },
    ...{ ore: 0, boons: [], dread: NONE, warpedBy: NONE, queued: 0 },
    ...{ due: deployment === 'entry-point' ? 1 : 0, clearance: NONE, wasDeployed: false },
    ...{ activated: false, delayed: false, spent: 0, drewBlood: false, slain: false },
  };
}

export function openingPosition(table: Table): State {
  return {
    ...{ actor: null, outcome: null, winner: NONE, stack: [{ kind: 'roles' }] },
    ...{ attacker: NONE, turn: 0, phase: 0, quotas: [0, 0], next: 0, active: null },
    ...{ stronghold: NONE, end: NONE, gates: [], runner: NONE },
    finds: table.rules.objective === 'treasure-hunt' ? table.board.treasures.map(() => 'hidden') : [],
    pieces: table.members.map((member) => pieceOf(table, member)),
    sides: SEATS.map(() => ({ planned: 0, raised: [], meteor: null })),
    ...{ changes: [], dents: [], abysses: [], uses: [], strikes: [], dice: [], fork: null },
  };
}

function preparations({ table, state }: Play): Frame[] {
  if (table.deployment === 'center') return [{ kind: 'stronghold' }];
  if (table.deployment === 'long-ways') return [{ kind: 'end' }, { kind: 'exit' }, { kind: 'runner' }];
  return [{ kind: 'entry', side: defenderOf(state), passes: 0 }];
}

function assignRoles(play: Play, attacker: number, how: EventOf<'roles'>['how']): void {
  play.state.attacker = attacker;
  play.events?.push({ type: 'roles', attacker: SEATS[attacker], how });
  const setups = play.table.members.flatMap(({ index }) => triggering(play, momentOf('setup', index)));
  const deployment = PHASES.map((phase): Frame => ({ kind: 'phase', phase }));
  schedule(play, ...preparations(play), ...setups, ...deployment, { kind: 'turn' });
}

/** The side with more characters who have Swift Assault, or NONE. */
function swifterSide(table: Table): number {
  const [red, blue] = SEATS.map(
    (_, side) => membersOn(table, side).filter(({ innate }) => innate.has('swift')).length,
  );
  return red === blue ? NONE : Number(blue > red);
}

export const roles: Question<'roles', ActionOf<'attacker'>> = {
  asks: ({ table }) => (table.rules.attacker === 'coin' ? swifterSide(table) : null),
  options: () => SEATS.map((_, side) => ({ type: 'attacker', side })),
  answer: (play, _, { side }) =>
    assignRoles(play, side, swifterSide(play.table) === NONE ? 'coin' : 'choice'),
  proceed: (play) => assignRoles(play, sideNamed(play.table.rules.attacker), 'scenario'),
};

const defender = ({ state }: Play): number => defenderOf(state);

export const stronghold = offer<'stronghold', ActionOf<'at'>>(defender, {
  options: ({ table }) => table.board.strongholds.map(at),
  answer(play, _, { cell }) {
    play.state.stronghold = play.table.board.roomAt[cell];
    play.events?.push({ type: 'stronghold', seat: SEATS[defender(play)], at: nameOf(play, cell) });
  },
});

export const end = offer<'end', ActionOf<'zone'>>(defender, {
  options: () => ENDS.map((_, end) => ({ type: 'zone', end })),
  answer(play, _, action) {
    play.state.end = action.end;
    play.events?.push({ type: 'zone', seat: SEATS[defender(play)], end: ENDS[action.end] });
  },
});

/** A gate is as high as the floor that it opens on. */
export function placeGate(play: Play, gate: Gate): void {
  const { grid, terrain, levels } = play.table.board;
  const inside = neighboursOf(grid, gate.cell, true).find((cell) => isFloor(terrain[cell]))!;
  play.state.gates = [...play.state.gates, gate];
  setTerrain(play, gate.cell, gate.kind === 'entry' ? 'open-door' : 'closed-door', levels[inside]);
  play.events?.push({ type: 'gate', seat: SEATS[gate.side], kind: gate.kind, at: nameOf(play, gate.cell) });
}

/** The squares for a gate beside some floor. An ore node leaves no way in. */
function gateSpots({ table, state }: Play, beside: readonly number[]): number[] {
  const { terrain } = table.groundOf(state.changes);
  return doorSpots(
    table.board,
    beside.filter((cell) => terrain[cell] !== 'node'),
  ).filter((cell) => !gateAt(state, cell));
}

export const exit = offer<'exit', ActionOf<'at'>>(defender, {
  options: (play) =>
    play.state.gates.length < play.table.rules.exits
      ? gateSpots(play, zoneOf(play, defender(play))).map(at)
      : [],
  answer(play, frame, { cell }) {
    placeGate(play, { cell, kind: 'exit', side: defender(play) });
    schedule(play, frame);
  },
});

/** Once both sides have passed in a row, the entry points are placed. */
function handOver(play: Play, side: number, passes: number): void {
  if (passes < SEATS.length) schedule(play, { kind: 'entry', side: otherSide(side), passes });
}

export const entry = offer<'entry', ActionOf<'at' | 'pass'>>((_, { side }) => side, {
  options(play, { side }) {
    const {
      state,
      table: { board, rules },
    } = play;
    const placed = state.gates.filter((gate) => gate.side === side).length;
    if (placed >= rules.entryPoints) return [];
    const spots = gateSpots(play, board.floor);
    const spaced = spots.filter((cell) =>
      state.gates.every((gate) => distance(board.grid, cell, gate.cell) > rules.entrySpacing),
    );
    if (placed === 0) return (spaced.length > 0 ? spaced : spots).map(at);
    return spaced.length > 0 ? [...spaced.map(at), PASS] : [];
  },
  answer(play, { side, passes }, action) {
    if (action.type === 'at') placeGate(play, { cell: action.cell, kind: 'entry', side });
    else play.events?.push({ type: 'passed', seat: SEATS[side] });
    handOver(play, side, action.type === 'at' ? 0 : passes + 1);
  },
  proceed: (play, { side, passes }) => handOver(play, side, passes + 1),
});

export const runner = offer<'runner', ActionOf<'pick'>>(({ state }) => state.attacker, {
  options: ({ table, state }) => membersOn(table, state.attacker).map(({ index }) => pick(index)),
  answer(play, _, { piece }) {
    play.state.runner = piece;
    play.events?.push({ type: 'runner', seat: SEATS[play.state.attacker], piece: idOf(play, piece) });
  },
});
