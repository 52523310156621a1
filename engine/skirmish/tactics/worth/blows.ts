// What a strike can be expected to come to, from the rules' own sums.
import { type Context, contextFor } from '../../abilities/context';
import { strikeOf } from '../../attacks/strikes';
import {
  armorTerms,
  attackIn,
  attackTerms,
  coverOf,
  defenceTerms,
  injuriesFor,
  isCritical,
  powTerms,
  rollsInjury,
  rollToHit,
} from '../../attacks/sums';
import type { Attack } from '../../content/attack';
import { totalOf } from '../../events';
import type { Cover } from '../../map/cover';
import { FACES } from '../../rules/dice';
import { boonsOn, has, statOf, termsOf } from '../../rules/stats';
import { NONE, type Strike } from '../../state';
import type { Outlook } from '../outlook';
import { effectsWorth } from './effects';
import { lossesOf } from './prices';

/** All about an attack on one target that does not depend on where it comes from. */
export interface Odds {
  readonly attack: Attack;
  /** By how much Defence exceeds the attack, without range, height and cover. */
  readonly shortfall: number;
  readonly critFrom: number;
  readonly hitWorth: number;
  readonly critWorth: number;
  readonly backfireWorth: number;
  readonly isHidden: boolean;
  readonly isExposed: boolean;
}

const BLANK = strikeOf('attack', { target: NONE });

/** An attack that is only thought of. */
export function thoughtOf(
  attacker: number,
  effect: string,
  weapon: number,
  attack: Attack,
  target: number,
): Strike {
  return { ...BLANK, attacker, target, aimedAt: target, attack: { effect, weapon }, damage: attack.damage };
}

/** What is left of some injuries, after all that softens them. */
function softenerOf(outlook: Outlook, strike: Strike): (injuries: number) => number {
  const { target } = strike;
  const boons = boonsOn(outlook, target, 'injuries', strike);
  const most = attackIn(outlook, strike)?.features.has('merciful')
    ? statOf(outlook, target, 'tuf') - 1 - outlook.state.pieces[target].injuries
    : Infinity;
  return (amount) => {
    const left =
      amount > 0 && boons.length > 0 ? totalOf(termsOf([{ of: 'injuries', amount }], boons)) : amount;
    return Math.max(0, Math.min(most, left));
  };
}

/** The worth of a strike that has hit, by whether it was critical. Injuries that have been rolled are certain. */
function landingOf(outlook: Outlook, strike: Strike, context: Context): (crit: boolean) => number {
  const { target } = strike;
  const attack = attackIn(outlook, strike);
  const [lossBy, softened] = [lossesOf(outlook, target), softenerOf(outlook, strike)];
  const edge =
    totalOf(powTerms(outlook, strike)) -
    (strike.crit ? attack!.critPow : 0) -
    totalOf(armorTerms(outlook, strike));
  const riding = (lists: Attack['onHit'] = []): number =>
    lists.reduce((sum, effects) => sum + effectsWorth(outlook, effects, { ...context, target, strike }), 0);
  const onHit = riding(attack ? attack.onHit : [outlook.table.scripts.list(strike.onHit) ?? []]);
  const [onInjury, whole] = [riding(attack?.onInjury), lossBy(Infinity)];

  return (crit) => {
    const riders = onHit + (crit ? riding(attack?.onCrit) : 0);
    if (strike.injuries === 0 && !rollsInjury(outlook, crit === strike.crit ? strike : { ...strike, crit }))
      return riders;
    const [margin, extra] = crit ? [edge + attack!.critPow, attack!.critInjury] : [edge, 0];
    let worth = 0;
    for (let die = 1; die <= FACES; die++) {
      const injuries = softened(strike.injuries || injuriesFor(outlook, die + margin) + extra);
      const loss = lossBy(injuries);
      // What rides on a blow matters only to the part of the target that is left.
      worth += (riders + (injuries > 0 ? onInjury : 0)) * (1 - loss / whole) - outlook.favour(target) * loss;
    }
    return worth / FACES;
  };
}

const isImmune = (outlook: Outlook, strike: Strike): boolean =>
  has(outlook, strike.target, `immune-${strike.damage}`, strike);

export function oddsOf(outlook: Outlook, strike: Strike, context: Context): Odds {
  const { attacker, target } = strike;
  const attack = attackIn(outlook, strike)!;
  const landing = isImmune(outlook, strike) ? (): number => 0 : landingOf(outlook, strike, context);
  let shortfall = totalOf(defenceTerms(outlook, strike));
  for (const { of, amount } of attackTerms(outlook, strike, 'none'))
    if (of !== 'height' && of !== 'range') shortfall -= amount;
  let critFrom = FACES + 1;
  while (critFrom > 1 && isCritical(outlook, strike, critFrom - 1)) critFrom--;
  return {
    attack,
    shortfall,
    critFrom,
    hitWorth: landing(false),
    critWorth: landing(true),
    backfireWorth: attack.features.has('unstable')
      ? -outlook.favour(attacker) * lossesOf(outlook, attacker)(1)
      : 0,
    isHidden: has(outlook, target, 'hidden', strike),
    isExposed: attack.features.has('ignore-partial-cover') || has(outlook, target, 'exposed', strike),
  };
}

/** The chance of at least some natural roll. */
function chanceOf({ features }: Attack, least: number): number {
  const fails = (least - 1) / FACES;
  return 1 - (features.has('best-of-two') ? fails * fails : fails);
}

/** `bonus` is what range and height add to the attack. */
export function worthAt(outlook: Outlook, odds: Odds, cover: Cover, bonus: number): number {
  const { attack, shortfall, critFrom, hitWorth, critWorth, backfireWorth } = odds;
  const { rules } = outlook.table;
  if (cover === 'absolute') return 0;
  if (attack.features.has('auto-hit')) return hitWorth;
  const isTotal = cover === 'total' || odds.isHidden;
  const penalty = cover === 'partial' && !isTotal && !odds.isExposed ? rules.partialCover : 0;
  const needs = rollToHit(outlook, shortfall - bonus + penalty);
  const [hit, crit] = [chanceOf(attack, needs), chanceOf(attack, Math.max(needs, critFrom))];
  const worth = (hit - crit) * hitWorth + crit * critWorth + (backfireWorth * rules.fumbleRoll) / FACES;
  return (
    worth * (isTotal ? 1 - rules.totalCover / FACES : 1) * (attack.features.has('barrage') ? 1 + hit : 1)
  );
}

/** Of a strike where its characters stand, from the step that it has come to. */
export function strikeWorth(outlook: Outlook, strike: Strike, context: Context): number {
  if (strike.target === NONE || outlook.state.pieces[strike.target].at === NONE) return 0;
  if (strike.status === 'hit')
    return isImmune(outlook, strike) ? 0 : landingOf(outlook, strike, context)(strike.crit);
  if (strike.status !== 'pending') return 0;
  const terms = attackTerms(outlook, strike, 'none').filter(({ of }) => of === 'height' || of === 'range');
  return worthAt(outlook, oddsOf(outlook, strike, context), coverOf(outlook, strike), totalOf(terms));
}

/** Of one that is under way, or of what it might be turned into. */
export function pendingWorth(outlook: Outlook, strike: Strike): number {
  const { attacker, target } = strike;
  const use = outlook.state.uses[strike.use];
  const bare = { user: attacker, target, source: target, moment: null };
  return strikeWorth(outlook, strike, use ? contextFor(outlook, use, target) : bare);
}
