// The effects that count for one test or one blow.
import { type EffectOf, type Frame, type FrameOf, pending, replaceFrame } from '../frames';
import type { Play } from '../rules/play';
import { isFailing } from '../rules/test-totals';
import type { Boon, Unit } from '../state';
import type { EffectRule } from './effect-rule';
import { grantBoon } from './stats';

type OneUse = 'test-bonus' | 'extra-damage' | 'prevent-damage';

/** The blow that a pending frame is leading up to, if it is. */
function blowAhead(frame: Frame): FrameOf<'attack' | 'blow' | 'wound'> | undefined {
  if (frame.kind === 'attack' || frame.kind === 'blow' || frame.kind === 'wound') return frame;
  if (frame.kind !== 'test') return undefined;
  return [frame.plan.onPass, frame.plan.onFail].find((next) => next?.kind === 'blow');
}

/** A boon that is meant for the attack under way is lost with it, used or not. Any other waits for its moment. */
function grantOneUse(play: Play, owner: Unit, { type, amount }: EffectOf<OneUse>): void {
  const isMeantFor = (frame: Frame): boolean => {
    if (type === 'test-bonus')
      return frame.kind === 'attack' && [frame.unit, frame.target].includes(owner.id);
    return blowAhead(frame)?.[type === 'extra-damage' ? 'unit' : 'target'] === owner.id;
  };
  const lasts: Boon['lasts'] = play.state.stack.some(isMeantFor) ? 'attack' : 'game';
  grantBoon(play, owner, { kind: type, amount, lasts });
}

export const blowBoon: EffectRule<EffectOf<'extra-damage' | 'prevent-damage'>> = {
  possible: () => true,
  apply: grantOneUse,
};

export const testBonus: EffectRule<EffectOf<'test-bonus'>> = {
  possible({ state }, _, { amount }) {
    const test = pending(state.stack, 'test');
    return !test || amount < 0 || isFailing(test);
  },
  apply(play, owner, effect, source) {
    const { stack } = play.state;
    const test = pending(stack, 'test');
    if (!test) return grantOneUse(play, owner, effect);
    const { amount } = effect;
    const bonus = test.bonus + amount;
    replaceFrame(stack, test, { ...test, bonus });
    play.events?.push({ type: 'test-bonus', unit: test.plan.unit, amount, bonus, cause: source.name });
  },
};
