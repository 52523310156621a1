import { ProblemError } from '../../../engine/core/problems';
import { type Episode, lookUpIn, type Ruleset, type Setup } from '../../../engine/core/ruleset';

/** Why the rules refuse a set-up, or null. */
export function obstacleTo(
  ruleset: Pick<Ruleset, 'createGame'>,
  setup: Setup,
  library: Episode[],
): string | null {
  try {
    ruleset.createGame(setup, lookUpIn(library));
    return null;
  } catch (thrown) {
    if (thrown instanceof ProblemError) return thrown.problems[0].message;
    throw thrown;
  }
}
