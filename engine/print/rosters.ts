// A player's own roster, printed from the tables of an episode.
import { errorsIn, ProblemError, refuseAt } from '../core/problems';
import { checkRoster, type Roster } from '../core/roster';
import type { Episode } from '../core/ruleset';
import { PRINTINGS, rulesetNamed } from '../registry';
import type { PrintJob } from './job';

/** Throws a ProblemError unless it has the form of a roster of the episode's game. */
export function rosterFor({ ruleset, title }: Episode, data: unknown): Roster {
  const { value, problems } = checkRoster(data, rulesetNamed);
  if (!value) throw new ProblemError(errorsIn(problems));
  if (value.ruleset === ruleset && PRINTINGS[ruleset].rosters) return value;
  const message = `It is for ${rulesetNamed(value.ruleset)!.name}, and “${title}” is an episode of ${rulesetNamed(ruleset)!.name}.`;
  refuseAt('wrong-ruleset', '/ruleset', message);
}

/** What the files of a job are named after. */
export function titleOf({ episode, selection: { roster } }: Pick<PrintJob, 'episode' | 'selection'>): string {
  return (roster && PRINTINGS[episode.ruleset].rosters?.nameOf(roster)) ?? episode.title;
}
