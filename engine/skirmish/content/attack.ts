// An attack with everything merged: the weapon, its enchantment and the ability that uses them.
import type { Area, Damage, Effect, Feature, Measure } from '../../generated/skirmish';
import type { Armament, Profile } from './profile';
import type { Ability, EffectOf } from './vocabulary';

export type AttackKind = 'melee' | 'ranged' | 'area';

/** In place of the index of a weapon: none, or two merged. */
export const UNARMED = -1;
export const PAIR = -2;

export interface Attack {
  readonly kind: AttackKind;
  readonly damage: Damage;
  /** The weapon's cost in Endurance. */
  readonly cost: number;
  /** Infinity for a ranged attack that names none. */
  readonly reach: number;
  readonly reachesCommand: boolean;
  /** Beside the user's Att: the weapon's share and the ability's. */
  readonly weaponAtt: number;
  readonly abilityAtt: number;
  readonly weaponPow: number;
  readonly abilityPow: number;
  /** What else counts towards Pow. With a weapon, Str comes first. */
  readonly plus: readonly Measure[];
  readonly area?: Area;
  readonly armorCap: number;
  readonly helpers: number;
  readonly critPow: number;
  readonly critInjury: number;
  readonly features: ReadonlySet<Feature>;
  readonly onInjury: readonly (readonly Effect[])[];
  readonly onHit: readonly (readonly Effect[])[];
  readonly onCrit: readonly (readonly Effect[])[];
}

export const NORMAL_ATTACK: EffectOf<'attack'> = { type: 'attack', weapon: 'any' };

const meleeArms = ({ arms }: Profile): Armament[] => arms.filter(({ weapon }) => !weapon.ranged);

/** The weapons with which a character could make an attack, as indices, UNARMED or PAIR. */
export function weaponsFor(
  profile: Profile,
  { weapon: wanted }: EffectOf<'attack'>,
  ability?: Ability,
): number[] {
  if (!wanted) return [UNARMED];
  if (wanted === 'pair') return meleeArms(profile).length >= 2 ? [PAIR] : [];
  return profile.arms.flatMap(({ weapon }, index) => {
    const fits =
      wanted === 'own'
        ? weapon.traits?.includes(ability?.id ?? '')
        : wanted === 'any' || (wanted === 'ranged') === Boolean(weapon.ranged);
    return fits ? index : [];
  });
}

export function armsAt(profile: Profile, weapon: number): readonly Armament[] {
  if (weapon === PAIR) return meleeArms(profile).slice(0, 2);
  return weapon === UNARMED ? [] : [profile.arms[weapon]];
}

function kindOf({ kind, area }: EffectOf<'attack'>, [first]: readonly Armament[]): AttackKind {
  if (kind) return kind;
  if (first) return first.weapon.ranged ? 'ranged' : 'melee';
  if (!area) return 'melee';
  return area.shape === 'blast' ? 'ranged' : 'area';
}

function reachOf(
  { race }: Profile,
  effect: EffectOf<'attack'>,
  arms: readonly Armament[],
  kind: AttackKind,
): number {
  if (arms.length === 0) return effect.reach ?? (kind === 'ranged' ? Infinity : 1);
  const reaches = arms.map(
    ({ weapon, enchantment }) =>
      weapon.reach +
      (kind === 'ranged'
        ? (enchantment?.rangedReach ?? 0)
        : (enchantment?.meleeReach ?? 0) + (race?.reach ?? 0)),
  );
  // Both of a pair must reach.
  return Math.min(...reaches) + (effect.reach ?? 0);
}

export function attackOf(profile: Profile, effect: EffectOf<'attack'>, weapon: number): Attack {
  const arms = armsAt(profile, weapon);
  const kind = kindOf(effect, arms);
  const enchantments = arms.flatMap(({ enchantment }) => enchantment ?? []);
  const parts = [...arms.map((arm) => arm.weapon), ...enchantments, effect];
  const total = (field: 'critPow' | 'critInjury'): number =>
    parts.reduce((sum, part) => sum + (part[field] ?? 0), 0);
  const riders = (field: 'onInjury' | 'onHit' | 'onCrit'): Effect[][] =>
    parts.flatMap((part) => (part[field]?.length ? [part[field]] : []));
  const shares = (field: 'att' | 'pow'): number[] =>
    arms.map((arm) => arm.weapon[field] + (arm.enchantment?.[field] ?? 0));
  return {
    kind,
    damage:
      effect.damage ??
      enchantments.find(({ damage }) => damage)?.damage ??
      arms[0]?.weapon.damage ??
      'mundane',
    cost: effect.free ? 0 : Math.max(0, ...arms.map((arm) => arm.weapon.endurance)),
    reach: reachOf(profile, effect, arms, kind),
    reachesCommand: effect.reachesCommand ?? false,
    weaponAtt: arms.length > 0 ? Math.max(...shares('att')) : 0,
    abilityAtt: effect.att ?? 0,
    weaponPow: shares('pow').reduce((sum, each) => sum + each, 0),
    abilityPow: effect.pow ?? 0,
    plus: [...(arms.length > 0 ? (['str'] as const) : []), ...(effect.plus ?? [])],
    area: effect.area ?? enchantments.find(({ area }) => area)?.area,
    armorCap: effect.armorCap ?? Infinity,
    helpers: effect.helpers ?? 0,
    critPow: total('critPow'),
    critInjury: total('critInjury'),
    features: new Set(parts.flatMap(({ features }) => features ?? [])),
    onInjury: riders('onInjury'),
    onHit: riders('onHit'),
    onCrit: riders('onCrit'),
  };
}

/** The attack that an action aims when it is declared. */
export function leadingAttack({ effects }: Ability): EffectOf<'attack'> | undefined {
  return effects.find((effect) => effect.type === 'attack');
}
