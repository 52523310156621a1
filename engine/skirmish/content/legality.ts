// What a battlegroup may hold. The builder, the checks and the set-up all ask here.
import { duplicateIds, located } from '../../core/toolkit/located';
import { error, pointer, type Problem } from '../../core/problems';
import { capitalised, count, listOf } from '../../core/words';
import type {
  Battlegroup,
  Card,
  Character,
  Enchantment,
  Suit,
  Value,
  Weapon,
} from '../../generated/skirmish';
import { partsOf } from './parts';
import { pointsOf, profileOf } from './profile';
import type { SettledRules } from './rules';
import { rowOf, TABLE_NOUNS, type Tables } from './tables';

export type Limits = Pick<SettledRules, 'pointLimit' | 'values' | 'hands' | 'weapons'>;

interface Demands {
  values?: Value[];
  suit?: Suit;
  minRank?: number;
}

const ACE = 11;

/** What an option asks for and does not get, as in "needs Chivalry or Brutality". Null if it may be taken. */
export function unmetDemand(option: Demands, declared: readonly Value[], card?: Card): string | null {
  const { values = [], suit, minRank = 0 } = option;
  if (values.length > 0 && !values.some((value) => declared.includes(value)))
    return `needs ${listOf(values.map(capitalised), 'or')}`;
  if (card && suit && card.suit !== suit) return `needs a card of ${capitalised(suit)}`;
  if (card && card.rank < minRank)
    return minRank === ACE ? 'needs an Ace' : `needs a card of rank ${minRank} or higher`;
  return null;
}

export function enchantmentClash({ excludes = [] }: Enchantment, { features = [] }: Weapon): string | null {
  const clash = excludes.find((feature) => features.includes(feature));
  return clash ? `cannot go on a weapon that is ${clash}` : null;
}

export function characterProblems(
  tables: Tables,
  limits: Limits,
  values: readonly Value[],
  character: Character,
  path: string,
): Problem[] {
  const { card, arms, hands, skills, slots } = profileOf(tables, character);
  const problems: Problem[] = [];
  const fault = (code: string, where: string, words: string): void =>
    void problems.push(error(code, path + where, `“${character.name}” ${words}.`));

  const seen = new Set<object>();
  for (const { table, id, path: where } of partsOf(character)) {
    const row = rowOf(tables, table, id);
    if (!row) {
      fault('unknown-reference', where, `has the ${TABLE_NOUNS[table]} “${id}”, which does not exist`);
      continue;
    }
    const demand = unmetDemand(row as Demands, values, card);
    if (demand) fault('barred-option', where, `has ${row.name}, which ${demand}`);
    if (seen.has(row) && (table === 'accessories' || table === 'skills'))
      fault('taken-twice', where, `has ${row.name} twice`);
    seen.add(row);
  }
  arms.forEach(({ weapon, enchantment }, nth) => {
    const clash = enchantment && enchantmentClash(enchantment, weapon);
    if (clash)
      fault('barred-option', `/weapons/${nth}/enchantment`, `has ${enchantment.name}, which ${clash}`);
  });
  if (arms.length > limits.weapons)
    fault(
      'too-many-weapons',
      '/weapons',
      `has ${count(arms.length, 'weapon')}, and may have ${limits.weapons}`,
    );
  if (hands > limits.hands)
    fault(
      'too-many-hands',
      '/weapons',
      `needs ${count(hands, 'hand')} for its weapons and accessories, and has ${limits.hands}`,
    );
  if (card && skills.length > slots)
    fault('too-many-skills', '/skills', `has ${count(skills.length, 'skill')}, and room for ${slots}`);
  return problems;
}

/** The least point limit that allows the high cards of a battlegroup. */
export function limitForCards(tables: Tables, characters: readonly Character[]): number {
  return characters.reduce((total, { card }) => total + (rowOf(tables, 'tarot', card)?.limit ?? 0), 0);
}

export function battlegroupProblems(
  tables: Tables,
  limits: Limits,
  group: Battlegroup,
  path: string,
): Problem[] {
  const { name, values, characters } = group;
  const problems: Problem[] = [];
  const fault = (code: string, field: string, words: string): void =>
    void problems.push(error(code, pointer(path, field), `“${name}” ${words}.`));

  const [declared, points, needed] = [
    new Set(values).size,
    pointsOf(tables, group),
    limitForCards(tables, characters),
  ];
  if (declared !== limits.values)
    fault(
      'wrong-values',
      'values',
      `declares ${count(declared, 'value')}, and must declare ${limits.values}`,
    );
  if (characters.length === 0) fault('no-characters', 'characters', 'has no character');
  if (points > limits.pointLimit)
    fault('over-the-limit', 'characters', `costs ${points} points, and the limit is ${limits.pointLimit}`);
  if (needed > limits.pointLimit)
    fault(
      'too-many-high-cards',
      'characters',
      `has high cards that need a limit of ${needed} points, and the limit is ${limits.pointLimit}`,
    );

  const members = located(characters, pointer(path, 'characters'));
  return [
    ...problems,
    ...duplicateIds(members, `the characters of “${name}”`),
    ...members.flatMap((member) => characterProblems(tables, limits, values, member.content, member.path)),
  ];
}
