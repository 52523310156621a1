// The rules text of effects, written from their data so that it stays true when a number is edited.
import { capitalised, count, listOf, withArticle } from '../../core/words';
import type { Effect, Party, Weapon } from '../../generated/skirmish';
import type { EffectOf } from '../content/vocabulary';
import { attackClause, FEATURES } from './attack-text';
import { changeClause } from './change-text';
import { areAlike, type Clause, merged, told, type Voice } from './clauses';
import { STAT_NAMES } from './names';
import { conditionText, measureText, powText } from './phrases';

export { areaText } from './attack-text';

const nameOf = (voice: Voice, party: Party = 'target'): string => (party === 'self' ? 'you' : voice[party]);

/** Once a whole group has been named, the text speaks of one of them. */
const singledOut = (voice: Voice): Voice =>
  voice.target.includes('each ') ? { ...voice, target: 'that character' } : voice;

type Riders = Pick<Weapon, 'critPow' | 'critInjury' | 'features' | 'onHit' | 'onInjury' | 'onCrit'>;

function ridersOf(
  { critPow, critInjury, features = [], onHit = [], onInjury = [], onCrit = [] }: Riders,
  answers?: Voice['answers'],
): string[] {
  const voice = { target: 'the target', source: 'the target', answers };
  const after = (when: string, effects: readonly Effect[], isFurther = false): string[] =>
    effects.length > 0
      ? [
          `On ${when}, ${told(
            effects.map((each) => clauseOf(each, voice)),
            isFurther,
          )}`,
        ]
      : [];
  const crit = [
    ...(critPow ? [`adds ${critPow} to Pow`] : []),
    ...(critInjury ? [`deals ${count(critInjury, 'more injury', 'more injuries')}`] : []),
  ];
  return [
    ...features.map((feature) => FEATURES[feature]),
    ...after('a hit', onHit),
    ...after('an injury', onInjury),
    ...(crit.length > 0 ? [`A crit ${listOf(crit)}`] : []),
    ...after('a crit', onCrit, onHit.length + crit.length > 0),
  ];
}

/** The sentences for what a weapon, an enchantment or an attack adds to a hit. */
export const ridersText = (riders: Riders): string[] => ridersOf(riders).map((sentence) => `${sentence}.`);

function branchesText(
  { success = [], failure = [] }: EffectOf<'roll' | 'contest' | 'if'>,
  voice: Voice,
  [won, lost]: [string, string],
): string[] {
  if (success.length === 0) return [`${lost}, ${clausesOf(failure, voice)}`];
  const otherwise = failure.length > 0 ? [`otherwise, ${clausesOf(failure, voice)}`] : [];
  return [`${won}, ${clausesOf(success, voice)}`, ...otherwise];
}

function choiceClause({ choices }: EffectOf<'choose'>, voice: Voice): Clause {
  const lists = choices.map(({ effects }) => effects.map((each) => clauseOf(each, voice)));
  const areVariants = lists.every((list) => list.length === 1 && areAlike(list[0], lists[0][0]));
  if (areVariants && lists.length > 1) {
    const clause = merged(lists.flat(), 'or');
    return { ...clause, object: `your choice of ${clause.object}` };
  }
  return {
    verb: 'choose',
    object: 'one',
    more: choices.map(({ name, effects }) => `${name}: ${clausesOf(effects, voice)}`),
  };
}

const RAISED = { impassable: 'impassable terrain', elevation: 'higher ground', obstacle: 'obstacle' };

const PLAIN_EFFECTS = {
  reroll: { who: 'the attacker', verb: 'roll', object: 'again' },
  stop: { who: 'the move', verb: 'end' },
  wreck: {
    verb: 'destroy',
    object:
      'a piece of terrain of up to two squares there, dig a tunnel into a wall, or clear or collapse a tunnel',
  },
  plan: {
    verb: 'roll',
    object: 'a die and set it aside',
    more: ['Your side may use it in place of one roll in this turn'],
  },
  delay: {
    who: 'that activation',
    verb: 'wait',
    object: 'for phase 3',
    more: ['This works on a meteor too'],
  },
  redeploy: { who: 'you', verb: 'may deploy', object: 'your side’s other characters again' },
} satisfies Partial<Record<Effect['type'], Clause>>;

function clauseOf(effect: Effect, voice: Voice): Clause {
  const who = nameOf(voice, 'on' in effect ? effect.on : undefined);
  switch (effect.type) {
    case 'attack':
      return attackClause(effect, ridersOf(effect, voice.answers));
    case 'hit': {
      const { damage = 'mundane', pow = 0, plus, onHit = [] } = effect;
      const after = clausesOf(onHit, { ...voice, target: who === 'you' ? who : 'it' });
      const object = `${withArticle(capitalised(damage))} hit (${powText(pow, plus)})`;
      return {
        who,
        verb: 'take',
        object,
        more: onHit.length > 0 ? [`unless that is negated, ${after}`] : [],
      };
    }
    case 'move': {
      const object = effect.squares
        ? count(effect.squares, 'square')
        : 'as far as a Walk, on top of the normal move';
      return { who, verb: effect.leaping ? 'may leap' : 'may move', object };
    }
    case 'push':
      return { who, verb: 'be knocked back', object: count(effect.amount, 'square') };
    case 'swap':
      return {
        verb: 'change places with',
        object: who,
        more: ['What was aimed at one of you is now aimed at the other'],
      };
    case 'face':
      return { who, verb: 'face', object: 'whichever way you choose' };
    case 'to-reserves': {
      const { clearance } = effect;
      const where =
        clearance === undefined
          ? 'in the usual way'
          : `anywhere more than ${count(clearance, 'space')} from every enemy`;
      return { who, verb: 'go', object: `into reserve for a turn, to arrive ${where}` };
    }
    case 'terrain':
      return {
        verb: 'raise',
        object: `${count(effect.squares ?? 1, 'square')} of ${RAISED[effect.piece]}`,
        tail: 'next to you',
      };
    case 'abyss':
      return {
        verb: 'open',
        object: `your abyss within ${count(effect.range, 'space')}, or move it that far`,
        more: [
          'While empty, it pulls in whoever activates next to it',
          `When anybody enters it or activates on it, ${clausesOf(effect.effects, { ...voice, target: 'that character' })}`,
        ],
      };
    case 'meteor':
      return {
        verb: 'mark',
        object: 'it',
        more: [`In phase 2 of the next turn, centred there, ${clausesOf(effect.effects, voice)}`],
      };
    case 'feint':
      return { who, verb: 'pay', object: 'for every reaction that it has against your melee attack' };
    case 'pain-warp':
      return {
        who,
        verb: 'count',
        object: 'as having your injuries until its next activation, and is slain if they would defeat it',
        more: ['Its own new injuries wait until then'],
      };
    case 'negate': {
      const { answers = 'attack' } = voice;
      return {
        who: effect.whole
          ? 'the whole attack'
          : answers === 'declaration'
            ? 'what was declared'
            : `the ${answers}`,
        verb: 'be negated',
      };
    }
    case 'roll':
      return {
        verb: 'roll',
        object: ['a die', ...(effect.plus ?? []).map(measureText)].join(' + '),
        more: branchesText(effect, voice, [
          `on ${effect.atLeast} or more`,
          `on ${effect.atLeast - 1} or less`,
        ]),
      };
    case 'contest':
      return {
        verb: 'roll',
        object: `a contest of ${STAT_NAMES[effect.stat]} against ${who}`,
        more: branchesText(effect, singledOut(voice), ['if you win', 'if you lose']),
      };
    case 'if': {
      const tests = listOf(effect.conditions.map((each) => conditionText(each, voice.target, voice.source)));
      const [first, ...more] = branchesText(effect, voice, [`if ${tests}`, `unless ${tests}`]);
      return { verb: first, more, isWhole: true };
    }
    case 'choose':
      return choiceClause(effect, voice);
    case 'reroll':
    case 'stop':
    case 'wreck':
    case 'plan':
    case 'delay':
    case 'redeploy':
      return PLAIN_EFFECTS[effect.type];
    default:
      return changeClause(effect, who, voice);
  }
}

/** One after another, without a capital at the start or a full stop at the end. */
export function clausesOf(effects: readonly Effect[], voice: Voice): string {
  return told(effects.map((effect) => clauseOf(effect, voice))) || 'nothing happens';
}
