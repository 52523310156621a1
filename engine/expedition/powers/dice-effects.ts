// The effects on movement dice.
import { type ActionOf, FACES } from '../actions';
import type { EffectOf, FrameOf } from '../frames';
import { distinctValues, withDie, withoutDie } from '../rules/dice';
import { type Play, type Question, schedule } from '../rules/play';
import { comparePursuits, currentQuarry, type Pursuit, rankPursuits } from '../rules/pursuit';
import { seatOf, unitInPlay } from '../rules/units';
import type { Unit } from '../state';
import type { EffectRule } from './effect-rule';

type DieChange = ActionOf<'reroll' | 'adjust'>;

/** Whether it is this unit's move, with steps still to come. */
export function isMoving({ state }: Play, unit: Unit): boolean {
  return state.active === unit.id && state.stack.some(({ kind }) => kind === 'step' || kind === 'next-step');
}

function setDie({ state, events }: Play, unit: string, from: number | null, to: number): void {
  state.dice = from === null ? withDie(state.dice, to) : state.dice.with(state.dice.indexOf(from), to);
  events?.push({ type: 'adjust', unit, from, to, dice: state.dice });
}

export const addDie: EffectRule<EffectOf<'add-die'>> = {
  possible: isMoving,
  apply(play, owner, { value }) {
    if (value === undefined) schedule(play, { kind: 'roll', count: 1, rolled: 0 });
    else setDie(play, owner.id, null, value);
  },
};

export const dieEffect: EffectRule<EffectOf<'reroll-die' | 'adjust-die'>> = {
  possible: (play, owner) => isMoving(play, owner) && play.state.dice.length > 0,
  apply: (play, _, effect, source) => schedule(play, { kind: 'change-die', source, effect }),
};

function changes({ state }: Play, { effect }: FrameOf<'change-die'>): DieChange[] {
  const options: DieChange[] = [];
  for (const value of distinctValues(state.dice)) {
    if (effect.type === 'reroll-die') options.push({ type: 'reroll', value });
    else
      for (const to of FACES) {
        if (to !== value && Math.abs(to - value) <= effect.amount)
          options.push({ type: 'adjust', value, to });
      }
  }
  return options;
}

function makeChange(play: Play, { source }: FrameOf<'change-die'>, action: DieChange): void {
  if (action.type === 'adjust') return setDie(play, source.unit, action.value, action.to);
  play.state.dice = withoutDie(play.state.dice, action.value);
  schedule(play, { kind: 'roll', count: 1, rolled: 0 });
}

/** The adjustment that gives an automatic enemy its best step, if any improves on the dice as they lie. */
function bestAdjustment(play: Play, enemy: Unit, options: DieChange[]): DieChange | undefined {
  const quarry = currentQuarry(play, enemy);
  if (!quarry) return undefined;
  let best: Pursuit | undefined = rankPursuits(play, enemy, quarry, play.state.dice)[0];
  let chosen: DieChange | undefined;
  for (const option of options) {
    const [pursuit] = option.type === 'adjust' ? rankPursuits(play, enemy, quarry, [option.to]) : [];
    if (pursuit && (!best || comparePursuits(pursuit, best) < 0)) [best, chosen] = [pursuit, option];
  }
  return chosen;
}

export const changeDie: Question<'change-die', DieChange> = {
  asks(play, { source }) {
    const owner = unitInPlay(play, source.unit);
    return owner && play.state.dice.length > 0 ? seatOf(play, owner) : null;
  },
  options: changes,
  answer: makeChange,
  proceed(play, frame) {
    const enemy = unitInPlay(play, frame.source.unit);
    if (!enemy || play.state.dice.length === 0) return;
    const lowest: DieChange = { type: 'reroll', value: Math.min(...play.state.dice) };
    const chosen =
      frame.effect.type === 'reroll-die' ? lowest : bestAdjustment(play, enemy, changes(play, frame));
    if (chosen) makeChange(play, frame, chosen);
  },
};
