// The rules text of any row of the tables.
import { capitalised, count, listOf, signed } from '../../core/words';
import type { Bonus, Enchantment, Trigger, Weapon } from '../../generated/skirmish';
import { attackOf, leadingAttack, NORMAL_ATTACK } from '../content/attack';
import type { Profile } from '../content/profile';
import { type Row, rowsOf, type TableName, type Tables } from '../content/tables';
import { type Ability, isReaction, STATS } from '../content/vocabulary';
import type { Voice } from './clauses';
import { areaText, clausesOf, ridersText } from './effect-text';
import { momentText } from './moment-text';
import { costText, STAT_NAMES } from './names';
import { conditionText, selectorText } from './phrases';

/** Such as "1E 1M + weapon", "Reaction, 2E" or "Always". */
export function usageText(ability: Ability): string {
  const attack = ability.triggers.includes('action') ? leadingAttack(ability) : undefined;
  const cost = [costText(ability), attack?.weapon && !attack.free ? 'weapon' : '']
    .filter(Boolean)
    .join(' + ');
  if (isReaction(ability)) return `Reaction, ${cost || 'free'}`;
  if (ability.triggers.includes('action')) return cost || 'Free';
  return ability.triggers.includes('passive') ? (ability.target ? 'Aura' : 'Always') : cost || 'Automatic';
}

const AS_ATTACKER: readonly Trigger[] = ['action', 'attacking', 'attack-made', 'dealt-injury'];
/** These come with falls and hazards too, and not only with attacks. */
const ON_ANY_HIT: readonly Trigger[] = ['hit', 'injuring', 'injured', 'struck'];
const THOSE = {
  self: 'you',
  ally: 'that ally',
  enemy: 'that enemy',
  friend: 'that character',
  anyone: 'that character',
};

function targetName(ability: Ability): string {
  const { triggers, target, about } = ability;
  if (triggers.includes('action') && leadingAttack(ability)) return 'the target';
  if (!target) return THOSE[about?.who ?? 'self'];
  if (target.type === 'all-within') return selectorText(target);
  return target.type === 'square' ? 'it' : THOSE[target.type];
}

function voiceOf(ability: Ability): Voice {
  const { triggers, conditions } = ability;
  const isAny = (some: readonly Trigger[]): boolean => triggers.some((trigger) => some.includes(trigger));
  const isPassive = triggers.includes('passive');
  const isBareHit = isAny(ON_ANY_HIT) && !conditions?.some(({ type }) => type === 'attack');
  return {
    target: targetName(ability),
    source: isPassive ? 'your opponent in an attack' : isAny(AS_ATTACKER) ? 'the target' : 'the attacker',
    answers: triggers.includes('declared') ? 'declaration' : isBareHit ? 'hit' : 'attack',
    isPassive,
  };
}

/** Without its name and its cost. */
export function abilityText(ability: Ability): string {
  const { triggers, about, conditions, target, tags = [], effects } = ability;
  const voice = voiceOf(ability);
  const { text: moment, untold } = momentText(triggers, about, conditions);
  const tests = listOf(untold.map((condition) => conditionText(condition, voice.target, voice.source)));
  const isAction = triggers.includes('action');
  const when = isAction && moment ? `as an action, or ${moment}` : moment;
  const opening = tests && !isAction ? (when ? `${when}, and ${tests}` : `if ${tests}`) : when;
  const pick = target && target.type !== 'all-within' ? [`pick ${selectorText(target)}`] : [];
  const [first, ...rest] = [...pick, clausesOf(effects, voice)];
  return [
    opening ? `${opening}, ${first}` : first,
    ...rest,
    isAction && tests && `use it only if ${tests}`,
    tags.includes('fear') && 'this counts as Fear',
    tags.includes('repeatable') && 'it may be repeated',
    tags.includes('once') && 'it can be used only once on an attack',
  ]
    .flatMap((sentence) => (sentence ? `${capitalised(sentence)}.` : []))
    .join(' ');
}

function bonusText(bonus: Bonus | undefined): string[] {
  const parts = STATS.flatMap((stat) => (bonus?.[stat] ? `${STAT_NAMES[stat]} ${signed(bonus[stat])}` : []));
  return parts.length > 0 ? [`${parts.join(', ')}.`] : [];
}

const handsText = (hands: number): string => `It takes ${hands === 0 ? 'no hand' : count(hands, 'hand')}.`;

function weaponText({ endurance, att, pow, reach, ranged, hands, damage = 'mundane' }: Weapon): string {
  const type = damage === 'mundane' ? '' : `, ${capitalised(damage)}`;
  return `${endurance}E: Att ${signed(att)}, Pow ${signed(pow)}, ${ranged ? `ranged, reach ${reach}+` : `reach ${reach}`}${type}. ${handsText(hands)}`;
}

function enchantmentText({
  damage,
  att,
  pow,
  meleeReach,
  rangedReach,
  area,
  excludes = [],
}: Enchantment): string[] {
  const changes = [
    damage && `the weapon’s attack is ${capitalised(damage)}`,
    att && `Att ${signed(att)}`,
    pow && `Pow ${signed(pow)}`,
    meleeReach && `melee reach +${meleeReach}`,
    rangedReach && `ranged reach +${rangedReach}`,
  ].filter((change) => typeof change === 'string');
  const [first, ...others] = changes;
  const barred = excludes.map((feature) => capitalised(feature.replaceAll('-', ' ')));
  return [
    ...(changes.length > 0
      ? [
          `${capitalised(damage && changes.length > 1 ? `${first}, with ${listOf(others)}` : listOf(changes))}.`,
        ]
      : []),
    ...(area ? [`It attacks as ${areaText(area)}.`] : []),
    ...(excludes.length > 0 ? [`It cannot go on a weapon marked ${listOf(barred, 'or')}.`] : []),
  ];
}

const SENTENCES: { [Of in TableName]: (row: Row<Of>) => string[] } = {
  races: (race) => [
    `${STATS.map((stat) => `${STAT_NAMES[stat]} ${race[stat]}`).join(', ')}.`,
    ...(race.reach ? [`Its melee weapons have reach +${race.reach}.`] : []),
  ],
  tarot: (card) => [
    ...bonusText(card),
    `It allows ${count(card.slots, 'skill')}.`,
    ...(card.limit
      ? [`A battlegroup may have one such high card for each full ${card.limit} points of its limit.`]
      : []),
  ],
  weapons: (weapon) => [weaponText(weapon), ...ridersText(weapon), ...bonusText(weapon.bonus)],
  enchantments: (enchantment) => [...enchantmentText(enchantment), ...ridersText(enchantment)],
  accessories: ({ hands, bonus }) => [handsText(hands), ...bonusText(bonus)],
  armours: bonusText,
  enhancements: ({ bonus }) => bonusText(bonus),
  skills: (skill) => [`${usageText(skill)}.`, abilityText(skill)],
  traits: (trait) => [`${usageText(trait)}.`, abilityText(trait)],
};

/** What a card says beside its stats, its usage and its traits, which it shows apart. */
export function ownText<Of extends TableName>(table: Of, row: Row<Of>): string {
  if ('triggers' in row) return abilityText(row);
  const hasStats = table === 'races' || (table === 'tarot' && bonusText(row as Bonus).length > 0);
  return SENTENCES[table](row).slice(Number(hasStats)).join(' ');
}

/** The normal attack with one of a character's weapons, with its enchantment and the character's stats added in. */
export function armText(profile: Profile, weapon: number): string {
  const attack = attackOf(profile, NORMAL_ATTACK, weapon);
  const { kind, damage, reach, weaponAtt, weaponPow, area, features, onHit, onInjury, onCrit } = attack;
  const numbers = [
    `Att ${signed(profile.stats.att + weaponAtt)}`,
    `Pow ${profile.stats.str + weaponPow}`,
    `reach ${reach}${kind === 'ranged' ? '+' : ''}`,
    damage !== 'mundane' && capitalised(damage),
    area && `as ${areaText(area)}`,
  ];
  const riders = { onHit: onHit.flat(), onInjury: onInjury.flat(), onCrit: onCrit.flat() };
  return [
    `${numbers.filter(Boolean).join(', ')}.`,
    ...ridersText({ ...attack, ...riders, features: [...features] }),
  ].join(' ');
}

const FIELD_NAMES: Record<string, string> = {
  ...STAT_NAMES,
  points: 'price',
  minRank: 'lowest rank',
  endurance: 'Endurance',
};

/** Names some of a row's `reconstructed` fields, such as "price and lowest rank". */
export const reconstructionText = (fields: readonly string[]): string =>
  listOf(fields.map((field) => FIELD_NAMES[field] ?? field));

/** With the traits that it gives, in full. */
export function rowText<Of extends TableName>(tables: Tables, table: Of, row: Row<Of>): string {
  const traits = rowsOf(tables, 'traits', (row as { traits?: string[] }).traits);
  const traitText = (trait: Ability): string =>
    `${trait.name}${costText(trait) ? ` (${usageText(trait)})` : ''}: ${abilityText(trait)}`;
  return [...SENTENCES[table](row), ...traits.map(traitText)].join(' ');
}

/** Who may take it, such as "Chivalry, Swords 4+". Empty if all may. */
export function demandText(row: Row): string {
  const { values = [], suit, minRank = 2 } = row as Partial<Row<'skills'>>;
  const card =
    'rank' in row
      ? ''
      : [
          suit && capitalised(suit),
          minRank > 2 && (minRank > 10 ? 'Ace' : `${suit ? '' : 'rank '}${minRank}+`),
        ]
          .filter(Boolean)
          .join(' ');
  return [listOf(values.map(capitalised), 'or'), card].filter(Boolean).join(', ');
}
