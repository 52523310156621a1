// What the tables and the findings both work out from the counters.
import { type Estimate, shareOf } from '../../balance/intervals';
import type { Summary } from '../../balance/report';
import type { Table } from '../table';
import { deathSlot, type Listed, type ListedCard, type ListedPower, type Roster } from './roster';
import type { Readings } from './scorer';

/** All that is known of a trial. */
export interface Evidence extends Roster {
  table: Table;
  counts: Readings;
  summary: Summary;
}

export function totalOver<Thing>(things: readonly Thing[], each: (thing: Thing) => number): number {
  return things.reduce((sum, thing) => sum + each(thing), 0);
}

/** What felled these champions, the commonest first. */
export function causesOfDeath(evidence: Evidence, fallen: readonly Listed[]): (Listed & { falls: number })[] {
  const fallsTo = (cause: Listed): number =>
    totalOver(fallen, ({ slot }) => evidence.counts.deaths.total(deathSlot(evidence, slot, cause.slot)));
  return evidence.causes
    .map((cause) => ({ ...cause, falls: fallsTo(cause) }))
    .filter(({ falls }) => falls > 0)
    .sort((a, b) => b.falls - a.falls);
}

export const isStanding = ({ power }: ListedPower): boolean => power.trigger === 'always';

/** A standing power never acts, and is used by being owned. */
export function gamesUsing({ counts }: Evidence, listed: ListedPower): number {
  return (isStanding(listed) ? counts.owned : counts.used).games(listed.slot);
}

export function passRate({ counts }: Evidence, { slot }: ListedCard): Estimate | null {
  const tests = counts.tested.total(slot);
  return tests === 0 ? null : shareOf(counts.passed.total(slot), tests);
}

/** With its owner, since two champions may each have a Rope. */
export const fullName = ({ name, owner }: ListedPower): string => `${name} (${owner.name})`;
