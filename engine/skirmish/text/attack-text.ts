// The words for an attack itself. What follows from its hit is in effect-text.ts.
import { capitalised, count, signed, withArticle } from '../../core/words';
import type { Area, Feature } from '../../generated/skirmish';
import type { EffectOf } from '../content/vocabulary';
import type { Clause } from './clauses';
import { measureText, powText } from './phrases';

export const FEATURES: Record<Feature, string> = {
  multiattack: 'Multiattack: its normal attack may be repeated',
  sharp: 'Sharp: it crits more easily',
  unstable: 'Unstable: a fumble hits you instead',
  'auto-hit': 'It hits without a roll',
  'no-damage': 'It makes no injury roll',
  'damage-on-crit': 'Only a crit makes an injury roll',
  'no-reactions': 'Nobody may react to it',
  'ignore-partial-cover': 'It ignores partial cover',
  'best-of-two': 'Roll two dice to hit, and keep the higher',
  'rear-crit': 'A hit in the target’s rear is a crit',
  merciful: 'It leaves the target at least one injury short of defeat',
  'any-facing': 'The target need not be in front of you',
  turning: 'You turn to face the target, which must be within reach',
  'spares-user': 'It spares you',
  barrage: 'After each hit, attack again for free at a further Att −1',
};

export const areaText = ({ shape, size }: Area): string =>
  `a ${shape} of ${shape === 'chain' ? count(size, 'square') : `radius ${size}`}`;

const WEAPONS = {
  any: 'a weapon',
  melee: 'a melee weapon',
  ranged: 'a ranged weapon',
  own: 'this weapon',
  pair: 'two melee weapons as one',
};

/** With a weapon they are added to its own, and so have signs. */
function numbersOf(effect: EffectOf<'attack'>): string[] {
  const { weapon, kind, reach, reachesCommand, att, pow = 0, plus = [], damage, area, features } = effect;
  const ownReach = reach ?? (area || kind === 'ranged' ? undefined : 1);
  const [reaches, ...pows] = weapon
    ? [
        reach && `reach ${signed(reach)}`,
        pow && `Pow ${signed(pow)}`,
        ...plus.map((measure) => `Pow + ${measureText(measure)}`),
      ]
    : [
        ownReach && `reach ${ownReach}${kind === 'ranged' ? '+' : ''}`,
        !features?.includes('no-damage') && powText(pow, plus),
      ];
  return [
    reachesCommand ? 'reach = your Comm' : reaches,
    att && `Att ${signed(att)}`,
    ...pows,
    damage && capitalised(damage),
  ].filter((part) => typeof part === 'string');
}

/** `riders` are the sentences for what it adds to a hit. */
export function attackClause(effect: EffectOf<'attack'>, riders: readonly string[]): Clause {
  const { weapon, kind, free, area, armorCap, helpers } = effect;
  const numbers = numbersOf(effect);
  const sort = kind ?? (weapon || area ? undefined : 'melee');
  const object = [
    withArticle([weapon && free && 'free', sort, 'attack'].filter(Boolean).join(' ')),
    weapon && `with ${WEAPONS[weapon]}`,
    area && `as ${areaText(area)}`,
    numbers.length > 0 && `(${numbers.join(', ')})`,
  ];
  const more = [
    weapon === 'pair' && 'It has the higher cost and Att of the two, and the Pow and effects of both',
    armorCap !== undefined && `The target’s Armor counts as at most ${armorCap}`,
    helpers &&
      `Ask ${count(helpers, 'ally', 'allies')} with the target in melee reach to help, each for a weapon’s cost`,
    ...riders,
  ];
  return {
    verb: 'make',
    object: object.filter(Boolean).join(' '),
    more: more.filter((sentence) => typeof sentence === 'string'),
  };
}
