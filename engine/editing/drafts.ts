// An episode as the editor holds it: of the right shape, but with any number of problems.
import { errorsIn, type Problem } from '../core/problems';
import type { CheckContext, Episode } from '../core/ruleset';
import type { Authoring } from './authoring';

/** Both levels of checking at once. A draft has its shape, so a value out of range need not hide the other problems. */
export function draftProblems({ ruleset }: Authoring, episode: Episode, context: CheckContext): Problem[] {
  const { problems } = ruleset.checkSchema(episode);
  const flagged = new Set(errorsIn(problems).map(({ path }) => path));
  const playability = ruleset.checkPlayability(episode, context);
  return [...problems, ...playability.problems.filter(({ path }) => !flagged.has(path))];
}
