// The lab's reports and studies as lines of text. Each section opens with an empty line.
import type { Estimate } from '../../../engine/balance/intervals';
import type { Fairness, Finding, Report, Study } from '../../../engine/balance/report';
import { grouped, many } from '../../../engine/balance/wording';
import { sum } from '../../../engine/core/numbers';
import { breakdownLines, shareCell } from './breakdown-text';
import { heatLines, insetLines } from './heat-text';
import { sideBySide, type TextColumn, wrapped } from '../text-layout';

const BAR_WIDTH = 32;
const MOST_BARS = 10;
const MARKS: Record<Finding['tone'], string> = { warning: '!', note: '-', good: '+' };
const KEY = 'Luck blurs every figure. Ranges, and margins after ±, are 95% intervals.';

const section = (title: string, lines: string[]): string[] => (lines.length > 0 ? ['', title, ...lines] : []);
const left = (cells: string[]): TextColumn => ({ cells, align: 'left' });
const right = (cells: string[]): TextColumn => ({ cells, align: 'right' });
const bar = (share: number): string => '█'.repeat(Math.round(BAR_WIDTH * share)) || (share > 0 ? '▏' : '');

function findingLines(findings: readonly Finding[]): string[] {
  const lines = findings.flatMap(({ tone, text, link }) =>
    wrapped(link ? `${text} [${link.path}${link.cell ? `:${link.cell}` : ''}]` : text, `  ${MARKS[tone]} `),
  );
  return section('Findings, with [the place to edit in the episode]', lines);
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
    ...(times ? [right(names.map((name) => grouped(times[name])))] : []),
    right(each(({ value }) => `${tenths(value)}%`)),
    left(each(({ low, high }) => `(${tenths(low)}–${tenths(high)})`)),
    left(each(({ value }) => bar(value))),
  ];
  return section(title, sideBySide(columns));
}

function fairnessLines({ equal, sides, first, shared, terms }: Fairness): string[] {
  const shares = Object.fromEntries(sides.map(({ name, wins }) => [name, wins]));
  return [
    ...shareLines('Wins by seat', { ...shares, [terms.opener]: first }),
    `  An equal share is ${shareCell(equal)}. A shared win is split, and ${shareCell(shared.value)} of games had one.`,
  ];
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
      share: sum(within) / games,
    };
  });
  const tallest = Math.max(...bands.map(({ share }) => share));
  const usual =
    games >= 10 && tenth < ninetieth ? ` Eight games in ten last from ${tenth} to ${ninetieth}.` : '';
  return section(`Length in ${unit}s`, [
    `  The median is ${median}, and the mean ${mean.value.toFixed(1)} ±${(mean.high - mean.value).toFixed(1)}.${usual}`,
    ...sideBySide([
      right(bands.map(({ name }) => name)),
      right(bands.map(({ share }) => shareCell(share))),
      left(bands.map(({ share }) => bar(share / tallest))),
    ]),
  ]);
}

const listLines = (title: string, names: readonly string[]): string[] =>
  section(title, names.length > 0 ? wrapped(`${names.join(', ')}.`, '  ') : []);

/** `commandFor` gives the command that shows a game again. It is never wrapped, so that it can be copied. */
export function reportLines(report: Report, commandFor: (gameNumber: number) => string): string[] {
  const { wins, fairness, specimens, neverUsed } = report;
  return [
    ...wrapped(report.caveat),
    KEY,
    ...shareLines('Outcomes', report.outcomeShares, report.outcomes),
    ...(fairness
      ? fairnessLines(fairness)
      : Object.keys(wins).length > 1
        ? shareLines('Wins by side', wins)
        : []),
    ...findingLines(report.findings),
    ...lengthLines(report),
    ...report.breakdowns.flatMap(breakdownLines),
    ...heatLines(report),
    ...insetLines(report.insets ?? []),
    ...listLines(
      `Never used in ${many(report.games, 'game')}`,
      neverUsed.length > 0 ? neverUsed : ['Nothing: everything came into play'],
    ),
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
