// The latest rolls as sums.
import { capitalised, possessive, signed } from '../../../../engine/core/words';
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
          title: 'To hit',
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
          title: 'To injure',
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
          title: `${possessive(pieceName(table, event.piece))} contest`,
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

/** The strike or action that is under way or came last, who it is between, and the events of its rolls. */
export function latestRolls(
  table: Table,
  events: readonly SkirmishEvent[],
): { heading: string; rolls: SkirmishEvent[] } {
  const start = events.findLastIndex(
    (event, nth) =>
      (event.type === 'strike' && event.cause !== 'ability') ||
      // An ability that rolls nothing leaves the last rolls in sight.
      (event.type === 'used' &&
        event.as === 'action' &&
        events.slice(nth).some((each) => rollOf(table, each))),
  );
  const opening = events[start];
  const between =
    opening?.type === 'strike'
      ? [opening.attacker, opening.target ?? 'the door']
      : opening?.type === 'used'
        ? [opening.piece]
        : [];
  return {
    heading: between.flatMap((piece) => (piece ? pieceName(table, piece) : [])).join(' against '),
    rolls: events.slice(start + 1).filter((event) => rollOf(table, event)),
  };
}
