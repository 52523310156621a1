// A champion's chance at a challenge, worked out from the cards alone, since a draft may have no game to ask.
import { clamp } from '../../../core/numbers';
import type { Challenge, Condition, Effect } from '../../../generated/expedition';
import type { UnitCard } from '../../content/unit-cards';
import { amountIn } from '../../powers/stats';
import { type Odds, oddsFor } from '../../queries/odds';

/** More than any card may have. A draft can hold any number. */
const MOST_ENERGY = 200;

export interface ChallengeOdds extends Odds {
  /** Skill and talents together. */
  bonus: number;
  /** The names of the talents that were counted. */
  talents: string[];
}

/** For an unhurt champion where such a challenge is met. What depends on where the others stand is left out. */
function holds(condition: Condition, champion: UnitCard, { deck }: Challenge): boolean {
  switch (condition.type) {
    case 'test':
      return condition.kind === 'challenge';
    case 'token':
      return condition.token === (deck === 'dungeon' ? 'dungeon' : 'none');
    case 'health': {
      const { of, atLeast = 0, atMost = Infinity } = condition;
      return of !== 'other' && champion.health >= atLeast && champion.health <= atMost;
    }
    default:
      return condition.type === 'once';
  }
}

const rerolls = (effects: readonly Effect[]): boolean => effects.some(({ type }) => type === 'reroll-test');

/** Talents count as in play's forecast: those that act by themselves. `withEnergy` is with a full store of it. */
export function challengeOdds(champion: UnitCard, challenge: Challenge): ChallengeOdds {
  const shares = champion.powers
    .filter(({ kind, optional }) => kind === 'talent' && !optional)
    .filter(({ conditions }) => conditions.every((condition) => holds(condition, champion, challenge)))
    .map(({ name, trigger, effects }) => {
      const [standing, answering] = [trigger === 'always' ? effects : [], trigger === 'test' ? effects : []];
      return {
        name,
        bonus: amountIn(standing, 'skill') + amountIn([...standing, ...answering], 'test-bonus'),
        energy: amountIn(standing, 'max-energy'),
        reroll: rerolls(answering),
      };
    })
    .filter(({ bonus, energy, reroll }) => bonus !== 0 || energy !== 0 || reroll);
  const bonus = shares.reduce((sum, share) => sum + share.bonus, champion.skill);
  const energy = shares.reduce((sum, share) => sum + share.energy, champion.energy);
  const usable = clamp(Math.floor(energy), 0, MOST_ENERGY);
  const hasReroll = shares.some(({ reroll }) => reroll);
  return {
    ...oddsFor(challenge.rating - bonus, usable, [], true, hasReroll),
    bonus,
    talents: shares.map(({ name }) => name),
  };
}
