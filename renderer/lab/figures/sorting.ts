import type { Breakdown, Column, Row } from '../../../engine/balance/report';

/** A null column stands for the rows' names. */
export interface Order {
  column: string | null;
  descending: boolean;
}

function keyOf(row: Row, column: string | null): number | string | null {
  const cell = column === null ? row.name : (row.values[column] ?? null);
  return cell !== null && typeof cell === 'object' ? cell.value : cell;
}

/** Rows without a value come last, either way round. */
export function sortedRows(rows: readonly Row[], order: Order | undefined): readonly Row[] {
  if (!order) return rows;
  return rows.toSorted((first, second) => {
    const [a, b] = [keyOf(first, order.column), keyOf(second, order.column)];
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    const rise = typeof a === 'number' && typeof b === 'number' ? a - b : String(a).localeCompare(String(b));
    return order.descending ? -rise : rise;
  });
}

/** A heading's clicks go round: the telling way (big figures first, words from A), the other way, and unsorted. */
export function nextOrder(order: Order | undefined, column: Column | null): Order | undefined {
  const first = { column: column?.id ?? null, descending: column !== null && column.kind !== 'text' };
  if (order?.column !== first.column) return first;
  return order.descending === first.descending ? { ...first, descending: !first.descending } : undefined;
}

/** What the ends of a column's bars stand for. Shares keep their whole scale, unless they are differences. */
export function scaleOf({ rows }: Breakdown, { id, kind }: Column): { least: number; most: number } {
  let [least, most] = [0, 0];
  for (const { values } of rows) {
    const cell = values[id] ?? null;
    if (cell === null || typeof cell === 'string') continue;
    least = Math.min(least, typeof cell === 'number' ? cell : cell.low);
    most = Math.max(most, typeof cell === 'number' ? cell : cell.high);
  }
  return { least, most: kind === 'share' && least === 0 ? 1 : most };
}
