// The closed lists of the schema, in the order that sheets and menus give them.
import {
  type Counter,
  type Damage,
  type Effect,
  type Skill,
  type Stat,
  type Trait,
  type Trigger,
  type Value,
  VOCABULARY,
} from '../../generated/skirmish';

export const STATS: readonly Stat[] = VOCABULARY.Stat;
export const VALUES: readonly Value[] = VOCABULARY.Value;
export const DAMAGES: readonly Damage[] = VOCABULARY.Damage;
export const STATUSES: readonly Counter[] = ['stun', 'hex', 'poison', 'flee'];
export const COUNTERS: readonly Counter[] = VOCABULARY.Counter;

/** Once a strike is off, these moments of it are over. */
export const WHILE_LIVE: readonly Trigger[] = [
  'targeted',
  'attacking',
  'before-roll',
  'hit-rolled',
  'hit',
  'injuring',
];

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
