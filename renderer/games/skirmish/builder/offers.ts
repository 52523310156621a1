// The options of one table, as the builder lists them for a character.
import { folded } from '../../../../engine/core/words';
import { barOn, demandBar, type Fitting } from '../../../../engine/skirmish/building/outfitting';
import { idleness } from '../../../../engine/skirmish/building/advice';
import { type Part, type PartTable, partsOf } from '../../../../engine/skirmish/content/parts';
import { type Row, rowOf, type Tables } from '../../../../engine/skirmish/content/tables';
import { demandText, rowText } from '../../../../engine/skirmish/text/row-text';

export interface Listing {
  readonly table: PartTable;
  readonly row: Row<PartTable>;
  readonly text: string;
  readonly demand: string;
  /** All that a search looks through. */
  readonly words: string;
}

export interface Offer extends Listing {
  /** The parts of the character that are this row. */
  readonly taken: readonly Part[];
  /** Why it cannot be taken, or taken again. */
  readonly bar: string | null;
  /** The values or the card rule it out. */
  readonly isOutOfReach: boolean;
  /** Why it would be of no use. */
  readonly idle: string | null;
  /** What taking it adds to the cost, less what it replaces. */
  readonly extra: number;
}

export interface Filter {
  show: 'all' | 'allowed' | 'affordable';
  order: 'listed' | 'points' | 'name';
}

export function listingsOf(tables: Tables, table: PartTable): Listing[] {
  return (tables[table] as Row<PartTable>[]).map((row) => {
    const [text, demand] = [rowText(tables, table, row), demandText(row)];
    return { table, row, text, demand, words: folded(`${row.name} ${demand} ${text}`) };
  });
}

export function matching(listings: readonly Listing[], query: string): Listing[] {
  const wanted = folded(query).split(/\s+/);
  return listings.filter(({ words }) => wanted.every((word) => words.includes(word)));
}

/** A character has a list of these, and one of anything else. */
export const isList = (table: PartTable): boolean => ['weapons', 'accessories', 'skills'].includes(table);

export function offersOf(fitting: Fitting, listings: readonly Listing[], arm: number): Offer[] {
  const parts = partsOf(fitting.profile.character).filter(
    ({ table, nth }) => table !== 'enchantments' || nth === arm,
  );
  return listings.map((listing) => {
    const { table, row } = listing;
    const held = parts.filter((part) => part.table === table);
    const replaced = isList(table) ? undefined : rowOf(fitting.tables, table, held[0]?.id);
    return {
      ...listing,
      taken: held.filter(({ id }) => id === row.id),
      bar: barOn(fitting, table, row, arm),
      isOutOfReach: demandBar(fitting, table, row) !== null,
      idle: table === 'skills' ? idleness(fitting.profile, row as Row<'skills'>) : null,
      extra: row.points - (replaced?.points ?? 0),
    };
  });
}

/** What is taken always shows. What is out of reach comes last, and nothing moves when an option is taken. */
export function sifted(offers: readonly Offer[], { show, order }: Filter, pointsLeft: number): Offer[] {
  const passes = ({ taken, bar, extra }: Offer): boolean =>
    show === 'all' || taken.length > 0 || (!bar && (show === 'allowed' || extra <= Math.max(0, pointsLeft)));
  const compare = {
    listed: () => 0,
    points: (a: Offer, b: Offer) => a.row.points - b.row.points,
    name: (a: Offer, b: Offer) => a.row.name.localeCompare(b.row.name, 'en', { numeric: true }),
  }[order];
  return offers
    .filter(passes)
    .sort((a, b) => Number(a.isOutOfReach) - Number(b.isOutOfReach) || compare(a, b));
}
