import type { Problem } from '../../core/problems';
import { battlegroupProblems } from '../content/legality';
import { type Makings, SEATS } from '../table';

/** What keeps one set-up from being played. */
export function makingsProblems({ episode, rules, battlegroups }: Makings): Problem[] {
  return battlegroups.flatMap((group, side) =>
    battlegroupProblems(episode, rules, group, `/setup/choices/${SEATS[side]}`),
  );
}
