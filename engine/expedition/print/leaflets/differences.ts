import { count } from '../../../core/words';
import type { SettledRules } from '../../content/rules';
import { minionStats } from '../../text/chapters/enemies';

/** A set-up page states the decks, the supply and the limits anyway. */
type Variant = Exclude<keyof SettledRules, 'decks' | 'supply' | 'lossLimit' | 'roundLimit'>;

const SENTENCES: Record<Variant, (rules: SettledRules) => string> = {
  movementDice: ({ movementDice }) => `You roll ${count(movementDice, 'die', 'dice')} to move.`,
  startEnergy: ({ startEnergy }) => `Champions begin with ${startEnergy} energy.`,
  portalRoll: ({ portalRoll }) => `It takes a ${portalRoll} to enter by a portal.`,
  hazardRating: ({ hazardRating }) => `Passing over a hazard takes a test against ${hazardRating}.`,
  restHealing: ({ restHealing }) =>
    `A settlement heals ${restHealing > 0 ? `${restHealing} health` : 'nothing'}.`,
  exploreOnce: ({ exploreOnce }) =>
    exploreOnce
      ? 'Each tile gives only one tile card in the whole game, so mark those that have.'
      : 'A tile without a token gives a tile card on every visit.',
  stopAfterAttack: ({ stopAfterAttack }) =>
    stopAfterAttack
      ? 'An enemy’s first attack ends its turn.'
      : 'An enemy with dice left goes on after an attack.',
  struck: ({ struck }) =>
    `A champion who survives a blow ${struck === 'stand' ? 'stands their ground' : 'retreats to the outpost'}.`,
  minion: ({ minion }) => `The minions use the card “${minion.name}”. ${minionStats(minion)}`,
};

export function differences(rules: SettledRules, usual: SettledRules): string[] {
  return Object.values(SENTENCES).flatMap((say) => (say(rules) === say(usual) ? [] : say(rules)));
}
