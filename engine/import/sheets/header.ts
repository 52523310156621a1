// Finds the row of headings, under whatever title stands above it.
import { bare, byHeading, type Column } from './columns';
import { MOST_COLUMNS, type Row } from './sheet';

const FIRST_ROWS = 50;

export interface Header {
  row: Row;
  /** For each of its cells. Undefined for a heading that names no field. */
  columns: (Column | undefined)[];
  /** How many fields it names. */
  fit: number;
}

/** The row that names the most fields. It must name the id or the name, or no row could be matched with a card. */
export function findHeader(rows: readonly Row[], known: readonly Column[]): Header | undefined {
  const headings = byHeading(known);
  let best: Header | undefined;
  for (const row of rows.slice(0, FIRST_ROWS)) {
    const columns = row.cells.slice(0, MOST_COLUMNS).map((cell) => headings.get(bare(cell)));
    const fit = new Set(columns.filter(Boolean)).size;
    const hasKey = columns.some((column) => column?.key === 'id' || column?.key === 'name');
    if (hasKey && fit > (best?.fit ?? 0)) best = { row, columns, fit };
  }
  return best;
}
