// Shows that an entry of the tables changes a game in the way that its text says.
import type { Race } from '../../../generated/skirmish';
import type { Row, TableName } from '../../content/tables';
import { rowText } from '../../text/row-text';
import { Bench, bearerOf, type Demonstration, PLAIN } from '../bench';
import { WARS } from '../stage';
import { COINS } from './demonstrations/coins';
import { COMMON_SKILLS } from './demonstrations/common-skills';
import { CUPS } from './demonstrations/cups';
import { RODS } from './demonstrations/rods';
import { SWORDS } from './demonstrations/swords';
import { TRAITS } from './demonstrations/traits';
import { ENCHANTMENTS, WEAPONS } from './demonstrations/weapons';
import { hasStats, plainWith } from './measuring';
import { variantsOf } from './variants';

/** What each entry does is written out there from the rules, and is not read from its data. */
const WRITTEN: Partial<Record<TableName, Record<string, Demonstration>>> = {
  weapons: WEAPONS,
  enchantments: ENCHANTMENTS,
  skills: { ...COMMON_SKILLS, ...SWORDS, ...CUPS, ...RODS, ...COINS },
  traits: TRAITS,
};

/** Changes that cannot show in play, because another part of the entry or a rule says the same. */
const RESTATED: Record<string, string[]> = {
  // A character in reserve cannot be struck, and nothing can be put off in the last phase.
  'shadow-hop': ['without /effects/0'],
  'out-maneuver': ['without /conditions/0', '/conditions/0/atMost + 1'],
  // Its reach and its range are both 2, and a blast without a weapon is ranged anyway.
  trip: ['/about/range + 1', '/effects/0/reach + 1'],
  meteor: ['without /effects/0/effects/0/kind'],
};

/** A way to try a row, or with null a character who is without it. */
type Proof = (row: Row | null) => void;

function benchFor(table: TableName, row: Row | null, id: string): Bench {
  if (!row) return new Bench({}, table === 'enchantments' ? 'blade' : '', id);
  const word = table === 'traits' ? bearerOf(row).id : table === 'enchantments' ? `blade+${row.id}` : row.id;
  return new Bench({ [table]: [row] }, word, id);
}

function written(table: TableName, id: string): Demonstration {
  const demonstration = WRITTEN[table]?.[id];
  if (!demonstration) throw new Error(`Nothing says what ${id} should do.`);
  return demonstration;
}

function statsProof(table: TableName, entry: Row): Proof[] {
  const bonus =
    table === 'tarot' || table === 'armours' ? (entry as Row<'tarot'>) : (entry as Row<'weapons'>).bonus;
  const demonstration =
    table === 'races' ? hasStats(entry as Race, (entry as Race).reach) : bonus && hasStats(plainWith(bonus));
  // Traits are tried apart, since Flight or Skittish would disturb the measuring.
  return demonstration
    ? [(row) => demonstration(benchFor(table, row && ({ ...row, traits: [] } as Row), entry.id))]
    : [];
}

function traitProofs(table: TableName, entry: Row): Proof[] {
  const plain = table === 'races' ? { ...PLAIN, reach: 0 } : { bonus: {} };
  // A weapon's own demonstration has its traits, which use its numbers.
  const traits = table === 'weapons' ? [] : ((entry as Race).traits ?? []);
  return traits.map((id) => (row) => written('traits', id)(benchFor(table, row && { ...row, ...plain }, id)));
}

function proofsOf(table: TableName, entry: Row): Proof[] {
  // A weapon may give the trait whether or not the bench does, so it is emptied instead.
  const lacking = table === 'traits' ? ({ ...entry, effects: [] } as Row) : null;
  const own: Proof = (row) => written(table, entry.id)(benchFor(table, row ?? lacking, entry.id));
  return [...(table in WRITTEN ? [own] : []), ...statsProof(table, entry), ...traitProofs(table, entry)];
}

function failureOf(proofs: readonly Proof[], row: Row | null): string | null {
  try {
    for (const proof of proofs) proof(row);
    return null;
  } catch (thrown) {
    return (thrown as Error).message;
  }
}

/**
 * Empty if the entry does what is claimed of it, a character without it does not, and its text and its play go
 * together: whatever small change to the row alters the one, alters the other.
 */
export function complaintsAbout(table: TableName, entry: Row): string[] {
  const proofs = proofsOf(table, entry);
  const failure = failureOf(proofs, entry);
  if (failure) return [failure];
  if (!failureOf(proofs, null)) return ['A game goes the same way without it.'];
  const text = rowText(WARS, table, entry);
  return variantsOf(table, entry).flatMap(({ change, row }) => {
    const [isTold, isPlayed] = [rowText(WARS, table, row) !== text, failureOf(proofs, row) !== null];
    if (isTold === isPlayed || RESTATED[entry.id]?.includes(change)) return [];
    return isTold
      ? `Its text changes, and its play does not: ${change}.`
      : `Its play changes, and its text does not: ${change}.`;
  });
}
