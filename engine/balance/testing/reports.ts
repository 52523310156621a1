import type { BotLevel } from '../../bots/bots';
import { type Episode, lookUpIn, type Setup } from '../../core/ruleset';
import { rulesetOf } from '../../episodes';
import { type Trial, trialOf } from '../playing';
import type { Report } from '../report';
import { reportOf } from '../reporting';
import { tallyGames } from '../tally';

/** The first scenario, with one level in every seat. */
export function trialOn(episode: Episode, changes: Partial<Setup> = {}, level: BotLevel = 'quick'): Trial {
  const [ruleset, lookUp] = [rulesetOf(episode), lookUpIn([episode])];
  const [{ id: scenario }] = ruleset.scenarios(episode);
  const setup = { episode: episode.id, scenario, mode: ruleset.modes[0], seed: 1, ...changes };
  const { seats } = ruleset.createGame(setup, lookUp);
  return trialOf(setup, lookUp, Object.fromEntries(seats.map((seat) => [seat, level])));
}

export function reportOn(trial: Trial, games: number): Report {
  return reportOf(trial, tallyGames({ trial, first: 0, end: games }));
}
