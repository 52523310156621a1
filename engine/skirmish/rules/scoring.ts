// The objectives, and the end.
import type { MinorObjective, Objective } from '../../generated/skirmish';
import { isBeaten } from '../attacks/defeat';
import type { Verdict } from '../events';
import { NO_ROOM } from '../map/spaces';
import { NONE, type Outcome } from '../state';
import { membersOn, SEATS } from '../table';
import { idOrNull, pieceAt, sideOf, standingOn, undefeatedOn } from './pieces';
import { defenderOf, otherSide, type Play, type Procedure, schedule } from './play';

/** The side that is ahead by at least `lead`, or NONE. */
function leaderOf([red, blue]: readonly number[], lead = 1): number {
  return Math.abs(red - blue) < lead ? NONE : Number(blue > red);
}

const MAJORS: Record<Objective, (play: Play) => number> = {
  stronghold(play) {
    const {
      state,
      table: { board },
    } = play;
    if (state.stronghold === NONE) return NONE;
    const isInside = (cell: number): boolean => board.roomAt[cell] === state.stronghold;
    const attackers = standingOn(play, state.attacker);
    if (attackers.some(({ at }) => isInside(at))) return state.attacker;
    return attackers.some(({ at }) => board.neighbours[at].some(isInside)) ? NONE : defenderOf(state);
  },
  breakthrough({ state }) {
    const fate = state.pieces[state.runner]?.fate;
    return fate === 'escaped' ? state.attacker : fate === 'defeated' ? defenderOf(state) : NONE;
  },
  'treasure-hunt'(play) {
    const cell = play.table.board.treasures[play.state.finds.indexOf('treasure')];
    const holder = cell === undefined ? undefined : pieceAt(play.state, cell);
    return holder ? sideOf(play, holder.index) : NONE;
  },
};

/** Each side's ore, or its influence. */
export const FIGURES: Record<MinorObjective, (play: Play) => number[]> = {
  mining: (play) => SEATS.map((_, side) => undefeatedOn(play, side).reduce((sum, { ore }) => sum + ore, 0)),
  control(play) {
    const held = SEATS.map(
      (_, side) => new Set(standingOn(play, side).map(({ at }) => play.table.board.roomAt[at])),
    );
    return held.map(
      (rooms, side) =>
        [...rooms].filter((room) => room !== NO_ROOM && !held[otherSide(side)].has(room)).length,
    );
  },
};

/** How the objectives would score if the game ended now. This can tell who the runner is. */
export function verdictsOf(play: Play): Verdict[] {
  const { objective, minors, majorScore, minorScore, influenceLead } = play.table.rules;
  const verdict = (side: number, points: number): Pick<Verdict, 'seat' | 'points'> => ({
    seat: SEATS[side] ?? null,
    points: side === NONE ? 0 : points,
  });
  return [
    { objective, ...verdict(MAJORS[objective](play), majorScore) },
    ...[...new Set(minors)].map((minor) => {
      const figures = FIGURES[minor](play);
      return {
        objective: minor,
        ...verdict(leaderOf(figures, minor === 'control' ? influenceLead : 1), minorScore),
        figures,
      };
    }),
  ];
}

export function scoresOf(verdicts: readonly Verdict[]): number[] {
  return SEATS.map((seat) =>
    verdicts.reduce((sum, verdict) => sum + (verdict.seat === seat ? verdict.points : 0), 0),
  );
}

/** By side: the points of the enemies that it has defeated. */
export function defeatedPoints({ table, state }: Play): number[] {
  return SEATS.map((_, side) =>
    membersOn(table, otherSide(side)).reduce(
      (sum, { index, points }) => sum + (state.pieces[index].fate === 'defeated' ? points : 0),
      0,
    ),
  );
}

function finish(play: Play, outcome: Outcome, winner: number): void {
  const { state } = play;
  Object.assign(state, { outcome: winner === NONE ? 'draw' : outcome, winner, active: null });
  if (!play.events) return;
  const verdicts = verdictsOf(play);
  play.events.push({
    type: 'ended',
    outcome: state.outcome!,
    winners: winnersOf(play),
    verdicts,
    scores: scoresOf(verdicts),
    defeated: defeatedPoints(play),
    runner: idOrNull(play, state.runner),
  });
}

export function scoreGame(play: Play): void {
  const leader = leaderOf(scoresOf(verdictsOf(play)));
  if (leader !== NONE) finish(play, 'victory', leader);
  else finish(play, 'tie-break', leaderOf(defeatedPoints(play)));
}

export const winnersOf = ({ state }: Play): string[] => (state.winner === NONE ? [] : [SEATS[state.winner]]);

/** Comes after each whole action, so that both sides can fall in one. */
export const judge: Procedure<'judge'> = {
  proceed(play, frame) {
    // Toughness can fall with nobody struck, as when an aura moves away.
    if (play.state.pieces.some(({ index }) => isBeaten(play, index)))
      return schedule(play, { kind: 'reckon', first: [] }, frame);
    const survives = SEATS.map((_, side) => Number(undefeatedOn(play, side).length > 0));
    if (survives.includes(0)) finish(play, 'rout', leaderOf(survives));
  },
};
