import { checkLooks } from '../../core/content-checks';
import type { Problem } from '../../core/problems';
import type { CheckContext } from '../../core/ruleset';
import type { SkirmishEpisode } from '../../generated/skirmish';

export function playabilityProblems(episode: SkirmishEpisode, context: CheckContext): Problem[] {
  return checkLooks({ content: episode, path: '' }, context);
}
