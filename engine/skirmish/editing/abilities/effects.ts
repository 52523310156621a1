import type { Effect } from '../../../generated/skirmish';
import { type Detail, detail, type Phrasings } from './phrasing';

const [HARM, BOON, MOVE, MEDDLE, GROUND, BRANCH] = [
  'Attacks and harm',
  'Numbers and statuses',
  'Movement',
  'Interrupting',
  'The dungeon',
  'Rolls and choices',
];

const PLUS = detail('Add a stat', 'plus {plus}', ['sPow']);
const OUTCOMES = { success: 'If so', failure: 'If not' };
const PLAIN = [{}];

export const AREA = detail('An area', 'over a {area/shape} of size {area/size}', { shape: 'blast', size: 1 });
export const AFTERMATHS = {
  onHit: 'After a hit',
  onInjury: 'After an injury',
  onCrit: 'After a critical hit',
};

const aftermath = (list: keyof typeof AFTERMATHS): Detail => detail(AFTERMATHS[list], AFTERMATHS[list], []);

export const EFFECTS: Phrasings<Effect> = {
  attack: {
    label: 'Attack',
    group: HARM,
    sentence: 'Attack with {weapon|no weapon} Att {att} Pow {pow}',
    starts: [{ weapon: 'any' }, { pow: 2, area: { shape: 'wave', size: 1 } }],
    details: {
      plus: { ...PLUS, label: 'Add a stat to Pow', sentence: 'Pow plus {plus}' },
      damage: detail('A type of damage', 'dealing {damage} damage', 'fire'),
      kind: detail('Melee or ranged', 'as a {kind} attack', 'ranged'),
      reach: detail('Reach', 'with a reach of {reach} beyond any weapon’s', 1),
      reachesCommand: detail('Reach as far as Command', 'as far as the user’s Command', true),
      area: AREA,
      free: detail('Free of the weapon’s cost', 'without paying for the weapon', true),
      armorCap: detail('A cap on Armor', 'counting Armor as at most {armorCap}', 7),
      helpers: detail('Help from allies', 'asking {helpers} allies to pay too', 1),
      critPow: detail('More Pow if critical', 'if critical, Pow + {critPow}', 2),
      critInjury: detail('More injuries if critical', 'if critical, injuries + {critInjury}', 1),
      features: detail('A special feature', '{features}', ['no-reactions']),
      onHit: aftermath('onHit'),
      onInjury: aftermath('onInjury'),
      onCrit: aftermath('onCrit'),
    },
  },
  hit: {
    label: 'Hit without an attack',
    group: HARM,
    sentence: 'Hit {on} with Pow {pow} of {damage} damage',
    starts: [{ pow: 2 }],
    details: { plus: PLUS, onHit: aftermath('onHit') },
  },
  injure: { label: 'Injure', group: HARM, sentence: 'Injure {on} by {amount}', starts: [{ amount: 1 }] },
  slay: { label: 'Slay', group: HARM, sentence: 'Slay {on}', starts: PLAIN },
  feint: {
    label: 'Feint',
    group: HARM,
    sentence: 'The target pays for every reaction that it could make',
    starts: PLAIN,
  },
  'pain-warp': {
    label: 'Share injuries',
    group: HARM,
    sentence: 'The target mirrors the user’s injuries',
    starts: PLAIN,
  },

  modify: {
    label: 'Change a number',
    group: BOON,
    sentence: '{stat} of {on} {how} {amount} {lasts}',
    starts: [
      { stat: 'def', amount: 1 },
      { stat: 'def', amount: 1, lasts: 'turn' },
    ],
  },
  pool: {
    label: 'Endurance or Mana',
    group: BOON,
    sentence: '{on} {how} {amount} {pool}',
    starts: [{ how: 'gain', pool: 'endurance', amount: 1 }],
    details: { plus: PLUS },
  },
  heal: { label: 'Heal', group: BOON, sentence: 'Heal {on} by {amount}', starts: [{ amount: 1 }] },
  'add-counter': {
    label: 'Give a status',
    group: BOON,
    sentence: 'Give {on} {amount} {counter}',
    starts: [{ counter: 'stun' }],
    details: { fear: detail('As Fear', 'unless it is immune to Fear', true) },
  },
  'remove-counter': {
    label: 'Take a status away',
    group: BOON,
    sentence: 'Rid {on} of {counter|every status}',
    starts: PLAIN,
  },
  grant: {
    label: 'Give a quality',
    group: BOON,
    sentence: 'Make {on} {quality} {lasts}',
    starts: [{ quality: 'flight' }, { quality: 'flight', lasts: 'turn' }],
  },
  immune: { label: 'Make immune', group: BOON, sentence: 'Make immune to {to}', starts: [{ to: 'fire' }] },

  move: {
    label: 'Move',
    group: MOVE,
    sentence: 'Move {on} up to {squares|Move} squares',
    starts: PLAIN,
    details: { leaping: detail('Leaping', 'as with Leaping', true) },
  },
  push: {
    label: 'Knock back',
    group: MOVE,
    sentence: 'Knock the target back by {amount}',
    starts: [{ amount: 1 }],
  },
  swap: { label: 'Change places', group: MOVE, sentence: 'Change places with the target', starts: PLAIN },
  face: { label: 'Turn the target', group: MOVE, sentence: 'Turn the target to face any way', starts: PLAIN },
  'to-reserves': {
    label: 'Send to the reserves',
    group: MOVE,
    sentence: 'Send {on} to the reserves until the next turn',
    starts: PLAIN,
    details: {
      clearance: detail('Come back anywhere', 'to return more than {clearance} spaces from any enemy', 1),
    },
  },
  redeploy: {
    label: 'Deploy again',
    group: MOVE,
    sentence: 'The user’s allies may deploy again, once a game',
    starts: PLAIN,
  },

  negate: {
    label: 'Cancel',
    group: MEDDLE,
    sentence: 'Cancel what this answers',
    starts: PLAIN,
    details: { whole: detail('All of an area attack', 'and all the rest of an area attack', true) },
  },
  reroll: { label: 'Roll again', group: MEDDLE, sentence: 'The roll to hit is made again', starts: PLAIN },
  stop: { label: 'End a move', group: MEDDLE, sentence: 'End the move under way', starts: PLAIN },
  delay: {
    label: 'Delay an activation',
    group: MEDDLE,
    sentence: 'The activation waits for phase 3',
    starts: PLAIN,
  },
  plan: {
    label: 'Roll a die ahead',
    group: MEDDLE,
    sentence: 'Roll a die to use later in this turn',
    starts: PLAIN,
  },

  terrain: {
    label: 'Raise terrain',
    group: GROUND,
    sentence: 'Raise {piece} beside the user, of length {squares}',
    starts: [{ piece: 'obstacle' }],
  },
  wreck: {
    label: 'Wreck terrain',
    group: GROUND,
    sentence: 'Destroy the terrain or the wall on the square',
    starts: PLAIN,
  },
  abyss: {
    label: 'Open an abyss',
    group: GROUND,
    sentence: 'Place or move an abyss up to {range} spaces',
    starts: [{ range: 3, effects: [{ type: 'hit', pow: 3 }] }],
    branches: { effects: 'For whoever is on it' },
  },
  meteor: {
    label: 'Call a meteor',
    group: GROUND,
    sentence: 'Mark the square for a meteor in the next turn',
    starts: [{ effects: [{ type: 'attack', pow: 4, area: { shape: 'blast', size: 1 } }] }],
    branches: { effects: 'When it lands' },
  },

  roll: {
    label: 'Roll a die',
    group: BRANCH,
    sentence: 'Try to roll at least {atLeast}',
    starts: [{ atLeast: 6 }],
    details: { plus: PLUS },
    branches: OUTCOMES,
  },
  contest: {
    label: 'Contest',
    group: BRANCH,
    sentence: 'Try to beat {on} in a contest of {stat}',
    starts: [{ stat: 'str' }, { stat: 'str', on: 'source' }],
    branches: OUTCOMES,
  },
  if: {
    label: 'If…',
    group: BRANCH,
    sentence: 'See whether all these hold:',
    starts: [{ conditions: [{ type: 'engaged' }] }],
    branches: OUTCOMES,
  },
  choose: {
    label: 'Choose',
    group: BRANCH,
    sentence: 'The user picks one:',
    starts: [
      {
        choices: [
          { name: 'Option 1', effects: [] },
          { name: 'Option 2', effects: [] },
        ],
      },
    ],
  },
};
