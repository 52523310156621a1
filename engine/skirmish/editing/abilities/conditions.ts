import type { Condition } from '../../../generated/skirmish';
import type { Phrasings } from './phrasing';

const [ATTACK, WHO, BATTLE] = ['The attack', 'The characters', 'The battle'];

const BOUNDS = '{atLeast|0} to {atMost|any}';
const PLAIN = [{}];

export const CONDITIONS: Phrasings<Condition> = {
  attack: {
    label: 'Kind of attack',
    group: ATTACK,
    sentence: 'The attack is one of {kinds}',
    starts: [{ kinds: ['melee'] }],
  },
  damage: {
    label: 'Type of damage',
    group: ATTACK,
    sentence: 'The damage is one of {types}',
    starts: [{ types: ['fire'] }],
  },
  use: {
    label: 'What was declared',
    group: ATTACK,
    sentence: 'What was declared is one of {kinds}',
    starts: [{ kinds: ['ability'] }],
  },
  outcome: { label: 'How it ended', group: ATTACK, sentence: 'The attack {is}', starts: [{ is: 'hit' }] },
  dealing: {
    label: 'Injuries to be dealt',
    group: ATTACK,
    sentence: `It would deal ${BOUNDS} injuries`,
    starts: [{ atLeast: 2 }],
  },
  'by-enemy': { label: 'By an enemy', group: ATTACK, sentence: 'An enemy did it', starts: PLAIN },
  helped: {
    label: 'Allies have helped',
    group: ATTACK,
    sentence: 'The allies who were asked have paid',
    starts: PLAIN,
  },

  distance: {
    label: 'Distance',
    group: WHO,
    sentence: `The other character is ${BOUNDS} spaces away`,
    starts: [{ atMost: 1 }],
  },
  injuries: {
    label: 'Injuries',
    group: WHO,
    sentence: `{of} has ${BOUNDS} injuries`,
    starts: [{ atLeast: 1 }],
  },
  'from-defeat': {
    label: 'Near defeat',
    group: WHO,
    sentence: `{of} is ${BOUNDS} injuries from defeat`,
    starts: [{ atMost: 1 }],
  },
  rear: { label: 'From behind', group: WHO, sentence: 'The user is in the target’s rear', starts: PLAIN },
  engaged: { label: 'Engaged', group: WHO, sentence: 'An enemy is in the user’s melee reach', starts: PLAIN },
  covered: { label: 'In cover', group: WHO, sentence: 'The user has cover from every enemy', starts: PLAIN },
  'drew-blood': {
    label: 'Drew blood',
    group: WHO,
    sentence: 'The user has injured an enemy in this turn',
    starts: PLAIN,
  },

  phase: {
    label: 'Phase',
    group: BATTLE,
    sentence: 'It is phase {atLeast|1} to {atMost|3}',
    starts: [{ atLeast: 3 }],
  },
  outnumbered: {
    label: 'Outnumbered',
    group: BATTLE,
    sentence: 'The user’s side is outnumbered',
    starts: PLAIN,
  },
};
