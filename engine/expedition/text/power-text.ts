import { capitalised, listOf, withArticle } from '../../core/words';
import type { Condition, TestKind, Trigger } from '../../generated/expedition';
import { DECK_NAMES } from '../content/decks';
import type { Power, PowerCondition } from '../content/unit-cards';
import { RESOURCES } from '../state';
import { effectsPhrase, nounFor, oneOf, type Voice, within } from './effect-text';

type ConditionOf<Type extends Condition['type']> = Extract<PowerCondition, { type: Type }>;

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

function distancePhrase(condition: ConditionOf<'distance'>, voice: Voice): string {
  const { to, atLeast, atMost } = condition;
  const noun = to === 'target' ? 'target tile' : nounFor(to, voice);
  if (!atLeast && atMost !== undefined)
    return `with ${to === 'target' ? 'a target tile' : oneOf(to, voice)}${within(atMost)}`;
  if (atLeast && atMost === undefined) return `with no ${noun}${within(atLeast - 1)}`;
  return `with the nearest ${noun} ${bounds(condition, 'tiles')} away`;
}

function enemyPhrase({ kind }: ConditionOf<'enemy'>): string {
  return withArticle(kind === 'minion' || kind === 'opponent' ? kind : `${kind} opponent`);
}

function cardPhrase({ deck, card, cardName }: ConditionOf<'card'>): string {
  const name = card ? `“${cardName ?? capitalised(card.replaceAll('-', ' '))}”` : 'a card';
  if (deck === undefined) return name;
  return `${name} from ${deck === 'challenge' ? 'a challenge' : `the ${DECK_NAMES[deck]}`} deck`;
}

function conditionPhrase(condition: Condition, voice: Voice): string {
  switch (condition.type) {
    case 'test':
      return testPhrase(withArticle(TEST_NAMES[condition.kind]), voice);
    case 'token':
      if (condition.token === 'none') return 'on a tile without a token';
      return `${['portal', 'hazard'].includes(condition.token) ? 'on' : 'in'} ${withArticle(condition.token)}`;
    case 'enemy':
      return `against ${enemyPhrase(condition)}`;
    case 'distance':
      return distancePhrase(condition, voice);
    case 'health':
      return `${condition.of === 'other' ? `if that ${nounFor('foe', voice)} has` : 'at'} ${bounds(condition, 'health')}`;
    case 'card':
      return `if it is ${cardPhrase(condition)}`;
    case 'once':
      return `once a ${condition.per}`;
  }
}

function testPhrase(test: string, { side }: Voice): string {
  return `in ${test}${side === 'champion' ? '' : ' against it'}`;
}

/** The moment of a power, if any, and the condition that it has said already: "when a minion appears". */
function momentOf({ trigger, conditions }: Power, voice: Voice): [phrase: string | null, said?: Condition] {
  const first = <Type extends Condition['type']>(type: Type): ConditionOf<Type> | undefined =>
    conditions.find((condition): condition is ConditionOf<Type> => condition.type === type);
  if (trigger === 'always' || trigger === 'test') {
    const test = first('test');
    if (test) return [conditionPhrase(test, voice), test];
    if (trigger === 'test') return [testPhrase('any test', voice)];
    return [conditions.length > 0 ? null : 'always'];
  }
  const moment = MOMENTS[trigger][voice.side === 'champion' ? 0 : 1];
  const [enemy, card, token] = [first('enemy'), first('card'), first('token')];
  if (enemy && moment.includes('an enemy')) return [moment.replace('an enemy', enemyPhrase(enemy)), enemy];
  if (token && trigger === 'explore' && token.token !== 'none')
    return [`${moment} ${withArticle(token.token)}`, token];
  if (card && trigger === 'draw') return [moment.replace('a card', cardPhrase(card)), card];
  return [moment];
}

/** "2 energy and 1 gold", or nothing for a free power. */
export function costText({ cost }: Power): string {
  return listOf(
    RESOURCES.filter((resource) => cost[resource]).map((resource) => `${cost[resource]} ${resource}`),
  );
}

export function voiceOf({ trigger, conditions }: Power, side: Voice['side']): Voice {
  const standing = trigger === 'always';
  if (trigger === 'test' || (standing && conditions.some(({ type }) => type === 'test')))
    return { side, standing, during: 'test' };
  return { side, standing, during: trigger === 'attacking' || trigger === 'attacked' ? trigger : undefined };
}

function consentPhrase(power: Power, side: Voice['side']): string | null {
  const cost = costText(power);
  const price = [...(cost ? [`pay ${cost}`] : []), ...(power.usedUp ? ['use this up'] : [])];
  if (price.length > 0) return listOf(price);
  return power.optional && side === 'champion' ? 'if you wish' : null;
}

/** "Once a turn, before a step, pay 1 energy: reroll a movement die." */
export function powerText(power: Power, side: Voice['side']): string {
  const voice = voiceOf(power, side);
  const [moment, said] = momentOf(power, voice);
  const unsaid = power.conditions.filter((condition) => condition !== said);
  const phrases = (conditions: Condition[]): string[] =>
    conditions.map((condition) => conditionPhrase(condition, voice));
  const consent = consentPhrase(power, side);
  // "Once a game" would promise a player the choice of the moment.
  const isUnasked = side === 'champion' && consent === null;
  const opening = [
    ...unsaid
      .filter((condition) => condition.type === 'once')
      .map((once) =>
        isUnasked && once.per === 'game' ? 'the first time only' : conditionPhrase(once, voice),
      ),
    moment,
    ...phrases(unsaid.filter(({ type }) => type !== 'once')),
    consent,
  ].filter((phrase) => phrase !== null);
  return `${capitalised(opening.join(', '))}: ${effectsPhrase(power.effects, voice)}.`;
}
