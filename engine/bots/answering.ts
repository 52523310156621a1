// A worker's answers to a consultation. Apart from the question, since they need every game and the table needs one.
import { gameFor } from '../balance/playing';
import { type BotLevel, BOTS } from './bots';
import { type Consultation, luckAt } from './consulting';
import { type Hint, hintFor } from './hint';

/** Gives the written action. */
export function decide({
  content,
  setup,
  dilemma,
  moment,
  level,
}: Consultation & { level: BotLevel }): string {
  const game = gameFor({ content, setup });
  return game.write(BOTS[level](game, dilemma, luckAt(setup.seed, moment)));
}

export function advise({ content, setup, dilemma, moment }: Consultation): Hint {
  return hintFor(gameFor({ content, setup }), dilemma, luckAt(setup.seed, moment));
}
