// The small parts of an ability's rules text: ranges, amounts and conditions.
import { capitalised, count, listOf, signed } from '../../core/words';
import type { About, Condition, Measure, Selector } from '../../generated/skirmish';
import type { Range } from '../abilities/selectors';
import { conjugated } from './clauses';
import { DAMAGE_EMBLEMS } from './emblems';
import { STAT_NAMES } from './names';

const DAMAGE_TYPES = Object.keys(DAMAGE_EMBLEMS).length;

export function rangeText({ range, within }: Range): string {
  const parts = [
    range && (range === 1 ? 'next to you' : `within ${count(range, 'space')}`),
    within && (within === 'command' ? 'within your Comm' : 'in your melee reach'),
  ];
  return parts
    .filter(Boolean)
    .map((part) => ` ${part}`)
    .join(' and');
}

export function measureText(measure: Measure): string {
  return measure === 'target-mana' ? STAT_NAMES[measure] : `your ${STAT_NAMES[measure]}`;
}

/** Such as "your S-Pow + 3". */
export function amountText(amount: number, plus: readonly Measure[] = []): string {
  if (plus.length === 0) return amount < 0 ? signed(amount) : String(amount);
  return plus.map(measureText).join(' + ') + (amount === 0 ? '' : ` ${signed(amount).replace(/\d/, ' $&')}`);
}

/** Such as "Pow 3", or "Pow = your S-Pow + 3". */
export function powText(amount: number, plus: readonly Measure[] = []): string {
  return `Pow ${plus.length > 0 ? '= ' : ''}${amountText(amount, plus)}`;
}

export const KINS: Record<About['who'], string> = {
  self: 'you',
  ally: 'an ally',
  friend: 'you or an ally',
  enemy: 'an enemy',
  anyone: 'anybody',
};

export function selectorText(selector: Selector): string {
  const range = rangeText(selector);
  if (selector.type === 'square') return `a square in sight${range}`;
  if (selector.type !== 'all-within')
    return `${{ ...KINS, friend: 'yourself or an ally' }[selector.type]}${range}`;
  return `${{ allies: 'each ally', friends: 'you and each ally', enemies: 'each enemy' }[selector.who]}${range}`;
}

function boundsText(
  { atLeast, atMost }: { atLeast?: number; atMost?: number },
  noun: string,
  plural?: string,
): string {
  if (atMost === 0) return `no ${plural ?? `${noun}s`}`;
  if (atLeast !== undefined && atLeast === atMost) return `exactly ${count(atLeast, noun, plural)}`;
  if (atMost === undefined) return `at least ${count(atLeast ?? 0, noun, plural)}`;
  return atLeast ? `${atLeast} to ${count(atMost, noun, plural)}` : `at most ${count(atMost, noun, plural)}`;
}

const USE_NAMES = { ability: 'an ability', reaction: 'a reaction' };

/** What a condition asks for, as words that fit into a moment. Undefined if it tests something else. */
export function conditionNoun(condition: Condition): string | undefined {
  switch (condition.type) {
    case 'attack': {
      const kinds = [...new Set(condition.kinds)].flatMap((kind) =>
        kind === 'area' ? ['wave', 'chain'] : kind,
      );
      return kinds.length === 4 ? 'an attack' : `a ${listOf(kinds, 'or')} attack`;
    }
    case 'use': {
      const quiet = condition.kinds.flatMap((kind) => (kind === 'special-attack' ? [] : USE_NAMES[kind]));
      return [
        ...(condition.kinds.includes('special-attack') ? ['a special attack'] : []),
        ...(quiet.length > 0 ? [`${listOf(quiet, 'or')} that makes no attack`] : []),
      ].join(' or ');
    }
    case 'outcome':
      return condition.is === 'hit' ? 'hit' : 'dealt no injury';
    case 'dealing':
      return boundsText(condition, 'injury', 'injuries');
    case 'by-enemy':
      return 'an enemy';
    default:
      return undefined;
  }
}

/** Follows "if". `target` and `source` are what the ability calls them. */
export function conditionText(condition: Condition, target: string, source = 'the other character'): string {
  const who = 'of' in condition && condition.of ? { self: 'you', source, target }[condition.of] : target;
  const noun = conditionNoun(condition);
  switch (condition.type) {
    case 'distance':
      return `${source} is ${boundsText(condition, 'space')} away`;
    case 'damage': {
      const types = new Set(condition.types);
      const isAllButMundane = types.size === DAMAGE_TYPES - 1 && !types.has('mundane');
      return `the hit is ${isAllButMundane ? 'not Mundane' : listOf([...types].map(capitalised), 'or')}`;
    }
    case 'attack':
      return `the hit comes from ${noun}`;
    case 'use':
      return `what was declared is ${noun}`;
    case 'outcome':
      return `the attack ${noun}`;
    case 'dealing':
      return `the hit would deal ${noun}`;
    case 'injuries':
      return `${who} ${conjugated(who, 'have')} ${boundsText(condition, 'injury', 'injuries')}`;
    case 'from-defeat':
      return `${who} ${conjugated(who, 'be')} ${boundsText(condition, 'injury', 'injuries')} from defeat`;
    case 'phase': {
      const { atLeast = 1, atMost = 3 } = condition;
      const phases = [1, 2, 3].filter((phase) => phase >= atLeast && phase <= atMost);
      return phases.length > 0 ? `it is phase ${listOf(phases.map(String), 'or')}` : 'it is no phase at all';
    }
    default:
      return PLAIN_CONDITIONS[condition.type];
  }
}

const PLAIN_CONDITIONS = {
  rear: 'you are in the target’s rear',
  'by-enemy': 'an enemy did it',
  'drew-blood': 'you have injured or slain an enemy in this turn',
  engaged: 'an enemy is in your melee reach',
  covered: 'you have cover from every enemy',
  outnumbered: 'your side has fewer undefeated characters',
  helped: 'all the helpers have paid',
};
