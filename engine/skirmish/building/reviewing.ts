// A battlegroup as its builder reads it: what is wrong and where, and the changes that concern it as a whole.
import type { Problem } from '../../core/problems';
import type { Random } from '../../core/random';
import type { Battlegroup, Character, Value } from '../../generated/skirmish';
import { battlegroupProblems, characterProblems, type Limits } from '../content/legality';
import { PART_TABLES, type PartTable, partsOf } from '../content/parts';
import { type Profile, profileOf } from '../content/profile';
import { type Row, rowOf, type Tables } from '../content/tables';
import { canAttack, idleness } from './advice';
import { freshIdentity } from './naming';
import { barOn, fittingOf, isOptional, withoutPart } from './outfitting';

export interface CharacterReview {
  readonly profile: Profile;
  readonly problems: readonly Problem[];
  /** Sentences on what is legal, but hardly meant. */
  readonly advice: readonly string[];
}

export interface Review {
  readonly points: number;
  /** All of them, with paths from the battlegroup. It is legal if there are none. */
  readonly problems: readonly Problem[];
  readonly characters: readonly CharacterReview[];
}

export const isOfCharacter = ({ path }: Problem): boolean => /^\/characters\/\d/.test(path);

function adviceOn(profile: Profile): string[] {
  const idle = profile.skills.flatMap((skill) => {
    const reason = idleness(profile, skill);
    return reason ? `${skill.name} ${reason}.` : [];
  });
  return [
    ...(canAttack(profile) ? [] : ['Without a weapon or a spell, this character cannot attack.']),
    ...idle,
  ];
}

export function reviewOf(tables: Tables, limits: Limits, group: Battlegroup): Review {
  const problems = battlegroupProblems(tables, limits, group, '');
  const characters = group.characters.map((character, nth) => {
    const profile = profileOf(tables, character);
    const own = problems.filter(({ path }) => path.startsWith(`/characters/${nth}/`));
    return { profile, problems: own, advice: adviceOn(profile) };
  });
  return { points: characters.reduce((sum, { profile }) => sum + profile.points, 0), problems, characters };
}

/** Without the gear and skills that it may not have. Of too many, the last go. */
export function trimmed(
  tables: Tables,
  limits: Limits,
  values: readonly Value[],
  character: Character,
): Character {
  const parts = partsOf(character).filter(({ table }) => isOptional(table));
  for (const { code, path } of characterProblems(tables, limits, values, character, '')) {
    const culprit = parts.findLast((part) =>
      code === 'too-many-hands'
        ? Boolean((rowOf(tables, part.table, part.id) as Partial<Row<'weapons'>> | undefined)?.hands)
        : part.path === path || (part.path.startsWith(`${path}/`) && part.table !== 'enchantments'),
    );
    if (culprit) return trimmed(tables, limits, values, withoutPart(character, culprit));
  }
  return character;
}

/** A character with a fresh name, the plainest race and card that it may have, and nothing else. Null if there are none. */
export function newcomer(
  tables: Tables,
  limits: Limits,
  group: Battlegroup,
  random: Random,
): Character | null {
  const blank = { ...freshIdentity(group.characters, random), race: '', card: '' };
  const fitting = fittingOf(tables, limits, group, blank);
  const [race, card] = (['races', 'tarot'] as const).map((table) => {
    const allowed = (tables[table] as Row<typeof table>[]).filter((row) => !barOn(fitting, table, row));
    return allowed
      .sort((a, b) => (a.values?.length ?? 0) - (b.values?.length ?? 0) || a.points - b.points)
      .at(0);
  });
  return race && card ? { ...blank, race: race.id, card: card.id } : null;
}

/** The rows of each table that declaring a value allows. */
export function openedBy(tables: Tables, value: Value): Record<PartTable, Row[]> {
  const rowsIn = (table: PartTable): Row[] =>
    (tables[table] as Row<PartTable>[]).filter(({ values }) => values?.includes(value));
  return Object.fromEntries(PART_TABLES.map((table) => [table, rowsIn(table)])) as Record<PartTable, Row[]>;
}
