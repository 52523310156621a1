// From a tally to the report.
import type { BotSeating } from '../bots/bots';
import { listOf } from '../core/words';
import { mapValues, Reading } from './counters';
import { findingsOn, findingsUnder, isTelling, unlessRandom } from './findings';
import { shareOf } from './intervals';
import { lengthsOf, specimensOf } from './lengths';
import { balancingOf, gameFor, type Trial } from './playing';
import type { Fairness, Finding, Report, Summary } from './report';
import { fairnessOf, fairnessVerdict, orderFindings } from './rivals/fairness';
import type { Tally } from './tally';

function playersOf(bots: BotSeating): string {
  const levels = Object.values(bots);
  if (levels.length > 1 && new Set(levels).size === 1) return `the ${levels[0]} bot in every seat`;
  return listOf(Object.entries(bots).map(([seat, level]) => `the ${level} bot as ${seat}`));
}

export function caveatFor(bots: BotSeating): string {
  return `Played by ${playersOf(bots)}. Bots are not people, and your table will do differently.`;
}

function winsBySeat({ sides }: Fairness, seats: readonly string[]): Summary['wins'] {
  return Object.fromEntries(
    seats.map((seat) => [seat, sides.find((side) => side.seats.includes(seat))!.wins]),
  );
}

function findingsOf(trial: Trial, summary: Summary, own: Finding[]): Finding[] {
  const [game, balancing, { fairness, bots }] = [gameFor(trial), balancingOf(trial), summary];
  const scenario = balancing.linkTo(game);
  if (!fairness) return findingsOn(summary, balancing, own, scenario, balancing.adviceLink?.(game, summary));
  const [verdict] = unlessRandom(bots, [
    fairnessVerdict(summary, fairness, balancing.rivalry!.remedyOf(game)),
  ]);
  const order = isTelling(summary) ? orderFindings(fairness) : [];
  return findingsUnder(verdict, [...order, ...own], summary, scenario);
}

/** Takes a tally of at least one game. */
export function reportOf(trial: Trial, tally: Tally): Report {
  const game = gameFor(trial);
  const balancing = balancingOf(trial);
  const { games, actions } = tally;
  const outcomes = mapValues(tally.endings, (byLength) =>
    [...byLength.values()].reduce((sum, ending) => sum + ending.games, 0),
  );
  const fairness =
    balancing.rivalry &&
    fairnessOf(balancing.rivalry.sidesOf(game), tally.credits, games, balancing.rivalry.terms);
  const summary: Summary = {
    games,
    actions,
    bots: trial.bots,
    outcomes,
    outcomeShares: mapValues(outcomes, (times) => shareOf(times, games)),
    wins: fairness
      ? winsBySeat(fairness, game.seats)
      : mapValues(tally.wins, (times) => shareOf(times, games)),
    ...(fairness && { fairness }),
    length: lengthsOf(tally, balancing.lengthUnit),
    notModelled: [...game.notModelled],
  };
  const readings = mapValues(tally.sums, (sums) => new Reading(sums, games));
  const analysis = balancing.analyse(game, readings, summary);
  return {
    ...summary,
    ...analysis,
    caveat: caveatFor(trial.bots),
    findings: findingsOf(trial, summary, analysis.findings),
    specimens: specimensOf(tally, outcomes, balancing.lengthUnit),
  };
}
