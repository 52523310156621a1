import { describe, expect, test } from 'vitest';
import { BUNDLED, bundledLookUp, SPECIMENS } from './core/testing/bundled';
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
    playThrough(game, { seed: setup.seed + 100, oneIn: 20 });
    if (!SPECIMENS.some(({ id }) => id === setup.episode)) return;
    playThrough(game, { seed: setup.seed });
    playThrough(game, { seed: setup.seed + 200, oneIn: 20 });
  });
});
