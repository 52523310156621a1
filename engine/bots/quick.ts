import type { Bot } from './bots';

/** The first of equals. */
export function bestRated<Action>(options: readonly Action[], merits: readonly number[]): Action {
  let best = 0;
  for (let index = 1; index < merits.length; index++) if (merits[index] > merits[best]) best = index;
  return options[best];
}

/** Takes the option that the game's rule of thumb rates highest. */
export const quick: Bot = ({ tactics }, { sight, options }, random) =>
  bestRated(options, tactics.rate(sight, options, random));
