// Runs a list of effects, one at a time.
import type { Effect } from '../../generated/skirmish';
import { idOf } from '../rules/pieces';
import { type Play, type Procedure, schedule } from '../rules/play';
import { has } from '../rules/stats';
import { NONE } from '../state';
import { aimedEffect } from './aiming';
import { type Context, contextOf, recipientOf } from './context';
import type { Aimed, EffectRule, EffectRules } from './effect-rule';
import { branchEffects } from './effects/branches';
import { harmingEffects } from './effects/harming';
import { interferingEffects } from './effects/interfering';
import { movingEffects } from './effects/moving';
import { personalEffects } from './effects/personal';
import { landscapingEffects } from './landscaping';
import { markerEffects } from './markers';

type Rule = EffectRule<Effect['type']>;

let rules: EffectRules<Effect['type']> | undefined;

/** Gathered when first needed, since the effects and this module import each other. */
function ruleFor({ type }: Effect): Rule {
  rules ??= {
    ...personalEffects,
    ...harmingEffects,
    ...interferingEffects,
    ...movingEffects,
    ...landscapingEffects,
    ...markerEffects,
    ...branchEffects,
  };
  return rules[type] as Rule;
}

/** What the recipient's immunity makes of an effect, if it has one against it. */
function immunityTo(play: Play, effect: Effect, { user, recipient, ability }: Aimed): string | null {
  if (recipient === NONE || ruleFor(effect).isImpersonal) return null;
  const isFear =
    (recipient !== user && ability?.tags?.includes('fear')) || (effect.type === 'add-counter' && effect.fear);
  if (isFear && has(play, recipient, 'immune-fear')) return 'fear';
  const kind = effect.type === 'slay' ? 'slay' : effect.type === 'add-counter' ? effect.counter : 'luck';
  return kind !== 'luck' && kind !== 'fork' && has(play, recipient, `immune-${kind}`) ? kind : null;
}

function matters(play: Play, effect: Effect, context: Aimed): boolean {
  const rule = ruleFor(effect);
  if (!rule.isImpersonal && play.state.pieces[context.recipient]?.fate !== null) return false;
  return immunityTo(play, effect, context) === null && (rule.matters?.(play, effect, context) ?? true);
}

const aimedAt = (context: Context, effect: Effect): Aimed => ({
  ...context,
  recipient: recipientOf(context, effect),
});

export function anyMatters(play: Play, effects: readonly Effect[] | undefined, context: Context): boolean {
  return effects?.some((effect) => matters(play, effect, aimedAt(context, effect))) ?? false;
}

export const effects: Procedure<'effects'> = {
  proceed(play, frame) {
    const { script, at, scope } = frame;
    const [list, use] = [play.table.scripts.list(script)!, play.state.uses[scope.use]];
    if (use.negated) return;
    if (at + 1 < list.length) schedule(play, { ...frame, at: at + 1 });
    const effect = list[at];
    const context = aimedAt(contextOf(play, scope), effect);
    // An ability for all within a range runs for each of them, and once more for what it does to its user.
    const isSpread =
      context.ability?.effects === list &&
      context.ability.target?.type === 'all-within' &&
      aimedEffect(play, use) === null;
    if (isSpread && ('on' in effect && effect.on === 'self') !== (scope.target === NONE)) return;
    const immunity = immunityTo(play, effect, context);
    if (immunity) play.events?.push({ type: 'immune', piece: idOf(play, context.recipient), to: immunity });
    else if (matters(play, effect, context)) ruleFor(effect).apply(play, effect, context, scope);
  },
};
