import { capitalised, listOf, withArticle } from '../../core/words';
import type { Condition, TestKind, Trigger } from '../../generated/expedition';
import type { Power } from '../content/unit-cards';
import { RESOURCES } from '../state';
import { effectsPhrase, nounFor, oneOf, type Voice } from './effect-text';

export const TEST_NAMES: Record<TestKind, string> = {
  hazard: 'hazard test',
  attack: 'attack test',
  defence: 'defence test',
  challenge: 'challenge',
  further: 'further test',
};

/** For a champion's card, then for an enemy's. */
const MOMENTS: Record<Exclude<Trigger, 'always' | 'test'>, [string, string]> = {
  'movement-roll': ['after your movement roll', 'after its movement roll'],
  'before-step': ['before a step', 'before a step'],
  attacking: ['when you attack', 'when it attacks'],
  attacked: ['when a blow is about to hit you', 'when a blow is about to hit it'],
  hit: ['after you hit', 'after it hits'],
  draw: ['when you draw a card', 'when it draws a card'],
  explore: ['when you explore', 'when it explores'],
  spawn: ['when an enemy appears', 'when it appears'],
  defeating: ['when you defeat an enemy', 'when it defeats a champion'],
  defeat: ['when you fall to 0 health', 'when it falls to 0 health'],
};

function bounds({ atLeast, atMost }: { atLeast?: number; atMost?: number }, unit: string): string {
  if (atLeast === undefined) return atMost === undefined ? `any ${unit}` : `${atMost} ${unit} or less`;
  if (atMost === undefined) return `${atLeast} ${unit} or more`;
  return atLeast === atMost ? `exactly ${atLeast} ${unit}` : `${atLeast} to ${atMost} ${unit}`;
}

function distancePhrase(condition: Extract<Condition, { type: 'distance' }>, voice: Voice): string {
  const { to, atLeast, atMost } = condition;
  const noun = to === 'target' ? 'target tile' : nounFor(to, voice);
  if (!atLeast && atMost !== undefined)
    return `with ${to === 'target' ? 'a target tile' : oneOf(to, voice)} within ${atMost}`;
  if (atLeast && atMost === undefined) return `with no ${noun} within ${atLeast - 1}`;
  return `with the nearest ${noun} ${bounds(condition, 'tiles')} away`;
}

function conditionPhrase(condition: Condition, trigger: Trigger, voice: Voice): string {
  switch (condition.type) {
    case 'test':
      return `in ${withArticle(TEST_NAMES[condition.kind])}`;
    case 'token':
      if (condition.token === 'none') return 'on a tile without a token';
      return `${['portal', 'hazard'].includes(condition.token) ? 'on' : 'in'} ${withArticle(condition.token)}`;
    case 'enemy': {
      const kind = withArticle(
        ['minion', 'opponent'].includes(condition.kind) ? condition.kind : `${condition.kind} opponent`,
      );
      return `${trigger === 'spawn' || trigger === 'defeating' ? 'if it is' : 'against'} ${kind}`;
    }
    case 'distance':
      return distancePhrase(condition, voice);
    case 'health':
      return `${condition.of === 'other' ? `if that ${nounFor('foe', voice)} has` : 'at'} ${bounds(condition, 'health')}`;
    case 'card': {
      const deck =
        condition.deck === 'wilderness' || condition.deck === 'dungeon'
          ? `${condition.deck} event`
          : condition.deck;
      const card = condition.card ? `is ${capitalised(condition.card.replaceAll('-', ' '))}` : 'is';
      return `if it ${card}${deck ? ` from ${deck === 'challenge' ? 'a' : 'the'} ${deck} deck` : condition.card ? '' : ' any card'}`;
    }
    case 'once':
      return `once a ${condition.per}`;
  }
}

function momentPhrases({ trigger, conditions, effects }: Power, voice: Voice): string[] {
  if (trigger !== 'always' && trigger !== 'test')
    return [MOMENTS[trigger][voice.side === 'champion' ? 0 : 1]];
  const aboutTests = trigger === 'test' || effects.some(({ type }) => type === 'test-bonus');
  if (!aboutTests) return conditions.length > 0 ? [] : ['always'];
  if (conditions.some(({ type }) => type === 'test')) return [];
  return [voice.side === 'champion' ? 'in any test' : 'in any test against it'];
}

/** "2 energy and 1 gold", or nothing for a free power. */
export function costText({ cost }: Power): string {
  return listOf(
    RESOURCES.filter((resource) => cost[resource]).map((resource) => `${cost[resource]} ${resource}`),
  );
}

export function voiceOf({ trigger }: Power, side: Voice['side']): Voice {
  const during =
    trigger === 'test' ? 'test' : trigger === 'attacking' || trigger === 'attacked' ? 'attack' : undefined;
  return { side, standing: trigger === 'always', during };
}

/** "Once a turn, before a step, pay 1 energy: reroll a movement die." */
export function powerText(power: Power, side: Voice['side']): string {
  const voice = voiceOf(power, side);
  const phrases = (wanted: (condition: Condition) => boolean): string[] =>
    power.conditions.filter(wanted).map((condition) => conditionPhrase(condition, power.trigger, voice));
  const situation = [
    ...momentPhrases(power, voice),
    ...phrases(({ type }) => type === 'test'),
    ...phrases(({ type }) => type !== 'once' && type !== 'test'),
  ];
  const price = [
    ...(costText(power) ? [`pay ${costText(power)}`] : []),
    ...(power.usedUp ? ['use this up'] : []),
  ];
  const consent =
    price.length > 0 ? [listOf(price)] : power.optional && side === 'champion' ? ['if you wish'] : [];
  const joined = situation.reduce(
    (text, phrase) => (text ? `${text}${phrase.startsWith('if ') ? ',' : ''} ${phrase}` : phrase),
    '',
  );
  const opening = [...phrases(({ type }) => type === 'once'), joined, ...consent];
  return `${capitalised(opening.join(', '))}: ${effectsPhrase(power.effects, voice)}.`;
}
