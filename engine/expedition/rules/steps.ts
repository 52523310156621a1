// A unit's move: its dice, the choice of each step, and the hazards on the way.
import { type ActionOf, DIE_ROLLS, PASS } from '../actions';
import { type FrameOf, NO_OCCASION, type TestPlan } from '../frames';
import { hazardsOn, isOn, safestRoute, type Step } from '../map/routes';
import { fire } from '../powers/fire';
import { hasBoon } from '../powers/stats';
import { offeredPowers, usePower } from '../powers/windows';
import type { Unit } from '../state';
import { withDie, withoutDie } from './dice';
import { hasLegalStep, legalSteps } from './legal-steps';
import { moveUnit } from './moving';
import { type Play, type Procedure, type Question, schedule } from './play';
import { currentQuarry, explainPursuit, rankPursuits } from './pursuit';
import { tilesWith } from './tokens';
import { isChampion, placeName, seatOf, unitAt, unitInPlay } from './units';

/** Powers can add dice, so a move needs an end of its own. */
export const MOST_STEPS = 12;

export const roll: Question<'roll', ActionOf<'die'>> = {
  asks: (_, { count }) => (count > 0 ? 'chance' : null),
  options: () => DIE_ROLLS,
  answer(play, { count, rolled }, { value }) {
    const { state, events } = play;
    state.dice = withDie(state.dice, value);
    if (count > 1) schedule(play, { kind: 'roll', count: count - 1, rolled: rolled + 1 });
    else
      events?.push({
        type: 'roll',
        unit: state.active,
        rolled: state.dice.length === rolled + 1 ? state.dice : state.dice.slice(-rolled - 1),
        dice: state.dice,
      });
  },
};

export const setOut: Procedure<'set-out'> = {
  proceed(play, frame) {
    const unit = unitInPlay(play, frame.unit);
    if (!unit) return;
    play.state.stepsTaken = 0;
    schedule(play, { kind: 'next-step', unit: unit.id });
    fire(play, unit, 'movement-roll', NO_OCCASION, false);
  },
};

export const nextStep: Procedure<'next-step'> = {
  proceed(play, frame) {
    const { state } = play;
    const unit = unitInPlay(play, frame.unit);
    if (!unit || state.stepsTaken >= MOST_STEPS) state.dice = [];
    if (!unit || state.dice.length === 0) return;
    schedule(play, { kind: 'step', unit: unit.id, used: [] });
    fire(play, unit, 'before-step', NO_OCCASION, false);
  },
};

/** These are offered beside the steps, so that a player is not stopped and asked about them every turn. */
function powersBeforeStep(play: Play, unit: Unit, { used }: FrameOf<'step'>): ActionOf<'use'>[] {
  const offered = offeredPowers(play, unit, 'before-step', NO_OCCASION, used);
  if (play.state.stepsTaken > 0) return offered;
  const onRoll = offeredPowers(play, unit, 'movement-roll', NO_OCCASION, used);
  for (const action of offered) onRoll.push(action);
  return onRoll;
}

export const step: Question<'step', ActionOf<'move' | 'use' | 'pass'>> = {
  asks(play, frame) {
    const unit = unitInPlay(play, frame.unit);
    const seat = unit && seatOf(play, unit);
    if (!seat || play.state.dice.length === 0) return null;
    return hasLegalStep(play, unit) || powersBeforeStep(play, unit, frame).length > 0 ? seat : null;
  },
  options(play, frame) {
    const unit = unitInPlay(play, frame.unit)!;
    const options: ActionOf<'move' | 'use' | 'pass'>[] = legalSteps(play, unit);
    if (unit.powers.length === 0) return options;
    if (options.length === 0) options.push(PASS);
    for (const action of powersBeforeStep(play, unit, frame)) options.push(action);
    return options;
  },
  answer(play, frame, action) {
    const unit = unitInPlay(play, frame.unit)!;
    if (action.type === 'move') takeStep(play, unit, action);
    else if (action.type === 'use') usePower(play, unit, action.power, NO_OCCASION, frame);
    else loseDice(play, unit, 'no-step');
  },
  proceed(play, frame) {
    const unit = unitInPlay(play, frame.unit);
    if (!unit || play.state.dice.length === 0) play.state.dice = [];
    else if (seatOf(play, unit)) loseDice(play, unit, 'no-step');
    else pursue(play, unit);
  },
};

function loseDice({ state, events }: Play, unit: Unit, reason: 'no-step' | 'no-target'): void {
  events?.push({ type: 'idle', unit: unit.id, reason, dice: state.dice });
  state.dice = [];
}

function pursue(play: Play, enemy: Unit): void {
  const { table, state, events } = play;
  const quarry = currentQuarry(play, enemy);
  if (!quarry) return loseDice(play, enemy, 'no-target');
  const ranked = rankPursuits(play, enemy, quarry, state.dice);
  if (ranked.length === 0) return loseDice(play, enemy, 'no-step');
  const { step: best, distance } = ranked[0];
  if (events) {
    const { aim, tie } = explainPursuit(ranked);
    events.push({
      type: 'pursue',
      unit: enemy.id,
      target: quarry.id,
      die: best.die,
      to: table.board.names[best.to],
      aim,
      tie,
      distance,
      overshoots: best.to !== quarry.at && isOn(best.route, quarry.at),
    });
  }
  takeStep(play, enemy, best);
}

function passesHazard({ state }: Play, { route, to }: Step): boolean {
  for (const { at, kind } of state.tokens) if (kind === 'hazard' && at !== to && isOn(route, at)) return true;
  return false;
}

/** The route that a step really takes, and the hazards that will be tested on it. */
export function planTravel(play: Play, unit: Unit, chosen: Step): FrameOf<'travel'> {
  const isAtRisk = isChampion(unit) && passesHazard(play, chosen) && !hasBoon(play, unit, 'ignore-hazards');
  if (!isAtRisk) return { kind: 'travel', unit: unit.id, step: chosen, hazards: [] };
  const hazards = tilesWith(play.state, 'hazard');
  const safest = safestRoute(play.table.board, chosen, hazards);
  return { kind: 'travel', unit: unit.id, step: safest, hazards: hazardsOn(safest.route, hazards) };
}

function takeStep(play: Play, unit: Unit, chosen: Step): void {
  const { state, events } = play;
  state.dice = withoutDie(state.dice, chosen.die);
  state.stepsTaken++;
  events?.push({ type: 'step', unit: unit.id, die: chosen.die, dice: state.dice });
  schedule(play, planTravel(play, unit, chosen), { kind: 'next-step', unit: unit.id });
}

/** A unit stays on its old tile until its step is settled. If something moved it meanwhile, the step is over. */
export function traveller(play: Play, frame: { unit: string; step: Step }): Unit | undefined {
  const unit = unitInPlay(play, frame.unit);
  return unit && unit.at === frame.step.from ? unit : undefined;
}

export const travel: Procedure<'travel'> = {
  proceed(play, frame) {
    const { table, state, events } = play;
    const unit = traveller(play, frame);
    if (!unit) return;
    if (frame.hazards.length > 0)
      return schedule(play, { kind: 'begin-test', plan: hazardTest(play, frame) });

    const { step: taken } = frame;
    const occupant = unitAt(state, taken.to);
    if (!occupant) return moveUnit(play, unit, taken.route, taken.by);
    if (isChampion(occupant) === isChampion(unit)) return;

    events?.push({
      type: 'attack',
      unit: unit.id,
      target: occupant.id,
      from: placeName(table, unit.at),
      route: taken.route.map((tile) => table.board.names[tile]),
    });
    schedule(
      play,
      { kind: 'attack', unit: unit.id, target: occupant.id, step: taken },
      { kind: 'advance', unit: unit.id, step: taken },
    );
    fire(play, unit, 'attacking', { other: occupant.id, test: null });
  },
};

/** The test for the next hazard of a journey. */
export function hazardTest({ table }: Play, frame: FrameOf<'travel'>): TestPlan {
  const { unit, step, hazards } = frame;
  const hazard = hazards[0];
  return {
    unit,
    kind: 'hazard',
    subject: table.board.names[hazard],
    enemy: null,
    rating: table.rules.hazardRating,
    onPass: { kind: 'travel', unit, step, hazards: hazards.slice(1) },
    onFail: { kind: 'halt', unit, step, hazard },
  };
}

export const halt: Procedure<'halt'> = {
  proceed(play, frame) {
    const unit = traveller(play, frame);
    if (!unit) return;
    const { route } = frame.step;
    const blocked = unitAt(play.state, frame.hazard) !== undefined;
    if (!blocked) moveUnit(play, unit, route.slice(0, route.indexOf(frame.hazard) + 1), 'walk');
    play.events?.push({ type: 'halt', unit: unit.id, at: play.table.board.names[frame.hazard], blocked });
  },
};
