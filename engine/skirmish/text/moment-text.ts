// When an ability works. A condition that describes the moment itself is worked into it: "hit by a melee attack".
import { listOf } from '../../core/words';
import type { About, Condition, Trigger } from '../../generated/skirmish';
import { conjugated } from './clauses';
import { conditionNoun, KINS, rangeText } from './phrases';

type Occasion = Exclude<Trigger, 'passive' | 'action' | 'setup'>;

/** What the conditions of each type call the thing that they test. */
type Nouns = Partial<Record<Condition['type'], string>>;

/** Stands in for a noun, to find out whether a moment has a place for it. */
const SLOT = '…';

const by = (noun?: string): string => (noun ? ` by ${noun}` : '');
const that = (outcome?: string): string => (outcome ? ` that ${outcome}` : '');

/** These are told of the attack, and end with the subject. */
const ROLLS = {
  'before-roll': 'is about to be rolled against',
  'hit-rolled': 'has been rolled, and would hit',
};

/** What the subject does. `where` is the range, for the moments of a move. */
const DEEDS: Record<
  Exclude<Occasion, keyof typeof ROLLS>,
  (nouns: Nouns, where: string) => [verb: string, rest?: string]
> = {
  deployed: () => ['be deployed'],
  activating: () => ['be about to activate'],
  'activation-start': () => ['activate'],
  'leaving-square': (_, where) => ['be about to leave', ` ${where}`],
  'entered-square': (_, where) => ['enter', ` ${where}`],
  declared: ({ use }) => ['declare', ` ${use ?? 'an action or a reaction'}`],
  targeted: ({ attack }) => ['be targeted', by(attack)],
  attacking: ({ attack }) => ['be about to roll to hit', attack && ` with ${attack}`],
  hit: ({ attack }) => ['be hit', by(attack)],
  injuring: ({ dealing }) => ['be about to take', ` ${dealing ?? 'injuries'}`],
  'dealt-injury': () => ['injure or slay', ' an enemy'],
  injured: (nouns) => ['be injured', by(nouns['by-enemy'])],
  struck: ({ attack }) => ['have been hit', by(attack)],
  defeated: () => ['be about to be defeated'],
  removed: () => ['be defeated'],
  'after-attack': ({ attack, outcome }) => ['have faced', ` ${attack ?? 'an attack'}${that(outcome)}`],
  'attack-made': ({ attack, outcome }) => ['have made', ` ${attack ?? 'an attack'}${that(outcome)}`],
  recovery: () => ['recover'],
};

const isOccasion = (trigger: Trigger): trigger is Occasion => trigger in DEEDS || trigger in ROLLS;
const isRoll = (trigger: Trigger): trigger is keyof typeof ROLLS => trigger in ROLLS;
const isOfMove = (trigger: Trigger): boolean => trigger === 'leaving-square' || trigger === 'entered-square';

export interface MomentText {
  /** Such as "when an ally next to you is targeted". Empty for an action or a passive ability. */
  text: string;
  /** The conditions that it does not tell. */
  untold: Condition[];
}

export function momentText(
  triggers: readonly Trigger[],
  about: About = { who: 'self' },
  conditions: readonly Condition[] = [],
): MomentText {
  const occasions = triggers.filter(isOccasion);
  const range = about.who === 'self' ? '' : rangeText(about);
  const where = about.within === 'melee-reach' && !about.range ? 'your melee reach' : `a square${range}`;
  // On the move, the range belongs to the square and not to the mover.
  const isMoving = occasions.some(isOfMove);
  const subject = KINS[about.who] + (isMoving ? '' : range);
  const deedOf = (occasion: Occasion, nouns: Nouns): string => {
    if (isRoll(occasion))
      return `${nouns.attack ?? 'an attack'} ${ROLLS[occasion]} ${KINS[about.who]}${range}`;
    const [verb, rest = ''] = DEEDS[occasion](nouns, where);
    return conjugated(subject, verb) + rest + (isMoving && !isOfMove(occasion) ? range : '');
  };

  const nouns: Nouns = {};
  const untold = conditions.filter((condition) => {
    const noun = conditionNoun(condition);
    const fits =
      noun !== undefined &&
      !(condition.type in nouns) &&
      occasions.length === triggers.length &&
      occasions.every((occasion) => deedOf(occasion, { [condition.type]: SLOT }).includes(SLOT));
    if (fits) nouns[condition.type] = noun;
    return !fits;
  });
  const [rolls, deeds] = [true, false].map((wanted) =>
    occasions.filter((each) => isRoll(each) === wanted).map((each) => deedOf(each, nouns)),
  );
  const parts = [
    ...(triggers.includes('setup') ? ['at the start of the game'] : []),
    ...(deeds.length > 0 ? [`when ${subject} ${listOf(deeds, 'or')}`] : []),
    ...rolls.map((roll) => `when ${roll}`),
  ];
  return { text: parts.join(', and '), untold };
}
