// The small parts of an ability's rules text: ranges, amounts, conditions and moments.
import { capitalised, count, listOf } from '../../core/words';
import type { About, Condition, Measure, Selector, Trigger } from '../../generated/skirmish';
import type { Range } from '../abilities/selectors';
import { STAT_NAMES } from './names';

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
  return [...plus.map(measureText), ...(amount !== 0 || plus.length === 0 ? [amount] : [])].join(' + ');
}

const KINS: Record<About['who'], string> = {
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
  if (atMost === 0) return `no ${noun}`;
  if (atLeast !== undefined && atLeast === atMost) return `exactly ${count(atLeast, noun, plural)}`;
  if (atMost === undefined) return `at least ${count(atLeast ?? 0, noun, plural)}`;
  return atLeast ? `${atLeast} to ${count(atMost, noun, plural)}` : `at most ${count(atMost, noun, plural)}`;
}

const USE_NAMES = {
  'special-attack': 'a special attack',
  ability: 'an ability that makes no attack',
  reaction: 'a reaction that makes no attack',
};

/** Follows "if". `target` is what the ability calls its target. */
export function conditionText(condition: Condition, target: string): string {
  const who =
    'of' in condition && condition.of ? { self: 'you', source: 'the other', target }[condition.of] : target;
  switch (condition.type) {
    case 'distance':
      return `the other is ${boundsText(condition, 'space')} away`;
    case 'damage':
      return `the hit is ${listOf(condition.types.map(capitalised), 'or')}`;
    case 'attack':
      return condition.kinds.length === 3
        ? 'it is an attack'
        : `it is a ${listOf(
            condition.kinds.map((kind) => (kind === 'area' ? 'wave or chain' : kind)),
            'or',
          )} attack`;
    case 'use':
      return `that is ${listOf(
        condition.kinds.map((kind) => USE_NAMES[kind]),
        'or',
      )}`;
    case 'outcome':
      return condition.is === 'hit' ? 'it hit' : 'it dealt no injury';
    case 'dealing':
      return `that is ${boundsText(condition, 'injury', 'injuries')}`;
    case 'injuries':
      return `${who} ${who === 'you' ? 'have' : 'has'} ${boundsText(condition, 'injury', 'injuries')}`;
    case 'from-defeat':
      return `${who} ${who === 'you' ? 'are' : 'is'} ${boundsText(condition, 'injury', 'injuries')} from defeat`;
    case 'phase': {
      const { atLeast = 1, atMost = 3 } = condition;
      return `it is phase ${listOf([1, 2, 3].filter((phase) => phase >= atLeast && phase <= atMost).map(String), 'or') || 'none'}`;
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
  helped: 'they have paid',
};

/** What the subject does, for "you" and for anybody else. */
const MOMENTS: Record<Exclude<Trigger, 'passive' | 'action' | 'setup'>, [you: string, other: string]> = {
  deployed: ['are deployed', 'is deployed'],
  activating: ['are about to activate', 'is about to activate'],
  'activation-start': ['activate', 'activates'],
  'leaving-square': ['are about to move on', 'is about to move on'],
  'entered-square': ['enter a square', 'arrives there'],
  declared: ['declare something', 'declares something'],
  targeted: ['are targeted', 'is targeted'],
  attacking: ['are about to roll to hit', 'is about to roll to hit'],
  'before-roll': ['are attacked, before the roll', 'is attacked, before the roll'],
  'hit-rolled': ['have been rolled a hit against', 'has been rolled a hit against'],
  hit: ['are hit', 'is hit'],
  injuring: ['are about to be injured', 'is about to be injured'],
  'dealt-injury': ['injure or slay an enemy', 'injures or slays an enemy'],
  injured: ['are injured', 'is injured'],
  struck: ['have been hit', 'has been hit'],
  defeated: ['would be defeated', 'would be defeated'],
  removed: ['are defeated', 'is defeated'],
  'after-attack': ['have been attacked', 'has been attacked'],
  'attack-made': ['have made an attack', 'has made an attack'],
  recovery: ['recover', 'recovers'],
};

/** Such as "When an ally next to you is targeted". Empty for an action or a passive ability. */
export function momentText(triggers: readonly Trigger[], about: About = { who: 'self' }): string {
  const subject = KINS[about.who] + (about.who === 'self' ? '' : rangeText(about));
  const crossings: Partial<Record<Trigger, string>> =
    about.within === 'melee-reach'
      ? { 'leaving-square': 'is about to leave it', 'entered-square': 'has just entered it' }
      : {};
  const moments = triggers.flatMap((trigger) =>
    trigger === 'passive' || trigger === 'action' || trigger === 'setup'
      ? []
      : (crossings[trigger] ?? MOMENTS[trigger][Number(about.who !== 'self')]),
  );
  if (triggers.length === 1 && triggers[0] === 'hit-rolled') return `When a roll hits ${subject}`;
  const parts = [
    ...(triggers.includes('setup') ? ['at the start of the game'] : []),
    ...(moments.length > 0 ? [`when ${subject} ${listOf(moments, 'or')}`] : []),
  ];
  return capitalised(parts.join(', and '));
}
