// The verdicts of the worth study, in sentences.
import { count, listOf, percent } from '../../core/words';
import { someOf } from '../findings';
import type { Finding } from '../report';
import { isForegone, type JointWins, plainRateOf } from '../joint-wins';
import { OUT_OF_LINE, type Standing } from './line-up';
import { ALWAYS_RIGHT, type Appraisal, LEAST_USEFUL_GAIN, type WorthVerdict } from './purchases';

const points = (gain: number): string => count(Math.round(1000 * Math.abs(gain)) / 10, 'point');

export const NOTHING_TO_WEIGH: Finding = {
  code: 'nothing-to-weigh',
  tone: 'note',
  text: 'Nobody in this scenario has anything to buy, and nobody stays at home, so there is nothing to weigh.',
};

function warningsOnStanding({ candidate: { name, link }, verdict }: Standing): Finding[] {
  const margin = `over ${points(OUT_OF_LINE)}`;
  if (verdict === 'always right') {
    const text = `${name} is always the right choice, and wins ${margin} more than anybody else in the same place. Try less health or a weaker talent, or strengthen the rest.`;
    return [{ code: 'always-right-choice', tone: 'warning', text, link }];
  }
  if (verdict !== 'no good') return [];
  const text = `${name} is never the right choice, and wins ${margin} less than anybody else in the same place. Try more health or a stronger talent.`;
  return [{ code: 'useless-choice', tone: 'warning', text, link }];
}

function warningsOnPurchase({ purchase, gain, rivals, verdict }: Appraisal): Finding[] {
  const warning = (code: string, text: string): Finding[] => [
    { code, tone: 'warning', text: `${purchase.name} (${purchase.owner.name}) ${text}`, link: purchase.link },
  ];
  switch (verdict) {
    case 'harms':
      return warning(
        'harmful-purchase',
        `does harm: even as a gift it takes ${points(gain.value)} off the win rate. Either it has a drawback, or the bot misuses it.`,
      );
    case 'no good':
      return warning(
        'useless-purchase',
        `does no good: even as a gift it adds less than ${points(LEAST_USEFUL_GAIN)} to the win rate. Make it stronger, or let it act more often.`,
      );
    case 'always right':
      return warning(
        'always-right-purchase',
        `is always the right buy: it adds ${points(gain.value)} to the win rate, over ${ALWAYS_RIGHT.times} times as much for its price as ${listOf(
          rivals.map(({ name }) => name),
          'or',
        )}. Raise its price, or strengthen the rest.`,
      );
    default:
      return [];
  }
}

function doubt(names: string[], wins: JointWins): Finding {
  if (isForegone(wins)) {
    const text = `The plain game is won ${percent(plainRateOf(wins).value)} of the time, which leaves little room to show what ${someOf(names)} can do. Bring the win rate nearer the middle first.`;
    return { code: 'foregone', tone: 'note', text };
  }
  const text = `After ${count(wins.games, 'game')} each, it is too soon to judge ${someOf(names)}. More games will narrow it.`;
  return { code: 'unclear-worth', tone: 'note', text };
}

export function worthFindings(
  standings: readonly Standing[],
  appraisals: readonly Appraisal[],
  wins: JointWins,
): Finding[] {
  const named = (wanted: WorthVerdict): string[] => [
    ...standings.filter(({ verdict }) => verdict === wanted).map(({ candidate }) => candidate.name),
    ...appraisals.filter(({ verdict }) => verdict === wanted).map(({ purchase }) => purchase.name),
  ];
  const [unclear, notModelled] = [named('unclear'), named('not modelled')];

  const findings = [...standings.flatMap(warningsOnStanding), ...appraisals.flatMap(warningsOnPurchase)];
  if (unclear.length > 0) findings.push(doubt(unclear, wins));
  if (notModelled.length > 0) {
    const text = `Bots skip the rules that are your own text, so there is no verdict on ${someOf(notModelled)}.`;
    findings.push({ code: 'worth-not-modelled', tone: 'note', text });
  }
  if (findings.length > 0) return findings;
  const text = 'Nothing here is useless, and nothing was found to be always right.';
  return [{ code: 'all-worthwhile', tone: 'good', text }];
}

export function leftOut(names: readonly string[]): Finding[] {
  if (names.length === 0) return [];
  const text = `There are too many to try them all, so there is no verdict on ${someOf(names)}. Give them a place in a scenario, and study that.`;
  return [{ code: 'untried', tone: 'note', text }];
}
