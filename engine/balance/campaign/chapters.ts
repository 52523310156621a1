import { mapValues, Reading } from '../counters';
import type { Estimate } from '../intervals';
import { differenceOf } from '../pairs';
import type { Row } from '../report';
import type { CampaignTally } from './tally';

export type Heading = Pick<Row, 'id' | 'name' | 'link'>;

/** What became of one chapter, in the campaigns that reached it. */
export interface Chapter extends Heading {
  won: Estimate;
  wonAlone: Estimate;
  /** `won` less `wonAlone`. */
  gain: Estimate;
  tries: Estimate;
  length: Estimate;
  /** Within the tries allowed. */
  cleared: Estimate;
  /** Of all campaigns. */
  reached: Estimate;
  baggage: Estimate[];
}

/** Leaves out those that no campaign reached. */
export function chaptersIn(headings: readonly Heading[], tally: CampaignTally): Chapter[] {
  const counts = mapValues(tally.chapters, (sums) => new Reading(sums, tally.campaigns));
  return headings.flatMap((heading, slot) => {
    const games = counts.reached.games(slot);
    if (games === 0) return [];
    const kept = counts.wonBoth.games(slot);
    const [gained, lost] = [counts.won.games(slot) - kept, counts.wonAlone.games(slot) - kept];
    return {
      ...heading,
      reached: counts.reached.share(slot),
      won: counts.won.share(slot, games),
      wonAlone: counts.wonAlone.share(slot, games),
      gain: differenceOf({ games, kept, gained, lost }),
      tries: counts.tries.mean(slot, games),
      length: counts.length.mean(slot, games),
      cleared: counts.cleared.share(slot, games),
      baggage: tally.baggage.map((sums) => new Reading(sums, games).mean(slot)),
    };
  });
}
