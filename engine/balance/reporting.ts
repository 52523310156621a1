// From a tally to the report.
import type { BotSeating } from '../bots/bots';
import { listOf } from '../core/words';
import { mapValues, Reading } from './counters';
import { findingsOn } from './findings';
import { shareOf } from './intervals';
import { lengthsOf, specimensOf } from './lengths';
import { balancingOf, gameFor, type Trial } from './playing';
import type { Report, Summary } from './report';
import type { Tally } from './tally';

export function caveatFor(bots: BotSeating): string {
  const players = listOf(Object.entries(bots).map(([seat, level]) => `the ${level} bot as ${seat}`));
  return `Played by ${players}. Bots are not people, and your table will do differently.`;
}

/** Takes a tally of at least one game. */
export function reportOf(trial: Trial, tally: Tally): Report {
  const game = gameFor(trial);
  const balancing = balancingOf(trial);
  const { games, actions } = tally;
  const outcomes = mapValues(tally.endings, (byLength) =>
    [...byLength.values()].reduce((sum, ending) => sum + ending.games, 0),
  );
  const summary: Summary = {
    games,
    actions,
    bots: trial.bots,
    outcomes,
    outcomeShares: mapValues(outcomes, (times) => shareOf(times, games)),
    wins: mapValues(tally.wins, (times) => shareOf(times, games)),
    length: lengthsOf(tally, balancing.lengthUnit),
    notModelled: [...game.notModelled],
  };
  const readings = mapValues(tally.sums, (sums) => new Reading(sums, games));
  const analysis = balancing.analyse(game, readings, summary);
  return {
    ...summary,
    ...analysis,
    caveat: caveatFor(trial.bots),
    findings: findingsOn(summary, balancing, analysis.findings, balancing.linkTo(game)),
    specimens: specimensOf(tally, outcomes, balancing.lengthUnit),
  };
}
