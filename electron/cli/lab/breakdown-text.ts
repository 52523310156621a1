// One of the lab's tables as lines of text.
import type { Breakdown, Column, Row } from '../../../engine/balance/report';
import { sideBySide, type TextColumn, wrapped } from '../text-layout';

const NOT_APPLICABLE = '–';

type Value = Row['values'][string];
/** A figure and its margin, which are aligned apart. */
type Parts = [figure: string, margin: string];

function spanOf(value: Value): { figure: number; margin: number } | null {
  if (value === null || typeof value === 'string') return null;
  if (typeof value === 'number') return { figure: value, margin: 0 };
  return { figure: value.value, margin: Math.max(value.high - value.value, value.value - value.low) };
}

/** Only nothing reads as 0, and only all as 100%. */
export function shareCell(share: number): string {
  if (share > 0 && share < 0.005) return '<1%';
  return share < 1 && share >= 0.995 ? '>99%' : `${Math.round(100 * share)}%`;
}

function numberText(figure: number, decimals: number): string {
  const text = Math.abs(figure).toFixed(decimals);
  if (Number(text) > 0) return figure < 0 ? `−${text}` : text;
  return figure > 0 && decimals > 1 ? '<0.01' : text;
}

/** Writes a column's values with as many decimals as are worth reading. A margin too small to show is left out. */
function writerFor(kind: Column['kind'], values: readonly Value[]): (value: Value) => Parts {
  const spans = values.flatMap((value) => spanOf(value) ?? []);
  const isWhole = values.every((value) => value === null || Number.isInteger(value));
  const isCoarse = spans.some(({ figure, margin }) => Math.abs(figure) >= 10 || margin >= 1);
  const decimals = isWhole ? 0 : isCoarse ? 1 : 2;
  return (value) => {
    const span = spanOf(value);
    if (!span) return [String(value ?? NOT_APPLICABLE), ''];
    const [figure, margin] =
      kind === 'share'
        ? [shareCell(span.figure), (100 * span.margin).toFixed(0)]
        : [numberText(span.figure, decimals), span.margin.toFixed(decimals)];
    const isBounded = /^[<>]/.test(figure) && span.margin < 0.01;
    return [figure, Number(margin) > 0 && !isBounded ? `±${margin}` : ''];
  };
}

/** A null stands for the heading of a group. */
function columnOf({ id, label, kind }: Column, rows: (Row | null)[]): TextColumn {
  const write = writerFor(
    kind,
    rows.map((row) => row?.values[id] ?? null),
  );
  const parts = rows.map((row): Parts => (row ? write(row.values[id] ?? null) : ['', '']));
  if (kind === 'text') return { align: 'left', cells: [label, ...parts.map(([text]) => text)] };
  const width = parts.reduce((widest, [, margin]) => Math.max(widest, margin.length), 0);
  const cells = parts.map(([figure, margin]) => (width > 0 ? `${figure} ${margin.padEnd(width)}` : figure));
  return { align: 'right', cells: [label, ...cells] };
}

export function breakdownLines({ title, about, columns, rows }: Breakdown): string[] {
  const lines = rows.flatMap((row, index): [string, Row | null][] => {
    if (row.group === undefined) return [[`  ${row.name}`, row]];
    const heading: [string, null][] = row.group === rows[index - 1]?.group ? [] : [[`  ${row.group}`, null]];
    return [...heading, [`    ${row.name}`, row]];
  });
  const shown = lines.map(([, row]) => row);
  const table = sideBySide([
    { align: 'left', cells: [title, ...lines.map(([name]) => name)] },
    ...columns.map((column) => columnOf(column, shown)),
  ]);
  return ['', ...table, ...(about ? wrapped(about, '  ') : [])];
}
