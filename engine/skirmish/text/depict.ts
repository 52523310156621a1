import type { Table } from '../table';
import type { View } from '../view';

export function depict(_table: Table, view: View): string[] {
  return view.map.rows;
}
