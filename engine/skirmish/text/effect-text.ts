// The rules text of effects, written from their data so that it stays true when a number is edited.
import { capitalised, count, listOf, signed } from '../../core/words';
import type { Duration, Effect, Feature, Immunity, Party, Quality, Weapon } from '../../generated/skirmish';
import type { EffectOf } from '../content/vocabulary';
import { counterName, POOL_NAMES, STAT_NAMES } from './names';
import { amountText, conditionText, measureText } from './phrases';

/** What the text calls the target and the source. */
export interface Voice {
  target: string;
  source: string;
  isPassive?: boolean;
}

/** Amounts from here on stand for "all". */
const ALL = 99;

const QUALITIES: Record<Quality, [verb: string, rest: string]> = {
  flight: [
    'fly',
    ': obstacles, enemies and falls are no hindrance, and the square counts as one level higher',
  ],
  leaping: [
    'leap',
    ': obstacles and enemies are no hindrance, and only the heights of a move’s first and last squares count',
  ],
  exposed: ['gain', ' nothing from partial cover'],
  hidden: ['count', ' as in total cover'],
  unyielding: ['ignore', ' injuries, for Armor and for defeat,'],
  clinging: [
    'stay',
    ' standing, whatever happens, until the end of the next recovery, which is then a defeat',
  ],
  doomed: ['fall', ' at the start of the next recovery, whatever the immunities'],
  infiltrator: ['gain', ' the right to deploy in the enemy’s zone in phase 3, though not close to an enemy'],
  swift: ['count', ' as swift: the side with more swift characters chooses who attacks'],
};

export const FEATURES: Record<Feature, string> = {
  multiattack: 'Multiattack: the normal attack may be repeated.',
  sharp: 'Sharp: it crits on a lower roll too.',
  unstable: 'Unstable: a natural 1 hits you instead.',
  'auto-hit': 'It hits without a roll.',
  'no-damage': 'It makes no injury roll.',
  'damage-on-crit': 'Only a crit makes an injury roll.',
  'no-reactions': 'Nobody may react to it.',
  'ignore-partial-cover': 'It ignores partial cover.',
  'best-of-two': 'Roll two dice to hit, and keep the higher.',
  'rear-crit': 'A hit in the target’s rear is a crit.',
  merciful: 'It never defeats: the target is left one injury short.',
  'any-facing': 'The target need not be in front.',
  turning: 'You turn to face the target, which must be within reach.',
  'spares-user': 'It spares you.',
  barrage: 'After each hit, attack again for free at a further Att −1.',
};

const DURATIONS: Record<Duration, string> = {
  attack: ' for this attack',
  turn: ' for this turn',
  'next-activation': ' until the next activation',
  game: ' for the rest of the game',
};

export const immunityName = (to: Immunity): string =>
  to === 'crits' ? 'crits, which become normal hits' : capitalised(to);

function clause(who: string, verb: string, rest = ''): string {
  const third = verb === 'fly' ? 'flies' : verb === 'be' ? 'is' : `${verb}s`;
  return `${who} ${who.startsWith('you') ? (verb === 'be' ? 'are' : verb) : third}${rest}`;
}

const nameOf = (voice: Voice, party: Party = 'target'): string => (party === 'self' ? 'you' : voice[party]);

type Riders = Pick<Weapon, 'critPow' | 'critInjury' | 'features' | 'onHit' | 'onInjury' | 'onCrit'>;

/** The sentences for what a weapon, an enchantment or an attack adds to a hit. */
export function ridersText({
  critPow,
  critInjury,
  features = [],
  onHit = [],
  onInjury = [],
  onCrit = [],
}: Riders): string[] {
  const voice = { target: 'the target', source: 'the target' };
  const crit = [
    ...(critPow ? [`Pow +${critPow}`] : []),
    ...(critInjury ? [count(critInjury, 'more injury', 'more injuries')] : []),
    ...(onCrit.length > 0 ? [clausesOf(onCrit, voice)] : []),
  ];
  return [
    ...features.map((feature) => FEATURES[feature]),
    ...(onHit.length > 0 ? [`On a hit, ${clausesOf(onHit, voice)}.`] : []),
    ...(onInjury.length > 0 ? [`On an injury, ${clausesOf(onInjury, voice)}.`] : []),
    ...(crit.length > 0
      ? [`On a crit, ${onHit.length > 0 && onCrit.length > 0 ? 'also: ' : ''}${crit.join(', and ')}.`]
      : []),
  ];
}

export const areaText = ({ shape, size }: NonNullable<EffectOf<'attack'>['area']>): string =>
  `a ${shape} of ${shape === 'chain' ? count(size, 'square') : `radius ${size}`}`;

const WEAPONS = {
  any: 'a weapon',
  melee: 'a melee weapon',
  ranged: 'a ranged weapon',
  own: 'this weapon',
  pair: 'two melee weapons as one (the higher cost and Att, all Pow and effects added)',
};

function attackText(effect: EffectOf<'attack'>): string {
  const {
    weapon,
    kind,
    free,
    reach,
    reachesCommand,
    att,
    pow = 0,
    plus = [],
    damage,
    area,
    armorCap,
    helpers,
    features = [],
  } = effect;
  const how = weapon
    ? `make ${free ? 'a free' : kind ? `a ${kind}` : 'an'} attack with ${WEAPONS[weapon]}${area ? `, as ${areaText(area)}` : ''}`
    : area
      ? `attack with ${areaText(area)}`
      : `make a ${kind ?? 'melee'} attack`;
  const reachText = weapon
    ? reach && `reach ${signed(reach)}`
    : reachesCommand
      ? 'as far as your Comm'
      : (reach ?? (!area && !kind)) && `reach ${reach ?? 1}${kind === 'ranged' ? '+' : ''}`;
  const powText = weapon
    ? [pow ? `Pow ${signed(pow)}` : '', ...plus.map((measure) => `${measureText(measure)} added to Pow`)]
    : [features.includes('no-damage') ? '' : `Pow ${amountText(pow, plus)}`];
  const numbers = [reachText, att && `Att ${signed(att)}`, ...powText, damage && capitalised(damage)].filter(
    Boolean,
  );
  const more = [
    ...(armorCap === undefined ? [] : [`The target’s Armor counts as at most ${armorCap}.`]),
    ...(helpers
      ? [
          `${capitalised(count(helpers, 'ally', 'allies'))} with the target in melee reach may each pay a weapon’s cost.`,
        ]
      : []),
    ...ridersText(effect),
  ];
  return [`${how}${numbers.length > 0 ? `: ${numbers.join(', ')}` : ''}.`, ...more].join(' ').slice(0, -1);
}

function branches(
  effect: EffectOf<'roll' | 'contest' | 'if'>,
  voice: Voice,
  won: string,
  lost: string,
): string {
  const { success = [], failure = [] } = effect;
  if (success.length === 0) return `${lost}, ${clausesOf(failure, voice)}`;
  return `${won}, ${clausesOf(success, voice)}${failure.length > 0 ? `; otherwise ${clausesOf(failure, voice)}` : ''}`;
}

function modifyText(
  { stat, amount, how = 'add', lasts = 'attack' }: EffectOf<'modify'>,
  who: string,
  { isPassive }: Voice,
): string {
  const time = isPassive ? '' : DURATIONS[lasts];
  if (stat === 'slots') return clause(who, 'get', ` ${count(amount, 'more skill slot')}`);
  if (stat === 'injuries' && how !== 'add')
    return clause(
      who,
      'take',
      ` ${amount === 0 ? 'no injury' : `${how === 'cap' ? 'at most ' : ''}${count(amount, 'injury', 'injuries')}`} from it`,
    );
  const change =
    how === 'add'
      ? signed(amount)
      : how === 'set'
        ? `${amount}, ignoring all penalties,`
        : `of at most ${amount}`;
  return clause(who, 'get', ` ${STAT_NAMES[stat]} ${change}${time}`).replace(/,$/, '');
}

function poolText({ how, pool, amount = 0, plus }: EffectOf<'pool'>, who: string): string {
  const what =
    amount >= ALL
      ? `all ${POOL_NAMES[pool]}`
      : plus?.length
        ? `${POOL_NAMES[pool]} equal to ${amountText(amount, plus)}`
        : `${amount} ${POOL_NAMES[pool]}`;
  return how === 'steal' ? `you steal ${what}` : clause(who, how === 'gain' ? 'regain' : 'lose', ` ${what}`);
}

const RAISED = {
  impassable: 'impassable terrain',
  elevation: 'ground one level higher',
  obstacle: 'obstacle',
};

export function effectText(effect: Effect, voice: Voice): string {
  const who = nameOf(voice, 'on' in effect ? effect.on : undefined);
  switch (effect.type) {
    case 'attack':
      return attackText(effect);
    case 'hit':
      return (
        clause(
          who,
          'take',
          ` a ${capitalised(effect.damage ?? 'mundane')} hit of Pow ${amountText(effect.pow ?? 0, effect.plus)}`,
        ) +
        (effect.onHit?.length
          ? `, and then ${clausesOf(effect.onHit, { ...voice, target: who === 'you' ? who : 'it' })}`
          : '')
      );
    case 'modify':
      return modifyText(effect, who, voice);
    case 'pool':
      return poolText(effect, who);
    case 'injure':
      return clause(who, 'take', ` ${count(effect.amount, 'injury', 'injuries')}`);
    case 'heal':
      return clause(
        who,
        'heal',
        effect.amount >= ALL ? ' all injuries' : ` ${count(effect.amount, 'injury', 'injuries')}`,
      );
    case 'slay':
      return clause(who, 'be', ' slain');
    case 'add-counter':
      if (effect.counter === 'fork')
        return 'your next action at one enemy is tried against two, and you keep one result';
      return clause(
        who,
        'get',
        ` ${effect.amount ?? 1} ${counterName(effect.counter)}${effect.fear ? ' (Fear)' : ''}`,
      );
    case 'remove-counter':
      return clause(who, 'lose', effect.counter ? ` all ${counterName(effect.counter)}` : ' all statuses');
    case 'move':
      return `${who} may ${effect.leaping ? 'leap' : 'move'} ${effect.squares ? count(effect.squares, 'square') : 'as far as a Walk, beside the normal move'}`;
    case 'push':
      return clause(who, 'be', ` knocked back ${count(effect.amount, 'square')}`);
    case 'swap':
      return `you change places with ${voice.target}, and what was aimed at one is aimed at the other`;
    case 'face':
      return `you turn ${voice.target} any way`;
    case 'to-reserves':
      return clause(
        who,
        'wait',
        ` in reserve until the next turn${effect.clearance === undefined ? '' : `, to arrive anywhere more than ${count(effect.clearance, 'space')} from every enemy`}`,
      );
    case 'grant':
      return (
        clause(who, ...QUALITIES[effect.quality]) +
        (voice.isPassive || effect.lasts === 'game' ? '' : DURATIONS[effect.lasts ?? 'attack'])
      ).replace(/,$/, '');
    case 'immune':
      return clause(who, 'be', ` immune to ${immunityName(effect.to)}`);
    case 'terrain':
      return `raise ${count(effect.squares ?? 1, 'square')} of ${RAISED[effect.piece]} next to you`;
    case 'abyss':
      return `open your abyss within ${count(effect.range, 'space')}, or move it that far. While empty, it pulls in whoever activates next to it. When anybody enters it or activates on it, ${clausesOf(effect.effects, { ...voice, target: 'that character' })}`;
    case 'meteor':
      return `mark it. In phase 2 of the next turn, centred there, ${clausesOf(effect.effects, voice)}`;
    case 'feint':
      return `${voice.target} pays for every reaction that it has against your melee attack`;
    case 'pain-warp':
      return `${voice.target} counts as having your injuries until its next activation, and is slain if they would defeat it. Its own new injuries wait until then`;
    case 'negate':
      return effect.whole ? 'the whole attack is negated' : 'that is negated';
    case 'roll':
      return `roll ${['a die', ...(effect.plus ?? []).map(measureText)].join(' + ')}. ${branches(effect, voice, `On ${effect.atLeast} or more`, `On ${effect.atLeast - 1} or less`)}`;
    case 'contest':
      return `roll a contest of ${STAT_NAMES[effect.stat]} against ${who}. ${branches(effect, /^(each|an?) /.test(voice.target) ? { ...voice, target: 'it' } : voice, 'If you win', 'If you lose')}`;
    case 'if': {
      const tests = listOf(effect.conditions.map((condition) => conditionText(condition, voice.target)));
      return branches(effect, voice, `if ${tests}`, `unless ${tests}`);
    }
    case 'choose':
      return `choose one: ${effect.choices.map(({ effects }) => clausesOf(effects, voice)).join('; or ')}`;
    default:
      return PLAIN_EFFECTS[effect.type];
  }
}

const PLAIN_EFFECTS = {
  reroll: 'the attacker rolls again',
  stop: 'its move ends',
  wreck:
    'destroy a piece of terrain of up to two squares there, dig a tunnel into a wall, or clear or collapse a tunnel',
  plan: 'roll a die and set it aside. Your side may use it in place of one roll in this turn',
  delay: 'it waits for phase 3. This works on a meteor too',
  redeploy: 'you may deploy your side’s other characters again',
};

/** One after another, without naming a subject twice in a row. */
export function clausesOf(effects: readonly Effect[], voice: Voice): string {
  const clauses = effects.map((effect) => effectText(effect, voice));
  const subjects = [voice.target, voice.source, 'you'];
  const subjectOf = (text = ''): string | undefined =>
    subjects.find((subject) => text.startsWith(`${subject} `));
  return listOf(
    clauses.map((text, nth) =>
      subjectOf(text) && subjectOf(text) === subjectOf(clauses[nth - 1])
        ? text.slice(subjectOf(text)!.length + 1)
        : text,
    ),
  );
}
