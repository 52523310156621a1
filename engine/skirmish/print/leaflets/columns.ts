import type { LeafletBlock, TableColumn } from '../../../print/booklet/blocks';
import { STATS } from '../../content/vocabulary';
import { STAT_NAMES } from '../../text/names';

export const wordColumn = (title: string, share: number): TableColumn => ({ title, share });

/** As wide as its title, where a share of 1 is about one letter. */
export const numberColumn = (title: string): TableColumn => ({
  title,
  share: Math.max(4.5, 1.4 * title.length + 1),
  isNumber: true,
});

export const STAT_COLUMNS = STATS.map((stat) => numberColumn(STAT_NAMES[stat]));

export function table(columns: TableColumn[], rows: (string | number)[][]): LeafletBlock {
  return {
    kind: 'table',
    columns,
    rows: rows.map((cells) =>
      cells.map((cell) => (typeof cell === 'number' ? `${cell}`.replace('-', '−') : cell)),
    ),
  };
}

/** A row for each of `firsts`, which fill the first column. */
export function form(columns: TableColumn[], firsts: readonly string[]): LeafletBlock {
  const rows = firsts.map((first) => columns.map((_, column) => (column === 0 ? first : '')));
  return { kind: 'table', columns, rows, isForm: true };
}

export const blanks = (rows: number): string[] => Array<string>(rows).fill('');
