// The rules text of any row of the tables.
import { capitalised, count, listOf, signed } from '../../core/words';
import type { Bonus, Enchantment, Weapon } from '../../generated/skirmish';
import { attackOf, leadingAttack, NORMAL_ATTACK } from '../content/attack';
import type { Profile } from '../content/profile';
import { type Row, rowsOf, type TableName, type Tables } from '../content/tables';
import { type Ability, isReaction, STATS } from '../content/vocabulary';
import { areaText, clausesOf, ridersText, type Voice } from './effect-text';
import { costText, STAT_NAMES } from './names';
import { conditionText, momentText, selectorText } from './phrases';

/** Such as "1E 1M + weapon", "Reaction, 2E" or "Always". */
export function usageText(ability: Ability): string {
  const attack = ability.triggers.includes('action') ? leadingAttack(ability) : undefined;
  const cost = [costText(ability), attack?.weapon && !attack.free ? 'weapon' : '']
    .filter(Boolean)
    .join(' + ');
  if (isReaction(ability)) return `Reaction, ${cost || 'free'}`;
  if (ability.triggers.includes('action')) return cost || 'Free';
  return ability.triggers.includes('passive') ? (ability.target ? 'Aura' : 'Always') : cost || 'By itself';
}

function voiceOf(ability: Ability): Voice {
  const { triggers, target, about } = ability;
  const isPassive = triggers.includes('passive');
  const source =
    triggers.includes('attack-made') || triggers.includes('dealt-injury') ? 'the target' : 'the attacker';
  if (triggers.includes('action') && leadingAttack(ability)) return { target: 'the target', source };
  if (target)
    return { target: target.type === 'all-within' ? selectorText(target) : 'it', source, isPassive };
  return { target: !about || about.who === 'self' ? 'you' : 'it', source, isPassive };
}

/** Without its name and its cost. */
export function abilityText(ability: Ability): string {
  const { triggers, about, conditions = [], target, tags = [], effects } = ability;
  const voice = voiceOf(ability);
  const tests = listOf(conditions.map((condition) => conditionText(condition, voice.target)));
  const moment = momentText(triggers, about);
  const opening = [
    moment,
    tests && `${moment ? 'if' : triggers.includes('action') ? 'only if' : 'while'} ${tests}`,
  ]
    .filter(Boolean)
    .join(', ');
  const picking =
    target && target.type !== 'all-within'
      ? `pick ${selectorText(target)}. ${capitalised(clausesOf(effects, voice))}`
      : clausesOf(effects, voice);
  const notes = [
    tags.includes('fear') && 'This is Fear.',
    tags.includes('repeatable') && 'It may be repeated.',
    tags.includes('once') && 'It works once on an attack.',
  ];
  return [`${capitalised([opening, picking].filter(Boolean).join(': '))}.`, ...notes.filter(Boolean)].join(
    ' ',
  );
}

function bonusText(bonus: Bonus | undefined): string[] {
  const parts = STATS.flatMap((stat) => (bonus?.[stat] ? `${STAT_NAMES[stat]} ${signed(bonus[stat])}` : []));
  return parts.length > 0 ? [`${parts.join(', ')}.`] : [];
}

function weaponText({ endurance, att, pow, reach, ranged, hands, damage = 'mundane' }: Weapon): string {
  const type = damage === 'mundane' ? '' : `, ${capitalised(damage)}`;
  return `${endurance}E: Att ${signed(att)}, Pow ${signed(pow)}, ${ranged ? `ranged, reach ${reach}+` : `reach ${reach}`}${type}, ${hands === 0 ? 'no hand' : count(hands, 'hand')}.`;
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
    damage && capitalised(damage),
    att && `Att ${signed(att)}`,
    pow && `Pow ${signed(pow)}`,
    meleeReach && `melee reach +${meleeReach}`,
    rangedReach && `ranged reach +${rangedReach}`,
  ].filter(Boolean);
  return [
    ...(changes.length > 0 ? [`${capitalised(changes.join(', '))}.`] : []),
    ...(area ? [`It attacks as ${areaText(area)}.`] : []),
    ...(excludes.length > 0 ? [`Not for a weapon that is ${listOf(excludes, 'or')}.`] : []),
  ];
}

const SENTENCES: { [Of in TableName]: (row: Row<Of>) => string[] } = {
  races: (race) => [
    `${STATS.map((stat) => `${STAT_NAMES[stat]} ${race[stat]}`).join(', ')}.`,
    ...(race.reach ? [`Melee weapons reach ${race.reach} further.`] : []),
  ],
  tarot: (card) => [
    ...bonusText(card),
    `${capitalised(count(card.slots, 'skill'))}.`,
    ...(card.limit ? [`It takes ${card.limit} points of the limit to allow one such card.`] : []),
  ],
  weapons: (weapon) => [weaponText(weapon), ...ridersText(weapon), ...bonusText(weapon.bonus)],
  enchantments: (enchantment) => [...enchantmentText(enchantment), ...ridersText(enchantment)],
  accessories: ({ hands, bonus }) => [
    hands === 0 ? 'No hand.' : `${count(hands, 'hand')}.`,
    ...bonusText(bonus),
  ],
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

const FIELD_NAMES: Record<string, string> = { ...STAT_NAMES, minRank: 'lowest rank', endurance: 'Endurance' };

/** Names some of a row's `reconstructed` fields, such as "points and lowest rank". */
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
      : [suit && capitalised(suit), minRank > 2 && `${suit ? '' : 'rank '}${minRank}+`]
          .filter(Boolean)
          .join(' ');
  return [listOf(values.map(capitalised), 'or'), card].filter(Boolean).join(', ');
}
