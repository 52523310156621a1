// The words for effects that change one character: its numbers, pools, counters and qualities.
import { capitalised, count, signed } from '../../core/words';
import type { Duration, Immunity, Quality } from '../../generated/skirmish';
import type { EffectOf } from '../content/vocabulary';
import { type Clause, ownerOf, type Voice } from './clauses';
import { counterName, POOL_NAMES, STAT_NAMES } from './names';
import { amountText } from './phrases';

/** Amounts from here on stand for "all". */
const ALL = 99;

/** `its` is "your" or "its". */
const QUALITIES: Record<Quality, (its: string) => Omit<Clause, 'who'>> = {
  flight: (its) => ({
    verb: 'fly',
    more: [`Obstacles, enemies and falls are no hindrance, and ${its} square counts as one level higher`],
  }),
  leaping: () => ({
    verb: 'leap',
    more: [
      'Obstacles and enemies are no hindrance, and only the levels of a move’s first and last squares count',
    ],
  }),
  exposed: () => ({ verb: 'gain', object: 'nothing from partial cover' }),
  hidden: () => ({ verb: 'have', object: 'total cover' }),
  unyielding: (its) => ({ verb: 'be', object: `neither weakened nor defeated by ${its} injuries` }),
  clinging: (its) => ({
    verb: 'stay',
    object: `standing, whatever happens, only to be defeated at the end of ${its} next recovery`,
  }),
  doomed: (its) => ({
    verb: 'be',
    object: `defeated at the start of ${its} next recovery, whatever ${its} immunities`,
  }),
  infiltrator: () => ({ verb: 'may deploy', object: 'in the enemy’s zone in phase 3, as an infiltrator' }),
  swift: () => ({
    verb: 'be',
    object: 'swift',
    more: ['The side with more swift characters chooses who attacks'],
  }),
};

function durationText(
  lasts: Duration = 'attack',
  who: string,
  { answers, isPassive }: Voice,
): string | undefined {
  if (isPassive) return undefined;
  return {
    attack: `for this ${answers === 'hit' ? 'hit' : 'attack'}`,
    turn: 'for this turn',
    'next-activation': `until ${ownerOf(who)} next activation`,
    game: 'for the rest of the game',
  }[lasts];
}

export const immunityName = (to: Immunity): string =>
  to === 'crits' ? 'crits, which become normal hits' : capitalised(to);

function modifyClause(
  { stat, amount, how = 'add', lasts }: EffectOf<'modify'>,
  who: string,
  voice: Voice,
): Clause {
  const tail = durationText(lasts, who, voice);
  const name = STAT_NAMES[stat];
  if (stat === 'slots' && how === 'add' && amount > 0)
    return { who, verb: 'have', object: count(amount, 'more skill slot') };
  if (stat === 'injuries') {
    const injuries = (adjective: string): string =>
      count(Math.abs(amount), `${adjective}injury`, `${adjective}injuries`);
    const object = {
      add: injuries(amount < 0 ? 'fewer ' : 'more '),
      set: amount > 0 ? `exactly ${injuries('')}` : 'no injury',
      cap: amount > 0 ? `at most ${injuries('')}` : 'no injury',
    }[how];
    return { who, verb: 'take', object, tail: tail?.replace(/^for(?= this (hit|attack))/, 'from') };
  }
  if (how === 'add') return { who, verb: 'get', object: `${name} ${signed(amount)}`, tail };
  if (how === 'cap') return { who, verb: 'have', object: `at most ${name} ${amount}`, tail };
  return {
    who,
    verb: 'have',
    object: `${name} ${amount}`,
    tail,
    more: ['Bonuses are added to that, and penalties are not'],
  };
}

function poolClause({ how, pool, amount = 0, plus = [] }: EffectOf<'pool'>, who: string): Clause {
  const name = POOL_NAMES[pool];
  if (amount >= ALL && how === 'gain') return { who, verb: `refill ${ownerOf(who)}`, object: name };
  const some = plus.length > 0 ? `${name} equal to ${amountText(amount, plus)}` : `${amount} ${name}`;
  const object = amount >= ALL ? `all ${name}` : some;
  if (how === 'steal') return { who: 'you', verb: 'steal', object, tail: `from ${who}` };
  return { who, verb: how === 'gain' ? 'gain' : 'lose', object };
}

function counterClause({ counter, amount = 1, fear }: EffectOf<'add-counter'>, who: string): Clause {
  const more = {
    luck: ['Luck buys a reroll'],
    fork: [`${ownerOf(who)} next action at one enemy is tried against two, and one result is kept`],
  }[counter as string];
  return { who, verb: 'get', object: `${amount} ${counterName(counter)}${fear ? ' (Fear)' : ''}`, more };
}

type Change = EffectOf<
  'modify' | 'pool' | 'injure' | 'heal' | 'slay' | 'add-counter' | 'remove-counter' | 'grant' | 'immune'
>;

export function changeClause(effect: Change, who: string, voice: Voice): Clause {
  switch (effect.type) {
    case 'modify':
      return modifyClause(effect, who, voice);
    case 'pool':
      return poolClause(effect, who);
    case 'injure':
      return { who, verb: 'take', object: count(effect.amount, 'injury', 'injuries') };
    case 'heal':
      return {
        who,
        verb: 'heal',
        object: effect.amount >= ALL ? 'all injuries' : count(effect.amount, 'injury', 'injuries'),
      };
    case 'slay':
      return { who, verb: 'be slain' };
    case 'add-counter':
      return counterClause(effect, who);
    case 'remove-counter':
      return {
        who,
        verb: 'lose',
        object: `all ${effect.counter ? counterName(effect.counter) : 'statuses'}`,
      };
    case 'grant': {
      const tail = effect.lasts === 'game' ? undefined : durationText(effect.lasts, who, voice);
      return { who, ...QUALITIES[effect.quality](ownerOf(who)), tail };
    }
    case 'immune':
      return { who, verb: 'be immune to', object: immunityName(effect.to) };
  }
}
