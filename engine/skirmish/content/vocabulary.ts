// The closed lists of the schema, in the order that sheets and menus give them.
import type { Counter, Damage, Effect, Skill, Stat, Trait, Value } from '../../generated/skirmish';

export const STATS: readonly Stat[] = [
  'def',
  'armor',
  'tuf',
  'end',
  'mana',
  'comm',
  'move',
  'att',
  'str',
  'sPow',
];
export const VALUES: readonly Value[] = [
  'chivalry',
  'diplomacy',
  'mysticism',
  'liberty',
  'brutality',
  'conquest',
  'sorcery',
  'savagery',
];
export const DAMAGES: readonly Damage[] = [
  'mundane',
  'magic',
  'light',
  'dark',
  'fire',
  'cold',
  'electric',
  'acid',
];
export const STATUSES: readonly Counter[] = ['stun', 'hex', 'poison', 'flee'];
export const COUNTERS: readonly Counter[] = [...STATUSES, 'luck', 'fork'];

export type Stats = Readonly<Record<Stat, number>>;
export type Ability = Skill | Trait;
export type EffectOf<Type extends Effect['type']> = Extract<Effect, { type: Type }>;

export const isReaction = ({ tags }: Ability): boolean => tags?.includes('reaction') ?? false;

const BRANCHES = ['effects', 'success', 'failure', 'onHit', 'onInjury', 'onCrit'] as const;

/** The lists of effects directly inside an effect, an ability or a weapon, each with the path to it. */
export function branchesOf(holder: object): [path: string, effects: Effect[]][] {
  const fields = holder as Partial<Record<(typeof BRANCHES)[number], Effect[]> & EffectOf<'choose'>>;
  return [
    ...BRANCHES.flatMap((key): [string, Effect[]][] => (fields[key] ? [[key, fields[key]]] : [])),
    ...(fields.choices ?? []).map(({ effects }, nth): [string, Effect[]] => [
      `choices/${nth}/effects`,
      effects,
    ]),
  ];
}

/** Every effect inside something, at any depth. */
export function effectsIn(holder: object): Effect[] {
  return branchesOf(holder).flatMap(([, effects]) => effects.flatMap((each) => [each, ...effectsIn(each)]));
}
