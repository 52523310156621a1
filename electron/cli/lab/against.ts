// The parts of `simulate --against` that are its own: the earlier version's table, and the comparison as text.
import { changeText } from '../../../engine/balance/changes';
import type { Comparison } from '../../../engine/balance/comparing';
import {
  comparisonSummary,
  type Figures,
  figuresOf,
  lengthFigures,
  verdictText,
} from '../../../engine/balance/comparison-text';
import type { RivalComparison } from '../../../engine/balance/rivals/comparing';
import { rangeText } from '../../../engine/balance/tuning/tuning-text';
import { count } from '../../../engine/core/words';
import { EXIT, Failure, wrongUsage } from '../failure';
import { layTable, type SetupOptions, type Table } from '../setup';
import { sideBySide, type TextColumn, wrapped } from '../text-layout';

/** Lays another episode with the scenario, mode and seed of a table. */
export async function layTwin(name: string, table: Table, options: SetupOptions): Promise<Table> {
  const { scenario, mode, seed } = table.setup;
  const refuse = (cause: string): never => wrongUsage(`--against ${name}: ${cause}`);
  const twin = await layTable(name, { ...options, scenario, mode, seed }).catch((thrown: unknown) => {
    if (!(thrown instanceof Failure && thrown.status === EXIT.wrongUsage)) throw thrown;
    return refuse(thrown.message.replace(/^error: | Choose .*/g, ''));
  });
  if (twin.ruleset !== table.ruleset) refuse(`It is not an episode of ${table.ruleset.name}.`);
  return twin;
}

function winRateLines(comparison: Comparison): string[] {
  const { before, after, gained, lost } = comparison;
  const figures = figuresOf(comparison);
  const table = sideBySide([
    { align: 'left', cells: ['Win rate', '  before', '  after', '  difference in points'] },
    {
      align: 'right',
      cells: ['', figures.before, figures.after, figures.difference],
    },
    {
      align: 'left',
      cells: ['95% interval', rangeText(before), rangeText(after), figures.range],
    },
  ]);
  return [
    ...table,
    `  On the same dice, ${count(gained, 'game')} went from lost to won, and ${lost} from won to lost.`,
  ];
}

function rivalLines({ sides, length }: RivalComparison): string[] {
  const rows = [...sides.map(figuresOf), lengthFigures(length)];
  const column = (title: string, figure: keyof Figures): TextColumn => ({
    align: 'right',
    cells: [title, ...rows.map((row) => row[figure])],
  });
  const names = [...sides.map(({ name }) => `${name} wins`), `Length in ${length.unit}s`];
  return sideBySide([
    { align: 'left', cells: ['', ...names.map((name) => `  ${name}`)] },
    column('Before', 'before'),
    column('After', 'after'),
    column('Difference', 'difference'),
    column('95% interval', 'range'),
  ]);
}

export function comparisonLines(comparison: Comparison, seat: string): string[] {
  const { caveat, changes, rivals } = comparison;
  return [
    ...wrapped(caveat),
    '',
    ...wrapped(`${verdictText(comparison, seat)}. ${comparisonSummary(comparison)}`),
    '',
    ...(rivals ? rivalLines(rivals) : winRateLines(comparison)),
    ...(changes.length > 0 ? ['', 'What changed'] : []),
    ...changes.flatMap((change) =>
      wrapped(changeText(change) + (change.path ? ` [${change.path}]` : ''), '  '),
    ),
  ];
}
