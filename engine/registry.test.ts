import { describe, expect, test } from 'vitest';
import { BUNDLED, bundledLookUp } from './core/testing/bundled';
import { playThrough } from './core/testing/generic-suite';
import { RULESETS } from './registry';

describe.each(RULESETS)('the generic suite on $name', (ruleset) => {
  const setups = BUNDLED.filter((episode) => episode.ruleset === ruleset.id).flatMap((episode) =>
    ruleset
      .scenarios(episode)
      .flatMap(({ id }) => ruleset.modes.map((mode) => ({ episode: episode.id, scenario: id, mode }))),
  );

  test('it has a bundled scenario to run on', () => {
    expect(setups).not.toEqual([]);
  });

  test.each(setups.map((setup, seed) => ({ ...setup, seed })))('$episode, $scenario, $mode', (setup) => {
    const game = ruleset.createGame(setup, bundledLookUp);
    playThrough(game, { seed: setup.seed });
    for (const seed of [100, 200, 300]) playThrough(game, { seed: seed + setup.seed, oneIn: 20 });
  });
});
