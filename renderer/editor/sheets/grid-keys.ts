// A spreadsheet's keys, for a table whose cell is not being typed in.
import type { Table } from './table.svelte';

interface Surroundings {
  /** How many rows are in view. */
  page: number;
  /** Starts typing in the cursor's cell, over what it holds if a key is given. */
  edit(key?: string): void;
}

function destination(
  table: Table,
  key: string,
  isFar: boolean,
  page: number,
  from: { row: number; column: number },
): [number, number] | undefined {
  const { row, column } = from;
  const step = isFar ? Infinity : 1;
  const places: Record<string, [number, number]> = {
    ArrowUp: [row - step, column],
    ArrowDown: [row + step, column],
    ArrowLeft: [row, column - step],
    ArrowRight: [row, column + step],
    PageUp: [row - page, column],
    PageDown: [row + page, column],
    Home: [isFar ? 0 : row, 0],
    End: [isFar ? Infinity : row, table.columns.length],
  };
  return places[key];
}

/** Says whether there is such a cell. Past the first and the last, Tab leaves the table. */
export function tabOn(table: Table, isBack: boolean): boolean {
  const width = table.columns.length;
  const next = table.row * width + table.column + (isBack ? -1 : 1);
  if (next < 0 || next >= table.order.length * width) return false;
  table.moveTo(Math.floor(next / width), next % width);
  return true;
}

/** Says whether the key was the table's. */
export function pressInGrid(table: Table, press: KeyboardEvent, { page, edit }: Surroundings): boolean {
  const { key, shiftKey, altKey } = press;
  // AltGr types letters, and reports itself as Ctrl and Alt.
  const isCommand = (press.ctrlKey || press.metaKey) && !press.getModifierState('AltGraph');
  const to = destination(table, key, isCommand, page, (shiftKey && table.corner) || table);
  if (altKey && (key === 'ArrowUp' || key === 'ArrowDown')) table.sortBy(table.columns[table.column].key);
  else if (to && shiftKey) table.extendTo(...to);
  else if (to) table.moveTo(...to);
  else if (key === 'Tab') return tabOn(table, shiftKey);
  else if (key === 'Enter' && isCommand) table.add();
  else if (key === 'Enter' || key === 'F2') edit();
  else if (key === 'Delete' || key === 'Backspace') {
    const { left, right } = table.range;
    if (isCommand || right - left + 1 === table.columns.length) void table.deleteRows();
    else table.clear();
  } else if ((key === ' ' && shiftKey) || (key.toLowerCase() === 'a' && isCommand)) {
    const { top, bottom } = isCommand ? { top: 0, bottom: Infinity } : table.range;
    table.moveTo(top, 0);
    table.extendTo(bottom, Infinity);
  } else if (key.length === 1 && !isCommand) edit(key);
  else return false;
  return true;
}
