// One level of bot against another, with the same battlegroup on both sides.
import { newGameFor, playerOf } from '../../../balance/playing';
import type { BotLevel } from '../../../bots/bots';
import { contendersIn } from '../../balance/surveys/bouts';
import { settleRules } from '../../content/rules';
import { SEATS } from '../../table';
import { WARS } from '../../testing/stage';

/**
 * The level's wins in some pairs of games. A pair has the same dice, with the seats exchanged. Pairs go round the
 * bundled scenarios, and then round the battlegroups that were built for each one's limit. A draw is no win.
 */
export function mirrorWins(level: BotLevel, rival: BotLevel, pairs: number, seed: number): number {
  const scenarios = WARS.scenarios!;
  let wins = 0;
  for (let pair = 0; pair < pairs; pair++) {
    const scenario = scenarios[pair % scenarios.length];
    const groups = contendersIn({ episode: WARS, rules: settleRules(WARS.rules, scenario.rules) });
    const { id } = groups[Math.floor(pair / scenarios.length) % groups.length];
    const setup = {
      episode: WARS.id,
      scenario: scenario.id,
      mode: 'battle',
      seed,
      rules: { red: id, blue: id },
    };
    const game = newGameFor({ content: [WARS], setup });
    for (const seat of SEATS) {
      const { state } = playerOf(game, { setup, bots: { red: rival, blue: rival, [seat]: level } })(pair);
      if (game.winners(state).includes(seat)) wins++;
    }
  }
  return wins;
}
