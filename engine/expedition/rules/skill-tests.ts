import { type ActionOf, DIE_ROLLS } from '../actions';
import type { FrameOf, Occasion, TestPlan } from '../frames';
import { fire } from '../powers/fire';
import { boonTotal, spendBoons, statOf } from '../powers/stats';
import { offeredPowers, usePower } from '../powers/windows';
import type { Unit } from '../state';
import { distinctValues, withDie, withoutDie } from './dice';
import { type Play, type Procedure, type Question, schedule } from './play';
import { change } from './resources';
import { isFailing, TEST_DICE, totalOf } from './test-totals';
import { unitInPlay } from './units';

export function occasionOf(plan: TestPlan): Occasion {
  return { other: plan.enemy, test: plan.kind };
}

/** Skill, and what both sides' standing powers and boons add. */
export function standingBonus(play: Play, champion: Unit, plan: TestPlan, add = boonTotal): number {
  const occasion = occasionOf(plan);
  const enemy = unitInPlay(play, plan.enemy);
  const hindrance = enemy ? add(play, enemy, 'test-bonus', { other: champion.id, test: plan.kind }) : 0;
  return statOf(play, champion, 'skill', occasion) + add(play, champion, 'test-bonus', occasion) + hindrance;
}

export const beginTest: Procedure<'begin-test'> = {
  proceed(play, { plan }) {
    const champion = unitInPlay(play, plan.unit);
    if (!champion) return;
    const bonus = standingBonus(play, champion, plan, spendBoons);
    play.events?.push({
      type: 'test',
      unit: plan.unit,
      kind: plan.kind,
      subject: plan.subject,
      rating: plan.rating,
      bonus,
    });
    schedule(play, { kind: 'test', plan, dice: [], bonus, boosted: false, rerolled: false, used: [] });
  },
};

function remedies(
  play: Play,
  champion: Unit,
  frame: FrameOf<'test'>,
): ActionOf<'reroll' | 'boost' | 'use'>[] {
  const powers = offeredPowers(play, champion, 'test', occasionOf(frame.plan), frame.used);
  if (champion.energy === 0) return powers;
  const rerolls = distinctValues(frame.dice).map((value) => ({ type: 'reroll', value }) as const);
  return frame.boosted ? [...rerolls, ...powers] : [...rerolls, { type: 'boost' }, ...powers];
}

function addDie(play: Play, champion: Unit, frame: FrameOf<'test'>, value: number): void {
  const { plan, bonus, boosted, rerolled, used } = frame;
  const dice = withDie(frame.dice, value);
  // Written out, since spreading a frame is slow and this runs for every die of every test.
  schedule(play, { kind: 'test', plan, dice, bonus, boosted, rerolled, used });
  if (dice.length < TEST_DICE) return;
  play.events?.push({
    type: 'test-roll',
    unit: plan.unit,
    dice,
    bonus,
    rating: plan.rating,
    reroll: rerolled,
  });
  if (rerolled) return;
  // The enemy's powers act first, so that the champion's can answer them.
  fire(play, champion, 'test', occasionOf(plan), false);
  const enemy = unitInPlay(play, plan.enemy);
  if (enemy) fire(play, enemy, 'test', { other: champion.id, test: plan.kind });
}

function conclude(play: Play, frame: FrameOf<'test'>): void {
  const { unit, kind, subject, rating, onPass, onFail } = frame.plan;
  const passed = !isFailing(frame);
  play.events?.push({ type: 'test-result', unit, kind, subject, total: totalOf(frame), rating, passed });
  const next = passed ? onPass : onFail;
  if (next) schedule(play, next);
}

export const test: Question<'test', ActionOf<'die' | 'reroll' | 'boost' | 'accept' | 'use'>> = {
  asks(play, frame) {
    const champion = unitInPlay(play, frame.plan.unit);
    if (!champion) return null;
    if (frame.dice.length < TEST_DICE) return 'chance';
    return isFailing(frame) && (champion.energy > 0 || remedies(play, champion, frame).length > 0)
      ? 'champions'
      : null;
  },
  options(play, frame) {
    if (frame.dice.length < TEST_DICE) return DIE_ROLLS;
    return [...remedies(play, unitInPlay(play, frame.plan.unit)!, frame), { type: 'accept' }];
  },
  answer(play, frame, action) {
    const champion = unitInPlay(play, frame.plan.unit)!;
    switch (action.type) {
      case 'die':
        return addDie(play, champion, frame, action.value);
      case 'reroll':
        change(play, champion, 'energy', -1, 'reroll');
        return schedule(play, { ...frame, dice: withoutDie(frame.dice, action.value), rerolled: true });
      case 'boost':
        change(play, champion, 'energy', -1, 'boost');
        play.events?.push({
          type: 'test-bonus',
          unit: champion.id,
          amount: 1,
          bonus: frame.bonus + 1,
          cause: 'boost',
        });
        return schedule(play, { ...frame, bonus: frame.bonus + 1, boosted: true });
      case 'use':
        return usePower(play, champion, action.power, occasionOf(frame.plan), frame);
      case 'accept':
        return conclude(play, frame);
    }
  },
  proceed(play, frame) {
    if (unitInPlay(play, frame.plan.unit)) conclude(play, frame);
  },
};
