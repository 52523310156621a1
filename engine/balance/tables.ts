import { mapValues } from './counters';
import type { Breakdown, Column, Row } from './report';

/** A column, with the way to fill it. */
export type ColumnPlan<Thing> = [
  kind: Column['kind'],
  label: string,
  about: string,
  valueOf: (thing: Thing) => Row['values'][string],
];

/** A breakdown with a row for each thing. The plans are keyed by column id. */
export function tabulate<Thing extends Omit<Row, 'values'>>(
  heading: Omit<Breakdown, 'columns' | 'rows'>,
  things: readonly Thing[],
  plans: Record<string, ColumnPlan<Thing>>,
): Breakdown {
  return {
    ...heading,
    columns: Object.entries(plans).map(([id, [kind, label, about]]) => ({ id, label, about, kind })),
    rows: things.map((thing) => {
      const { id, name, group, link } = thing;
      return { id, name, group, link, values: mapValues(plans, ([, , , valueOf]) => valueOf(thing)) };
    }),
  };
}
