import type { Bot } from './bots';

/** Takes the option that the game's rule of thumb rates highest, and the first of equals. */
export const quick: Bot = ({ tactics }, { sight, options }, random) => {
  const merits = tactics.rate(sight, options, random);
  let best = 0;
  for (let index = 1; index < merits.length; index++) if (merits[index] > merits[best]) best = index;
  return options[best];
};
