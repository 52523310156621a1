import { describe, expect, test } from 'vitest';
import type { Episode, Ruleset } from './core/ruleset';
import { BUNDLED, bundledLookUp, SPECIMENS } from './core/testing/bundled';
import { type Playthrough, playThrough } from './core/testing/generic-suite';
import { RULESETS } from './registry';

interface Trial {
  episode: string;
  scenario: string;
  mode: string;
  /** One game for each, with how often it is checked. */
  games: Pick<Playthrough<unknown, unknown>, 'oneIn' | 'botsOneIn'>[];
}

/** An episode with more pairs of a scenario and a mode has only some of them played, and those more lightly. */
const MOST_PAIRS = 10;
/** With more scenarios, too, each is played once and lightly. */
const MOST_SCENARIOS = 5;

/** Every scenario and every mode. Where the pairs are too many, each scenario takes the mode that was played least. */
function trialsOf(ruleset: Ruleset, episode: Episode): Trial[] {
  const games = SPECIMENS.includes(episode) ? [{ oneIn: 20 }, { oneIn: 1 }, { oneIn: 20 }] : [{ oneIn: 20 }];
  const byScenario = ruleset.scenarios(episode).map(({ id: scenario }) =>
    (ruleset.modesOf?.(episode, scenario, bundledLookUp) ?? ruleset.modes).map((mode) => ({
      episode: episode.id,
      scenario,
      mode,
      games,
    })),
  );
  if (byScenario.flat().length <= MOST_PAIRS && byScenario.length <= MOST_SCENARIOS) return byScenario.flat();
  const chosen: Trial[] = [];
  const uses = ({ mode }: Trial): number => chosen.filter((each) => each.mode === mode).length;
  for (const trials of byScenario) chosen.push(trials.toSorted((a, b) => uses(a) - uses(b))[0]);
  for (const trial of byScenario.flat()) if (uses(trial) === 0) chosen.push(trial);
  return chosen.map((trial, index) => ({
    ...trial,
    games: [{ oneIn: index === 0 ? 3 : 50, botsOneIn: 15 }],
  }));
}

describe.each(RULESETS)('the generic suite on $name', (ruleset) => {
  const episodes = BUNDLED.filter((episode) => episode.ruleset === ruleset.id);
  const trials = episodes.flatMap((episode) => trialsOf(ruleset, episode));

  test('it runs on every mode', () => {
    expect(new Set(trials.map(({ mode }) => mode))).toEqual(new Set(ruleset.modes));
  });

  test.each(trials.map((trial, seed) => ({ ...trial, seed })))(
    '$episode, $scenario, $mode',
    ({ games, ...setup }) => {
      const game = ruleset.createGame(setup, bundledLookUp);
      games.forEach((checks, nth) => playThrough(game, { ...checks, seed: setup.seed + 100 * nth }));
    },
  );
});
