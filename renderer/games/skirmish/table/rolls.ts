// The latest rolls as sums.
import { capitalised, signed } from '../../../../engine/core/words';
import { type SkirmishEvent, totalOf } from '../../../../engine/skirmish/events';
import type { Table } from '../../../../engine/skirmish/table';
import { injuriesText } from '../../../../engine/skirmish/text/log';
import { abilityName, pieceName, STAT_NAMES } from '../../../../engine/skirmish/text/names';
import { makeUpText, termsText } from './intent-words';

export interface Roll {
  title: string;
  die: number;
  /** What is added to the die, such as "+1 Att +2 weapon". */
  bonuses: string;
  total: number;
  /** What it is set against: such as "Def", 8, and "6 +2 Dodge". */
  mark: { name: string; amount: number; makeUp?: string };
  verdict: string;
  succeeded: boolean;
}

const RESULTS = { miss: 'Miss', hit: 'Hit', crit: 'Critical hit', backfire: 'Backfire' };

export function rollOf(table: Table, event: SkirmishEvent): Roll | null {
  const name = (piece: string | null): string => (piece ? pieceName(table, piece) : 'the door');
  switch (event.type) {
    case 'cover-roll': {
      const { die, needs, success: succeeded } = event;
      const verdict = succeeded ? 'Past it' : 'Miss';
      return {
        title: 'Total cover',
        die,
        bonuses: '',
        total: die,
        mark: { name: 'needs', amount: needs },
        verdict,
        succeeded,
      };
    }
    case 'hit-roll': {
      const { die, attack, defence, result } = event;
      if (die === null) return null;
      return {
        ...{
          title: `To hit ${name(event.target)}`,
          die,
          bonuses: termsText(table, attack),
          total: die + totalOf(attack),
        },
        mark: { name: 'Def', amount: totalOf(defence), makeUp: makeUpText(table, defence) },
        ...{ verdict: RESULTS[result], succeeded: result === 'hit' || result === 'crit' },
      };
    }
    case 'injury-roll': {
      const { die, pow, armor, injuries } = event;
      return {
        ...{
          title: `To injure ${name(event.target)}`,
          die,
          bonuses: termsText(table, pow),
          total: die + totalOf(pow),
        },
        mark: { name: 'Armor', amount: totalOf(armor), makeUp: makeUpText(table, armor) },
        ...{ verdict: capitalised(injuriesText(injuries)), succeeded: injuries > 0 },
      };
    }
    case 'contest': {
      const { dice, bonuses, stat, success: succeeded } = event;
      const [own, other] = bonuses.map((bonus) => `${signed(bonus)}\u00a0${STAT_NAMES[stat]}`);
      return {
        ...{
          title: `${name(event.piece)} against ${name(event.against)}`,
          die: dice[0],
          bonuses: own,
          total: dice[0] + bonuses[0],
        },
        mark: { name: 'rival', amount: dice[1] + bonuses[1], makeUp: `die ${dice[1]} ${other}` },
        ...{ verdict: succeeded ? 'Won' : 'Lost', succeeded },
      };
    }
    case 'ability-roll': {
      const { die, bonus, needs, success: succeeded } = event;
      return {
        ...{
          title: abilityName(table, event.ability),
          die,
          bonuses: bonus ? signed(bonus) : '',
          total: die + bonus,
        },
        ...{ mark: { name: 'needs', amount: needs }, verdict: succeeded ? 'Works' : 'Fails', succeeded },
      };
    }
    default:
      return null;
  }
}

/** The events of the last strike or action that had any rolls, oldest first. */
export function latestRolls(table: Table, events: readonly SkirmishEvent[]): SkirmishEvent[] {
  const isRoll = (event: SkirmishEvent): boolean => rollOf(table, event) !== null;
  const upToLast = events.slice(0, events.findLastIndex(isRoll) + 1);
  const start = upToLast.findLastIndex(
    (event) =>
      event.type === 'strike' ||
      event.type === 'activation' ||
      (event.type === 'used' && event.as === 'action'),
  );
  return upToLast.slice(start + 1).filter(isRoll);
}
