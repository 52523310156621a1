import type { Pricing, Race } from '../../generated/skirmish';
import { rowsOf, type Tables } from '../content/tables';
import { STATS } from '../content/vocabulary';

/** What an episode's formula makes of a race's stats, reach and traits. */
export function suggestedPoints(
  tables: Tables,
  { base, baseline, perPoint, perReach = 0 }: Pricing,
  race: Race,
): number {
  const parts = [
    ...STATS.map((stat) => (race[stat] - (baseline[stat] ?? 0)) * (perPoint[stat] ?? 0)),
    (race.reach ?? 0) * perReach,
    ...rowsOf(tables, 'traits', race.traits).map(({ points = 0 }) => points),
  ];
  return Math.max(
    0,
    parts.reduce((sum, part) => sum + part, base),
  );
}
