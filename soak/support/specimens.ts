import type { Episode, Setup } from '../../engine/core/ruleset';
import { SPECIMENS } from '../../engine/core/testing/bundled';
import { rulesetOf } from '../../engine/episodes';

/** A game's bundled episode, which must not be changed. */
export const specimenOf = (ruleset: string): Episode => SPECIMENS.find((each) => each.ruleset === ruleset)!;

/** `nth` goes round the episode's scenarios. */
export function setupOf(episode: Episode, nth = 0): Setup {
  const ruleset = rulesetOf(episode);
  const scenarios = ruleset.scenarios(episode);
  const scenario = scenarios[nth % scenarios.length].id;
  return { episode: episode.id, scenario, mode: ruleset.modes[0], seed: nth };
}

export const times = <Item>(length: number, make: (index: number) => Item): Item[] =>
  Array.from({ length }, (_, index) => make(index));
