// How long the games of a tally lasted, and which of them are worth watching.
import { count } from '../core/words';
import { mapValues } from './counters';
import { meanOf } from './intervals';
import type { Report, Specimen } from './report';
import type { Ending, Tally } from './tally';

interface Group extends Ending {
  outcome: string;
  length: number;
}

/** The shortest first, and equals in the order of the outcomes. */
function groupsOf({ endings }: Tally): Group[] {
  return Object.entries(endings)
    .flatMap(([outcome, byLength]) =>
      [...byLength].map(([length, ending]) => ({ ...ending, outcome, length })),
    )
    .sort((a, b) => a.length - b.length);
}

const sumOver = (groups: Group[], each: (length: number) => number): number =>
  groups.reduce((sum, { games, length }) => sum + games * each(length), 0);

/** The first group by which this share of the games has ended. */
function quantile(groups: Group[], share: number): Group {
  let left = share * sumOver(groups, () => 1);
  return groups.find(({ games }) => (left -= games) <= 0)!;
}

export function lengthsOf(tally: Tally, unit: string): Report['length'] {
  const groups = groupsOf(tally);
  const [shortest, tenth, median, ninetieth, longest] = [0, 0.1, 0.5, 0.9, 1].map(
    (share) => quantile(groups, share).length,
  );
  const total = sumOver(groups, (length) => length);
  const squares = sumOver(groups, (length) => length ** 2);
  const { value, low, high } = meanOf(total, squares, tally.games);
  const byOutcome = mapValues(tally.endings, (byLength) =>
    Array.from({ length: longest + 1 }, (_, length) => byLength.get(length)?.games ?? 0),
  );
  const mean = { value, low: Math.max(0, low), high };
  return { unit, mean, shortest, tenth, median, ninetieth, longest, byOutcome };
}

/**
 * The typical game has the commonest outcome, and that outcome's median length. The extreme one is the shortest or
 * the longest, whichever is further from that by proportion. There is none if all games were equally long.
 */
export function specimensOf(tally: Tally, outcomes: Record<string, number>, unit: string): Specimen[] {
  const groups = groupsOf(tally);
  const commonest = Object.keys(outcomes).reduce((a, b) => (outcomes[b] > outcomes[a] ? b : a));
  const typical = quantile(
    groups.filter(({ outcome }) => outcome === commonest),
    0.5,
  );
  const specimen = (id: Specimen['id'], title: string, { firstGame, outcome, length }: Group): Specimen => ({
    id,
    gameNumber: firstGame,
    text: `${title}: ${outcome} after ${count(length, unit)}.`,
  });
  const specimens = [specimen('typical', 'A typical game', typical)];
  const [shortest, longest] = [groups[0], groups[groups.length - 1]];
  if (shortest.length === longest.length) return specimens;
  const extreme =
    shortest.length * longest.length > typical.length ** 2
      ? specimen('extreme', 'The longest game', longest)
      : specimen('extreme', 'The shortest game', shortest);
  return [...specimens, extreme];
}
