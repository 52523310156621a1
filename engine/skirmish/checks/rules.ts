// Numbers of the core rules that are each allowed, but make no sense together.
import { type Problem, warning } from '../../core/problems';
import type { Rules } from '../../generated/skirmish';
import type { SettledRules } from '../content/rules';

/** The rules that it is about, and what follows the subject if they clash. */
type Clash = [rules: (keyof Rules)[], words: string | false];

const COSTS = {
  stepCost: 'Step',
  walkCost: 'Walk',
  runCost: 'Run',
  doorCost: 'open a door',
  mineCost: 'mine',
} as const;

function clashesIn(rules: SettledRules): Clash[] {
  const { maxEndurance, minors, majorScore, minorScore, critRoll, sharpRoll, fumbleRoll } = rules;
  const costs = Object.entries(COSTS) as [keyof typeof COSTS, string][];
  return [
    ...costs.map(([cost, deed]): Clash => [
      [cost, 'maxEndurance'],
      rules[cost] > maxEndurance &&
        `asks ${rules[cost]} Endurance to ${deed}, but nobody holds more than ${maxEndurance}`,
    ]),
    [['minors'], new Set(minors).size < minors.length && 'lists a minor objective twice. It scores once'],
    [
      ['majorScore', 'minorScore', 'minors'],
      majorScore + minors.length * minorScore === 0 &&
        'scores nothing for its objectives, so only the tie-break decides',
    ],
    [
      ['fumbleRoll', 'critRoll'],
      fumbleRoll >= critRoll && `has a roll of ${critRoll} that both always hits and always misses`,
    ],
    [
      ['sharpRoll', 'critRoll'],
      sharpRoll > critRoll &&
        `makes a sharp weapon critical on ${sharpRoll}, but any weapon is on ${critRoll}`,
    ],
  ];
}

/** Reports the clashes in which `own`, the layer of rules at `path`, has a part. */
export function ruleWarnings(rules: SettledRules, own: Rules = {}, subject: string, path: string): Problem[] {
  return clashesIn(rules).flatMap(([involved, words]) => {
    const rule = involved.find((each) => own[each] !== undefined);
    return words && rule ? warning('rules-clash', `${path}/${rule}`, `${subject} ${words}.`) : [];
  });
}
