// Powers that fit the schema but could never act as written.
import { error, pointer, type Problem, warning } from '../../core/problems';
import { listOf } from '../../core/words';
import type { Champion, Condition, Effect, Opponent, Trigger } from '../../generated/expedition';
import { type Power, toPower } from '../content/unit-cards';
import { STANDING_EFFECTS } from '../powers/stats';
import { RESOURCES } from '../state';
import { duplicateIds, type Located, located } from './located';

export type Owner = 'champion' | 'opponent';

const WHILE_MOVING: Trigger[] = ['movement-roll', 'before-step', 'attacking', 'hit', 'defeating', 'test'];
const WITH_OTHER: Trigger[] = ['test', 'attacking', 'attacked', 'hit', 'spawn', 'defeating', 'defeat'];

const EFFECT_TRIGGERS: Partial<Record<Effect['type'], Trigger[]>> = {
  'reroll-test': ['test'],
  'draw-again': ['draw'],
  'add-die': WHILE_MOVING,
  'reroll-die': WHILE_MOVING,
  'adjust-die': WHILE_MOVING,
};

const CONDITION_TRIGGERS: Partial<Record<Condition['type'], Trigger[]>> = {
  test: ['always', 'test'],
  card: ['draw'],
  enemy: ['always', ...WITH_OTHER],
};

const FOREIGN_STATS: Record<Owner, string[]> = {
  champion: ['rating', 'dice'],
  opponent: ['skill', 'max-energy'],
};

/** `trigger` is null on a card, whose effects simply happen to the champion who drew it. */
function effectFault(effect: Effect, owner: Owner, trigger: Trigger | null): string | null {
  const needs = EFFECT_TRIGGERS[effect.type];
  const target = 'target' in effect ? effect.target : undefined;
  const onSelf = (target ?? 'self') === 'self';
  if (trigger === 'always' && !(STANDING_EFFECTS.includes(effect.type) && onSelf)) {
    return `under the trigger always, only ${listOf(STANDING_EFFECTS)} work, and only on the owner`;
  }
  if (needs && !needs.includes(trigger!)) return `it needs the trigger ${listOf(needs, 'or')}`;
  if (target === 'other' && !WITH_OTHER.includes(trigger!))
    return 'no other unit is concerned at that moment';
  if (effect.type === 'stat' && onSelf && FOREIGN_STATS[owner].includes(effect.stat))
    return `${owner}s have no ${effect.stat} of their own`;
  const needsPurse = ['gold', 'experience', 'energy'].includes(effect.type) && onSelf;
  const championsOnly = needsPurse || ['shop', 'draw', 'ignore-hazards'].includes(effect.type);
  return owner === 'opponent' && championsOnly ? 'that works only for a champion' : null;
}

export function checkEffects(
  effects: readonly Effect[],
  name: string,
  path: string,
  owner: Owner = 'champion',
  trigger: Trigger | null = null,
): Problem[] {
  return effects.flatMap((effect, index) => {
    const at = pointer(path, index);
    const fault = effectFault(effect, owner, trigger);
    if (fault)
      return warning('idle-effect', at, `The effect ${effect.type} of “${name}” does nothing: ${fault}.`);
    if (effect.type === 'choice') {
      return effect.options.flatMap((option, each) =>
        checkEffects(option.effects, name, pointer(at, 'options', each, 'effects'), owner, trigger),
      );
    }
    if (effect.type !== 'test') return [];
    return (['success', 'failure'] as const).flatMap((side) =>
      checkEffects(effect[side] ?? [], name, pointer(at, side), 'champion', trigger),
    );
  });
}

const POWER_LISTS = { talents: 'talent', abilities: 'ability', items: 'item' } as const;

export function powersOf({ content, path }: Located<Champion | Opponent>, owner: Owner): Located<Power>[] {
  const lists = owner === 'champion' ? (['talents', 'abilities', 'items'] as const) : (['talents'] as const);
  return lists.flatMap((list) =>
    located(
      (content as Champion)[list]?.map((power) => toPower(power, POWER_LISTS[list])),
      pointer(path, list),
    ),
  );
}

export function checkPowersOf(unit: Located<Champion | Opponent>, owner: Owner): Problem[] {
  const powers = powersOf(unit, owner);
  return [
    ...duplicateIds(powers, `the talents, abilities and items of “${unit.content.name}”`),
    ...powers.flatMap(({ content, path }) => checkPower(content, owner, path)),
  ];
}

function checkPower(power: Power, owner: Owner, path: string): Problem[] {
  const { name, trigger, conditions, cost, effects } = power;
  const problems = checkEffects(effects, name, pointer(path, 'effects'), owner, trigger);
  const never = (at: string, why: string): number =>
    problems.push(warning('idle-power', at, `“${name}” can never act: ${why}.`));

  if (effects.length === 0) never(pointer(path, 'effects'), 'it has no effects');
  if (owner === 'opponent' && trigger === 'explore')
    never(pointer(path, 'trigger'), 'opponents do not explore');
  if (owner === 'opponent' && (cost.energy || cost.gold || cost.experience))
    never(pointer(path, 'cost'), 'opponents can pay only with health');
  conditions.forEach((condition, index) => {
    const at = pointer(path, 'conditions', index);
    const needs = CONDITION_TRIGGERS[condition.type];
    if (needs && !needs.includes(trigger))
      never(at, `its condition ${condition.type} needs the trigger ${listOf(needs, 'or')}`);
    if (
      (condition.type === 'distance' || condition.type === 'health') &&
      (condition.atLeast ?? 0) > (condition.atMost ?? Infinity)
    ) {
      never(at, 'atLeast is more than atMost');
    }
  });
  return [...problems, ...(trigger === 'always' ? standingErrors(power, path) : [])];
}

/** These would print a card that promises something other than what is played. */
function standingErrors({ name, conditions, cost, effects, usedUp }: Power, path: string): Problem[] {
  const refuse = (why: string): Problem[] => [
    error('bad-standing-power', path, `“${name}” has the trigger always, so ${why}.`),
  ];
  if (usedUp || RESOURCES.some((each) => cost[each]) || conditions.some(({ type }) => type === 'once')) {
    return refuse('it cannot have a cost, be used up, or be limited to once');
  }
  const movesLimit = effects.some((effect) => effect.type === 'stat' && effect.stat.startsWith('max-'));
  return movesLimit && conditions.length > 0 ? refuse('it can change a maximum only without conditions') : [];
}
