// A window is the moment at which one unit's powers with one trigger may act, each at most once.
// Automatic powers go first, in the order of the card. Then the owner is offered the optional ones.
import type { Trigger } from '../../generated/expedition';
import { type ActionOf, PASS } from '../actions';
import type { Power } from '../content/unit-cards';
import { effectsFrame, type Frame, type FrameOf, type Occasion, type Source } from '../frames';
import { setOwned } from '../rules/buying';
import { type Play, type Question, schedule } from '../rules/play';
import { change } from '../rules/resources';
import { cardOf, seatOf, unitInPlay } from '../rules/units';
import { RESOURCES, type Unit } from '../state';
import { conditionsHold, usageKey } from './conditions';
import { canApply, chainIsSpent } from './effects';

export function canPay(unit: Unit, { cost }: Power): boolean {
  const { energy = 0, gold = 0, experience = 0, health = 0 } = cost;
  return (
    unit.energy >= energy &&
    unit.gold >= gold &&
    unit.experience >= experience &&
    (health === 0 || unit.health > health)
  );
}

function sourceOf(unit: Unit, power: Power, { other, test }: Occasion): Source {
  return { unit: unit.id, name: power.name, other, test };
}

/** A power that could change nothing is neither offered nor spent. */
function isReady(play: Play, unit: Unit, power: Power, occasion: Occasion): boolean {
  if (!canPay(unit, power) || !conditionsHold(play, unit, power, occasion) || chainIsSpent(play))
    return false;
  const source = sourceOf(unit, power, occasion);
  return power.effects.some((effect) => canApply(play, source, effect));
}

/** An enemy that moves by itself uses every power that it can. */
export function isOptional(play: Play, unit: Unit, power: Power): boolean {
  return power.optional && seatOf(play, unit) !== null;
}

function readyPowers(
  play: Play,
  unit: Unit,
  trigger: Trigger,
  occasion: Occasion,
  used: readonly number[],
  optional: boolean,
): Power[] {
  const ready: Power[] = [];
  for (const index of unit.powers) {
    const power = cardOf(play, unit).powers[index];
    if (power.trigger !== trigger || used.includes(index) || isOptional(play, unit, power) !== optional)
      continue;
    if (isReady(play, unit, power, occasion)) ready.push(power);
  }
  return ready;
}

export function offeredPowers(
  play: Play,
  unit: Unit,
  trigger: Trigger,
  occasion: Occasion,
  used: readonly number[],
): ActionOf<'use'>[] {
  const offers: ActionOf<'use'>[] = [];
  for (const { id } of readyPowers(play, unit, trigger, occasion, used, true))
    offers.push({ type: 'use', power: id });
  return offers;
}

/** The frequent kinds are written out, since spreading frames of several kinds is slow. */
function withUsed(frame: FrameOf<'window' | 'step' | 'test'>, index: number): Frame {
  const used = [...frame.used, index];
  if (frame.kind === 'test') return { ...frame, used };
  if (frame.kind === 'step') return { kind: 'step', unit: frame.unit, used };
  const { unit, trigger, occasion, offers } = frame;
  return { kind: 'window', unit, trigger, occasion, offers, used };
}

/** Pays for a power and applies its effects, then returns to the frame that offered it. */
export function usePower(
  play: Play,
  unit: Unit,
  id: string,
  occasion: Occasion,
  offeredBy: FrameOf<'window' | 'step' | 'test'>,
): void {
  const { state, events } = play;
  const { powers } = cardOf(play, unit);
  const index = powers.findIndex((each) => each.id === id);
  const power = powers[index];
  events?.push({ type: 'used', unit: unit.id, power: id });
  for (const resource of RESOURCES) {
    const cost = power.cost[resource];
    if (cost) change(play, unit, resource, -cost, 'cost');
  }
  for (const condition of power.conditions) {
    if (condition.type !== 'once') continue;
    const record = condition.per === 'turn' ? 'usedThisTurn' : 'usedThisGame';
    state[record] = [...state[record], usageKey(unit, power)];
  }
  if (power.usedUp) setOwned(play, unit, index, false);
  schedule(play, effectsFrame(sourceOf(unit, power, occasion), power.effects), withUsed(offeredBy, index));
}

function nextAutomatic(
  play: Play,
  unit: Unit,
  { trigger, occasion, used }: FrameOf<'window'>,
): Power | undefined {
  return readyPowers(play, unit, trigger, occasion, used, false)[0];
}

export const window: Question<'window', ActionOf<'use' | 'pass'>> = {
  asks(play, frame) {
    const unit = unitInPlay(play, frame.unit);
    if (!unit || !frame.offers || nextAutomatic(play, unit, frame)) return null;
    return offeredPowers(play, unit, frame.trigger, frame.occasion, frame.used).length > 0
      ? seatOf(play, unit)
      : null;
  },
  options(play, { unit, trigger, occasion, used }) {
    return [...offeredPowers(play, unitInPlay(play, unit)!, trigger, occasion, used), PASS];
  },
  answer(play, frame, action) {
    if (action.type === 'use')
      usePower(play, unitInPlay(play, frame.unit)!, action.power, frame.occasion, frame);
  },
  proceed(play, frame) {
    const unit = unitInPlay(play, frame.unit);
    const power = unit && nextAutomatic(play, unit, frame);
    if (power) usePower(play, unit, power.id, frame.occasion, frame);
  },
};
