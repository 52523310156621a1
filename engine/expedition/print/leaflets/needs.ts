import type { ExpeditionEpisode } from '../../../generated/expedition';
import { settleRules } from '../../content/rules';
import { scenariosOf } from '../../content/scenarios';

const TEST_DICE = 2;

/** What a family brings to the table. Movement dice stay there while a test is rolled. */
export function needsOf(episode: ExpeditionEpisode): string[] {
  const largestRoll = Math.max(
    ...scenariosOf(episode).map(({ rules }) => settleRules(episode.rules, rules).movementDice),
    ...episode.opponents.map(({ dice }) => dice),
  );
  return [`${largestRoll + TEST_DICE} six-sided dice (two of them for tests)`, 'a pencil'];
}
