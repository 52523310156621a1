// The kinds of character that a drawn battlegroup is made of, and how much each likes an option.
import { clamp } from '../../core/numbers';
import type { Bonus, Stat, Suit } from '../../generated/skirmish';
import { leadingAttack } from '../content/attack';
import type { PartTable } from '../content/parts';
import type { Profile } from '../content/profile';
import type { Row } from '../content/tables';
import { idleness } from './advice';

export interface Calling {
  /** The first is its own. */
  readonly suits: readonly Suit[];
  readonly stats: readonly Stat[];
  /** What it fights with. */
  readonly arm: 'one-handed' | 'two-handed' | 'ranged' | 'focus';
  readonly holdsTheFront?: boolean;
  /** What it buys after its race, its card and a weapon, most wanted first. */
  readonly wants: readonly PartTable[];
}

const FINERY = ['skills', 'enchantments', 'enhancements', 'skills'] as const;

export const CALLINGS = {
  guard: {
    suits: ['swords'],
    stats: ['armor', 'tuf', 'def'],
    arm: 'one-handed',
    holdsTheFront: true,
    wants: ['skills', 'armours', 'accessories', 'skills', ...FINERY],
  },
  slayer: {
    suits: ['swords'],
    stats: ['str', 'att', 'tuf'],
    arm: 'two-handed',
    holdsTheFront: true,
    wants: ['skills', 'armours', 'skills', ...FINERY],
  },
  archer: {
    suits: ['coins', 'swords'],
    stats: ['att', 'move', 'str'],
    arm: 'ranged',
    wants: ['skills', 'skills', 'enchantments', 'armours', ...FINERY],
  },
  mage: {
    suits: ['rods'],
    stats: ['sPow', 'mana'],
    arm: 'focus',
    wants: ['skills', 'skills', 'skills', 'armours', 'accessories', ...FINERY],
  },
  captain: {
    suits: ['cups'],
    stats: ['comm', 'mana', 'tuf'],
    arm: 'one-handed',
    wants: ['skills', 'skills', 'armours', 'accessories', ...FINERY],
  },
  rogue: {
    suits: ['coins'],
    stats: ['move', 'def', 'att'],
    arm: 'one-handed',
    wants: ['skills', 'weapons', 'skills', 'armours', ...FINERY, 'accessories'],
  },
} as const satisfies Record<string, Calling>;

/** Of an option that is neither liked nor disliked. Appeals are whole numbers, so that they can be drawn by. */
const PLAIN = 4;
/** What a calling would pay for a point of a stat that it likes. */
const POINTS_A_STAT = 4;

const statsIn = ({ stats }: Calling, bonus: Bonus = {}): number =>
  stats.reduce((sum, stat) => sum + (bonus[stat] ?? 0), 0);

/** Doubles with each point of a liked stat. */
const liking = (points: number): number => Math.ceil(PLAIN * 2 ** clamp(points, -2, 3));

function weaponAppeal({ arm }: Calling, { arms }: Profile, weapon: Row<'weapons'>): number {
  const suits = {
    'one-handed': !weapon.ranged && weapon.hands < 2 && !weapon.bonus?.sPow,
    'two-handed': !weapon.ranged && (weapon.hands >= 2 || weapon.pow >= 3),
    ranged: Boolean(weapon.ranged),
    focus: Boolean(weapon.bonus?.sPow),
  }[arm];
  if (suits) return 20 * PLAIN;
  return arms.length > 0 ? PLAIN : 1;
}

function skillAppeal({ arm }: Calling, profile: Profile, skill: Row<'skills'>): number {
  if (idleness(profile, skill)) return 0;
  const isSpell = (each: Row<'skills'>): boolean =>
    Boolean(leadingAttack(each) && !leadingAttack(each)!.weapon);
  const needsSpell = arm === 'focus' && !profile.skills.some(isSpell);
  if (needsSpell && isSpell(skill)) return 20 * PLAIN;
  // The skills that only a high card or one suit may take are what the card was paid for.
  return PLAIN * (skill.suit ? 2 : 1) + (skill.minRank ?? 0);
}

/** How much a calling wants a row, beside others of its table. 0 is never. */
export function appealOf(calling: Calling, profile: Profile, table: PartTable, row: Row): number {
  if (table === 'races') {
    const worth = (race?: Row<'races'>): number =>
      statsIn(calling, race) - (race?.points ?? 0) / POINTS_A_STAT;
    return liking(worth(row as Row<'races'>) - worth(profile.race));
  }
  if (table === 'weapons') return weaponAppeal(calling, profile, row as Row<'weapons'>);
  if (table === 'skills') return skillAppeal(calling, profile, row as Row<'skills'>);
  if (table === 'armours') return liking(statsIn(calling, row as Bonus) / 2);
  const { bonus, traits = [] } = row as Row<'accessories'>;
  if (traits.length > 0 && traits.every((id) => profile.traits.some((trait) => trait.id === id))) return 0;
  const takesAHand = table === 'accessories' && (row as Row<'accessories'>).hands > 0;
  return liking(statsIn(calling, bonus) + (takesAHand ? 1 : 0));
}
