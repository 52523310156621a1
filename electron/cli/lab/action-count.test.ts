// The benchmark's figures are in actions, so these must be the decisions that a player is shown.
import { expect, test } from 'vitest';
import { trialOf } from '../../../engine/balance/playing';
import { recordOfGame } from '../../../engine/balance/replaying';
import { lookUpIn } from '../../../engine/core/ruleset';
import { sampleEpisode } from '../../files/testing/samples';
import { run, SAMPLE } from '../testing/run';

test('simulate counts an action for each decision that play shows with manual dice', () => {
  const [simulated] = run(['simulate', SAMPLE, '--games=1', '--seed=3', '--json']).json();
  const { episode, scenario, mode, seed, bots } = simulated;
  const trial = trialOf({ episode, scenario, mode, seed }, lookUpIn([sampleEpisode()]), bots);
  const typed = recordOfGame(trial, 0).history.flatMap((entry) => ('action' in entry ? entry.action : []));

  const positions = run(['play', SAMPLE, '--json', '--manual-dice'], { input: typed.join('\n') }).json();
  const { outcome } = positions.pop();
  expect(simulated.outcomes[outcome]).toBe(1);
  expect(positions.filter(({ options }) => options?.length > 0)).toHaveLength(simulated.actions);
});
