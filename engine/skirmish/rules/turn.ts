// Turns, their three phases, and whose character goes next. Deployment is turn 0.
import { answering, momentOf } from '../abilities/moments';
import { type ActionOf, pick as picking } from '../actions';
import type { Frame } from '../frames';
import { NONE, type Piece } from '../state';
import { SEATS } from '../table';
import { LAST_PHASE } from './deploying';
import { change, idOf, removeCounter, sideOf } from './pieces';
import { defenderOf, otherSide, type Play, type Procedure, type Question, schedule } from './play';
import { scoreGame } from './scoring';

export const PHASES = [1, 2, 3] as const;

/** Those that have yet to be deployed, or to activate in this turn. */
export function waitingOn(play: Play, side: number): Piece[] {
  const { turn, pieces } = play.state;
  const waits = ({ at, due, activated }: Piece): boolean =>
    turn === 0 ? at === NONE && due === 0 : !activated && (at !== NONE || due <= turn);
  return pieces.filter((piece) => piece.fate === null && sideOf(play, piece.index) === side && waits(piece));
}

export const turn: Procedure<'turn'> = {
  proceed(play) {
    const { state, table } = play;
    if (state.turn >= table.lastTurn) return scoreGame(play);
    state.turn++;
    play.events?.push({ type: 'turn', turn: state.turn });
    state.sides = state.sides.map((side) => ({ ...side, planned: 0 }));
    state.pieces = state.pieces.map((piece) => ({
      ...piece,
      ...{ activated: false, delayed: false, spent: 0, drewBlood: false },
      boons: piece.boons.filter(({ lasts }) => lasts !== 'turn'),
    }));
    for (const { index, at, due, fate } of state.pieces) {
      const isDue = at === NONE && fate === null && due <= state.turn;
      if (isDue && removeCounter(play, index, 'flee')) change(state, index, { due: state.turn + 1 });
    }
    schedule(play, { kind: 'judge' }, ...PHASES.map((phase): Frame => ({ kind: 'phase', phase })), {
      kind: 'turn',
    });
  },
};

export const phase: Procedure<'phase'> = {
  proceed(play, frame) {
    const { state } = play;
    state.phase = frame.phase;
    const { firstQuota, secondQuota } = play.table.rules;
    const oneIn = [firstQuota, secondQuota, 1][frame.phase - 1];
    state.quotas = SEATS.map((_, side) => Math.ceil(waitingOn(play, side).length / oneIn));
    state.next = state.turn === 0 ? defenderOf(state) : state.attacker;
    if (state.quotas.some((quota) => quota > 0))
      play.events?.push({ type: 'phase', phase: frame.phase, quotas: [...state.quotas] });
    schedule(play, { kind: 'pick' });
  },
};

type Pick = ActionOf<'pick' | 'meteor'>;

function picksOf(play: Play, side: number): Pick[] {
  const { state } = play;
  const { meteor } = state.sides[side];
  const pieces = state.quotas[side] > 0 ? waitingOn(play, side) : [];
  const picks: Pick[] = pieces
    .filter(({ delayed }) => !delayed || state.phase === LAST_PHASE)
    .map(({ index }) => picking(index));
  return meteor && meteor.turn <= state.turn && meteor.phase <= state.phase
    ? [...picks, { type: 'meteor', cell: meteor.cell }]
    : picks;
}

function sideToPick(play: Play): number | null {
  const { next } = play.state;
  return [next, otherSide(next)].find((side) => picksOf(play, side).length > 0) ?? null;
}

export const pick: Question<'pick', Pick> = {
  asks: sideToPick,
  options: (play) => picksOf(play, sideToPick(play)!),
  answer(play, frame, action) {
    const { state } = play;
    const side = sideToPick(play)!;
    state.next = otherSide(side);
    schedule(play, { kind: 'judge' }, frame);
    if (action.type !== 'pick')
      return schedule(play, ...answering(play, momentOf('activating', NONE, { cell: action.cell })), {
        kind: 'meteor',
        side,
      });
    const { piece } = action;
    state.quotas = state.quotas.with(side, state.quotas[side] - 1);
    if (state.turn === 0) return schedule(play, { kind: 'deploy', piece });
    state.active = { piece, used: [] };
    change(state, piece, { activated: true });
    play.events?.push({ type: 'activation', piece: idOf(play, piece) });
    schedule(play, ...answering(play, momentOf('activating', piece)), { kind: 'arrive' });
  },
};
