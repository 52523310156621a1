import { describe, expect, test } from 'vitest';
import type { Episode, Ruleset } from './core/ruleset';
import { BUNDLED, bundledLookUp, SPECIMENS } from './core/testing/bundled';
import { playThrough } from './core/testing/generic-suite';
import { RULESETS } from './registry';

interface Trial {
  episode: string;
  scenario: string;
  mode: string;
  /** It is also played with every check at every decision. */
  isThorough: boolean;
}

/** An episode with more pairs of a scenario and a mode has only some of them played. */
const MOST_PAIRS = 10;

/** Every scenario and every mode. Where the pairs are too many, each scenario takes the mode that was played least. */
function trialsOf(ruleset: Ruleset, episode: Episode): Trial[] {
  const byScenario = ruleset.scenarios(episode).map(({ id: scenario }) =>
    (ruleset.modesOf?.(episode, scenario, bundledLookUp) ?? ruleset.modes).map((mode) => ({
      episode: episode.id,
      scenario,
      mode,
      isThorough: SPECIMENS.includes(episode),
    })),
  );
  if (byScenario.flat().length <= MOST_PAIRS) return byScenario.flat();
  const chosen: Trial[] = [];
  const uses = ({ mode }: Trial): number => chosen.filter((each) => each.mode === mode).length;
  for (const trials of byScenario) chosen.push(trials.toSorted((a, b) => uses(a) - uses(b))[0]);
  for (const trial of byScenario.flat()) if (uses(trial) === 0) chosen.push(trial);
  return chosen.map((trial, index) => ({ ...trial, isThorough: trial.isThorough && index === 0 }));
}

describe.each(RULESETS)('the generic suite on $name', (ruleset) => {
  const episodes = BUNDLED.filter((episode) => episode.ruleset === ruleset.id);
  const trials = episodes.flatMap((episode) => trialsOf(ruleset, episode));

  test('it runs on every mode', () => {
    expect(new Set(trials.map(({ mode }) => mode))).toEqual(new Set(ruleset.modes));
  });

  test.each(trials.map((trial, seed) => ({ ...trial, seed })))(
    '$episode, $scenario, $mode',
    ({ isThorough, ...setup }) => {
      const game = ruleset.createGame(setup, bundledLookUp);
      playThrough(game, { seed: setup.seed + 100, oneIn: 20 });
      if (!isThorough) return;
      playThrough(game, { seed: setup.seed });
      playThrough(game, { seed: setup.seed + 200, oneIn: 20 });
    },
  );
});
