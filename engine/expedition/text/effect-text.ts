// Rules text is written from the data, so that a card and the game cannot disagree.
import { capitalised, count, listOf, signed, withArticle } from '../../core/words';
import type { Effect, Stat, Target } from '../../generated/expedition';
import { DECK_NAMES } from '../content/decks';
import type { AimedEffect, EffectOf } from '../frames';
import { targetOf } from '../powers/aimed-effects';

/** Whose card the text is on, and what the moment calls the other unit. */
export interface Voice {
  side: 'champion' | 'enemy';
  /** Under the trigger `always`, nothing has a duration. */
  standing?: boolean;
  /** A test, or a blow, is under way. */
  during?: 'test' | 'attack';
}

export const CHAMPION_VOICE: Voice = { side: 'champion' };

export const STAT_NAMES: Record<Stat, string> = {
  skill: 'skill',
  damage: 'damage',
  rating: 'rating',
  dice: 'movement dice',
  'max-health': 'maximum health',
  'max-energy': 'maximum energy',
};

export const DURATIONS = {
  attack: 'for this attack',
  turn: 'this turn',
  round: 'this turn and the next',
  game: 'for the rest of the game',
};

export function nounFor(relation: 'ally' | 'foe', { side }: Voice): string {
  if (relation === 'ally') return side === 'champion' ? 'ally' : 'other enemy';
  return side === 'champion' ? 'enemy' : 'champion';
}

export function oneOf(relation: 'ally' | 'foe', voice: Voice): string {
  return withArticle(nounFor(relation, voice)).replace('an other', 'another');
}

const within = (range: number | undefined): string => (range === undefined ? '' : ` within ${range}`);
const own = ({ side }: Voice): string => (side === 'champion' ? 'your' : 'its');

function whom(effect: AimedEffect, voice: Voice): string {
  const phrases: Record<Target, string> = {
    self: voice.side === 'champion' ? 'yourself' : 'itself',
    other: `that ${nounFor('foe', voice)}`,
    ally: oneOf('ally', voice),
    foe: oneOf('foe', voice),
    'all-allies': `every ${nounFor('ally', voice)}`,
    'all-foes': `every ${nounFor('foe', voice)}`,
  };
  const target = targetOf(effect);
  return phrases[target] + (target === 'self' ? '' : within(effect.range));
}

function gainOrLose(amount: number, what: string): string {
  return `${amount < 0 ? 'lose' : 'gain'} ${Math.abs(amount)} ${what}`;
}

function aimedText(effect: AimedEffect, voice: Voice): string {
  const target = whom(effect, voice);
  const onSelf = targetOf(effect) === 'self';
  switch (effect.type) {
    case 'damage':
      return `deal ${effect.amount} damage to ${target}`;
    case 'heal':
      return `heal ${target} by ${effect.amount}`;
    case 'stun':
      return `stun ${target}`;
    case 'push':
      return `push ${target} back ${count(effect.distance, 'tile')}`;
    case 'swap':
      return `change places with ${target}`;
    case 'send-home': {
      const sendsChampion =
        (voice.side === 'champion') === ['self', 'ally', 'all-allies'].includes(targetOf(effect));
      return `${onSelf ? 'go' : `send ${target}`} back to ${sendsChampion ? 'the outpost' : 'its spawn tile'}`;
    }
    case 'stat': {
      const name =
        effect.stat === 'dice' && Math.abs(effect.amount) === 1 ? 'movement die' : STAT_NAMES[effect.stat];
      const shift = `${signed(effect.amount)} ${name}${voice.standing ? '' : ` ${DURATIONS[effect.lasts ?? 'turn']}`}`;
      return onSelf ? shift : `${target} has ${shift}`;
    }
    default:
      return onSelf
        ? gainOrLose(effect.amount, effect.type)
        : `${target} ${gainOrLose(effect.amount, effect.type).replace(' ', 's ')}`;
  }
}

function teleportText({ to, range }: EffectOf<'teleport'>, voice: Voice): string {
  const site =
    to === 'any'
      ? 'a free tile'
      : to === 'ally' || to === 'foe'
        ? `a free tile beside ${oneOf(to, voice)}`
        : withArticle(to);
  return `teleport to ${site}${within(range)}`;
}

function testBonusText(amount: number, voice: Voice): string {
  const test =
    voice.standing || voice.during
      ? 'the test'
      : voice.side === 'champion'
        ? 'your next test'
        : 'the next test against it';
  return `${signed(amount)} to ${test}`;
}

function furtherTestText({ rating, success = [], failure = [] }: EffectOf<'test'>, voice: Voice): string {
  const sides = [
    ...(success.length > 0 ? [`pass: ${effectsPhrase(success, CHAMPION_VOICE)}`] : []),
    ...(failure.length > 0 ? [`fail: ${effectsPhrase(failure, CHAMPION_VOICE)}`] : []),
  ];
  return `${voice.side === 'champion' ? 'test' : 'that champion tests'} against ${rating}${sides.length > 0 ? ` (${sides.join('; ')})` : ''}`;
}

function effectPhrase(effect: Effect, voice: Voice): string {
  const thisTurn = voice.standing ? '' : ' this turn';
  const now = voice.standing || voice.during === 'attack';
  switch (effect.type) {
    case 'health':
      return gainOrLose(effect.amount, 'health');
    case 'test-bonus':
      return testBonusText(effect.amount, voice);
    case 'reroll-test':
      return 'roll the lower die again';
    case 'add-die':
      return effect.value === undefined
        ? 'roll an extra movement die'
        : `take an extra movement die showing ${effect.value}`;
    case 'reroll-die':
      return 'reroll a movement die';
    case 'adjust-die':
      return `turn a movement die up or down by ${effect.amount > 1 ? 'up to ' : ''}${effect.amount}`;
    case 'ignore-hazards':
      return `ignore hazards${thisTurn}`;
    case 'jump-any-die':
      return `jump with any die${thisTurn}`;
    case 'extra-damage':
      return `deal ${effect.amount} more damage${now ? '' : ` with ${own(voice)} next blow`}`;
    case 'prevent-damage':
      return `prevent ${effect.amount} damage${voice.standing ? ' from each blow' : now ? '' : ' from the next blow'}`;
    case 'lose-turn':
      return `miss ${own(voice)} next turn`;
    case 'teleport':
      return teleportText(effect, voice);
    case 'place-token':
      return `place ${withArticle(effect.token)}${effect.range ? within(effect.range) : ` on ${own(voice)} tile`}`;
    case 'remove-token':
      return `remove ${withArticle(effect.token ?? 'token')}${effect.range ? within(effect.range) : ` from ${own(voice)} tile`}`;
    case 'draw-again':
      return 'draw another card instead';
    case 'draw':
      return `draw a ${DECK_NAMES[effect.deck]}${effect.deck === 'tile' ? ' card' : ''}`;
    case 'spawn':
      if (effect.kind === undefined) return 'draw a spawn card';
      return effect.kind === 'minion' ? 'a minion appears nearby' : `the ${effect.kind} tier spawns`;
    case 'shop':
      return 'shop';
    case 'test':
      return furtherTestText(effect, voice);
    case 'choice':
      return `either ${effect.options.map((option) => effectsPhrase(option.effects, voice)).join(', or ')}`;
    case 'manual':
      return effect.text.replace(/\.$/, '');
    default:
      return aimedText(effect, voice);
  }
}

/** "gain 1 gold and shop" */
export function effectsPhrase(effects: readonly Effect[], voice: Voice): string {
  if (effects.length === 0) return 'nothing happens';
  const phrases = effects.map((effect) => effectPhrase(effect, voice));
  // "gain 2 gold and gain 1 experience" needs its verb only once.
  const verbOf = (index: number): string | undefined => /^(gain|lose) (?=\d)/.exec(phrases[index] ?? '')?.[0];
  return listOf(
    phrases.map((phrase, index) =>
      verbOf(index) && verbOf(index) === verbOf(index - 1) ? phrase.slice(verbOf(index)!.length) : phrase,
    ),
  );
}

/** "Gain 1 gold and shop." */
export function effectsText(effects: readonly Effect[], voice = CHAMPION_VOICE): string {
  return `${capitalised(effectsPhrase(effects, voice))}.`;
}
