import type { ActionOf } from '../actions';
import { dropBoons, statOf } from '../powers/stats';
import type { Seat, Unit } from '../state';
import { withDie } from './dice';
import { endGame } from './ending';
import { hasLegalStep } from './legal-steps';
import { type Play, type Procedure, type Question, schedule } from './play';
import { pickQuarry } from './pursuit';
import { withNewLimits } from './resources';
import { cardOf, inPlay, isIdle, seatOf, unitInPlay } from './units';

function ageBoons(play: Play, unit: Unit): void {
  if (unit.boons.length === 0) return;
  withNewLimits(play, unit, 'time', () => dropBoons(unit, 'turn'));
  unit.boons = unit.boons.map((boon) => (boon.lasts === 'round' ? { ...boon, lasts: 'turn' } : boon));
}

function beginTurn(play: Play, side: Seat): void {
  const { state, events } = play;
  state.turn = side;
  state.active = null;
  state.dice = [];
  state.usedThisTurn = [];
  state.effectsThisTurn = 0;
  events?.push({ type: 'turn', round: state.round, side });
  for (const champion of state.champions) ageBoons(play, champion);
  for (const enemy of state.enemies) ageBoons(play, enemy);
}

function activate({ state, events }: Play, unit: Unit): void {
  state.active = unit.id;
  events?.push({ type: 'activate', unit: unit.id });
}

export const championsTurn: Procedure<'champions-turn'> = {
  proceed(play) {
    beginTurn(play, 'champions');
    const count = play.table.rules.movementDice;
    schedule(play, { kind: 'pick' }, { kind: 'opponents-turn' });
    schedule(play, { kind: 'learn' }, { kind: 'roll', count, rolled: 0 });
  },
};

function canMove(play: Play, champion: Unit): boolean {
  return inPlay(champion) && !isIdle(play.state, champion) && hasLegalStep(play, champion);
}

export const pick: Question<'pick', ActionOf<'champion'>> = {
  asks: (play) => (play.state.champions.some((champion) => canMove(play, champion)) ? 'champions' : null),
  options(play) {
    const options: ActionOf<'champion'>[] = [];
    for (const champion of play.state.champions) {
      if (canMove(play, champion)) options.push({ type: 'champion', unit: champion.id });
    }
    return options;
  },
  answer(play, _, { unit }) {
    activate(play, unitInPlay(play, unit)!);
    schedule(play, { kind: 'set-out', unit }, { kind: 'explore', unit });
  },
  proceed({ state, events }) {
    events?.push({ type: 'idle', unit: null, reason: 'no-step', dice: state.dice });
  },
};

export const opponentsTurn: Procedure<'opponents-turn'> = {
  proceed(play) {
    beginTurn(play, 'opponents');
    schedule(play, { kind: 'end-round' });
    const { enemies } = play.state;
    for (let index = enemies.length - 1; index >= 0; index--)
      schedule(play, { kind: 'enemy', unit: enemies[index].id });
  },
};

export const enemy: Procedure<'enemy'> = {
  proceed(play, frame) {
    const { state, events } = play;
    const unit = unitInPlay(play, frame.unit);
    if (!unit) return;
    state.dice = [];
    activate(play, unit);
    const stunned = isIdle(state, unit);
    if (stunned || (seatOf(play, unit) === null && !pickQuarry(play, unit))) {
      events?.push({ type: 'idle', unit: unit.id, reason: stunned ? 'stunned' : 'no-target', dice: [] });
      return;
    }
    const count = statOf(play, unit, 'dice');
    schedule(play, { kind: 'set-out', unit: unit.id });
    if (cardOf(play, unit).kind !== 'minion') return schedule(play, { kind: 'roll', count, rolled: 0 });
    while (state.dice.length < count) state.dice = withDie(state.dice, 1);
  },
};

export const endRound: Procedure<'end-round'> = {
  proceed(play) {
    if (play.state.round >= play.table.rules.roundLimit) return endGame(play, 'timeout');
    play.state.round++;
    schedule(play, { kind: 'champions-turn' });
  },
};
