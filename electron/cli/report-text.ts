// The lab's reports and studies as lines of text. Each section opens with an empty line.
import type { Estimate } from '../../engine/balance/intervals';
import type { Breakdown, Column, Finding, HeatMap, Report, Row, Study } from '../../engine/balance/report';
import { count, percent } from '../../engine/core/words';
import { sideBySide, type TextColumn, wrapped } from './text-layout';

const NOT_APPLICABLE = '–';
const HOTTEST_CELLS = 8;
const BAR_WIDTH = 32;
const MOST_BARS = 10;
const MARKS: Record<Finding['tone'], string> = { warning: '!', note: '-', good: '+' };
const KEY = 'Ranges in brackets, and figures after ±, are 95% intervals.';

const section = (title: string, lines: string[]): string[] => (lines.length > 0 ? ['', title, ...lines] : []);
const left = (cells: string[]): TextColumn => ({ cells, align: 'left' });
const right = (cells: string[]): TextColumn => ({ cells, align: 'right' });
const bar = (share: number): string => '#'.repeat(Math.round(BAR_WIDTH * share));
const decimal = (value: number): string => value.toFixed(Math.abs(value) < 10 ? 2 : 1);

/** A value, and its interval if it has one. They are aligned apart. */
function partsOf(value: Row['values'][string] | undefined, kind: Column['kind']): [string, string] {
  if (value === null || value === undefined) return [NOT_APPLICABLE, ''];
  if (typeof value === 'string') return [value, ''];
  if (typeof value === 'number')
    return [kind === 'share' ? percent(value) : Number.isInteger(value) ? String(value) : decimal(value), ''];
  if (kind !== 'share') return [decimal(value.value), `±${decimal(value.high - value.value)}`];
  return [percent(value.value), `(${Math.round(100 * value.low)}–${Math.round(100 * value.high)})`];
}

/** A null stands for the heading of a group. */
function columnOf({ id, label, kind }: Column, rows: (Row | null)[]): TextColumn {
  const parts = rows.map((row) => (row ? partsOf(row.values[id], kind) : ['', '']));
  if (kind === 'text') return left([label, ...parts.map(([text]) => text)]);
  const width = parts.reduce((widest, [, interval]) => Math.max(widest, interval.length), 0);
  return right([
    label,
    ...parts.map(([value, interval]) => (width > 0 ? `${value} ${interval.padEnd(width)}` : value)),
  ]);
}

export function breakdownLines({ title, about, columns, rows }: Breakdown): string[] {
  const lines = rows.flatMap((row, index): [string, Row | null][] => {
    if (row.group === undefined) return [[`  ${row.name}`, row]];
    const heading: [string, null][] = row.group === rows[index - 1]?.group ? [] : [[`  ${row.group}`, null]];
    return [...heading, [`    ${row.name}`, row]];
  });
  const shown = lines.map(([, row]) => row);
  const table = sideBySide([
    left([title, ...lines.map(([name]) => name)]),
    ...columns.map((column) => columnOf(column, shown)),
  ]);
  return ['', ...table, ...(about ? wrapped(about, '  ') : [])];
}

export function findingLines(findings: readonly Finding[]): string[] {
  const lines = findings.flatMap(({ tone, text, link }) =>
    wrapped(link ? `${text} [${link.path}]` : text, `  ${MARKS[tone]} `),
  );
  return section('Findings', lines);
}

function shareLines(
  title: string,
  shares: Record<string, Estimate>,
  times?: Record<string, number>,
): string[] {
  const names = Object.keys(shares);
  const tenths = (share: number): string => (100 * share).toFixed(1);
  const each = (write: (share: Estimate) => string): string[] => Object.values(shares).map(write);
  const columns = [
    left(names.map((name) => `  ${name}`)),
    ...(times ? [right(names.map((name) => String(times[name])))] : []),
    right(each(({ value }) => `${tenths(value)}%`)),
    left(each(({ low, high }) => `(${tenths(low)}–${tenths(high)})`)),
    left(each(({ value }) => bar(value))),
  ];
  return section(title, sideBySide(columns));
}

function lengthLines({ games, length }: Report): string[] {
  const { unit, mean, shortest, tenth, median, ninetieth, longest, byOutcome } = length;
  const step = Math.ceil((longest - shortest + 1) / MOST_BARS);
  const bands = Array.from({ length: Math.ceil((longest - shortest + 1) / step) }, (_, index) => {
    const from = shortest + index * step;
    const to = Math.min(longest, from + step - 1);
    const within = Object.values(byOutcome).flatMap((byLength) => byLength.slice(from, to + 1));
    return {
      name: from === to ? `  ${from}` : `  ${from}–${to}`,
      share: within.reduce((a, b) => a + b) / games,
    };
  });
  const tallest = Math.max(...bands.map(({ share }) => share));
  return section(`Length in ${unit}s`, [
    `  Mean ${partsOf(mean, 'number').join(' ')}, median ${median}. Eight games in ten last from ${tenth} to ${ninetieth}.`,
    ...sideBySide([
      right(bands.map(({ name }) => name)),
      right(bands.map(({ share }) => percent(share))),
      left(bands.map(({ share }) => bar(share / tallest))),
    ]),
  ]);
}

function heatLines({ title, cells }: HeatMap): string[] {
  const hottest = Object.entries(cells)
    .sort(([, a], [, b]) => b - a)
    .slice(0, HOTTEST_CELLS);
  const text = hottest
    .map(([cell, times]) => `${cell} ${times < 0.005 ? '<0.01' : decimal(times)}`)
    .join(', ');
  return section(`${title} most, in times a game`, wrapped(text || 'Nowhere.', '  '));
}

const listLines = (title: string, names: readonly string[]): string[] =>
  section(title, names.length > 0 ? wrapped(`${names.join(', ')}.`, '  ') : []);

/** `commandFor` gives the command that shows a game again. It is never wrapped, so that it can be copied. */
export function reportLines(report: Report, commandFor: (gameNumber: number) => string): string[] {
  const { wins, specimens } = report;
  return [
    ...wrapped(report.caveat),
    KEY,
    ...shareLines('Outcomes', report.outcomeShares, report.outcomes),
    ...(Object.keys(wins).length > 1 ? shareLines('Wins by side', wins) : []),
    ...findingLines(report.findings),
    ...lengthLines(report),
    ...report.breakdowns.flatMap(breakdownLines),
    ...report.heatMaps.flatMap(heatLines),
    ...listLines(`Never used in ${count(report.games, 'game')}`, report.neverUsed),
    ...listLines('Not modelled: bots skip the rules that are your own text', report.notModelled),
    ...section(
      'Games to watch',
      specimens.flatMap(({ text, gameNumber }) => [`  ${text}`, `    ${commandFor(gameNumber)}`]),
    ),
  ];
}

export function studyLines({ caveat, findings, breakdowns }: Study): string[] {
  return [...wrapped(caveat), KEY, ...findingLines(findings), ...breakdowns.flatMap(breakdownLines)];
}
