// Which traits make sense on which card. The editor's menus and the checks share this.
import { error, pointer, type Problem, warning } from '../../core/problems';
import type { Character, Item, Trait } from '../../generated/labyrinth';
import { type CardKind, has, type TraitType } from '../content/cards';
import { TRAIT_NAMES, traitName } from '../text/trait-text';

export const TRAIT_TYPES = Object.keys(TRAIT_NAMES) as readonly TraitType[];

/** Each gives back more action points than it costs, or an object that does. Used freely, it would make a turn endless. */
const SINGLE_USE: readonly TraitType[] = ['haste', 'charm', 'reconstruction'];

const ONLY_ON: Readonly<Record<CardKind, readonly TraitType[]>> = {
  character: [
    ...(['incorporeal', 'carry', 'dwell', 'dies-in', 'regenerate', 'illusion', 'anti-magic'] as const),
    ...(['break-wall', 'escape-points', 'kill-points', 'dragon'] as const),
  ],
  object: ['rope', 'grail', 'treasure', 'confusion', ...SINGLE_USE],
};

/** Those that are used, as opposed to those that simply hold. Only a use discards an object. */
const USED: readonly TraitType[] = [
  ...(['wall-walk', 'leap', 'lockpick', 'break-gate', 'heal', 'steal', 'fire', 'telekinesis'] as const),
  ...(['far-reveal', 'teleport', 'confusion', 'repulsion', 'stride', 'inversion', 'summon'] as const),
  ...SINGLE_USE,
];

export function suits(type: TraitType, kind: CardKind): boolean {
  return !ONLY_ON[kind === 'character' ? 'object' : 'character'].includes(type);
}

/** What a menu offers for a kind of card. */
export function traitTypesFor(kind: CardKind): TraitType[] {
  return TRAIT_TYPES.filter((type) => suits(type, kind));
}

/** Whether an object with this trait must be discarded when used. */
export function needsOnce(type: TraitType): boolean {
  return SINGLE_USE.includes(type);
}

/** Bonuses and riches add up. Of any other trait, a second one counts only for another terrain or character. */
function repeats(trait: Trait, earlier: Trait): boolean {
  const subjectOf = (each: Trait): string =>
    [each.type, 'terrain' in each && each.terrain, 'character' in each && each.character].join();
  return trait.type !== 'bonus' && trait.type !== 'treasure' && subjectOf(trait) === subjectOf(earlier);
}

function objectProblems({ once, neutral, traits = [] }: Item, subject: string, path: string): Problem[] {
  const problems: Problem[] = [];
  const endless = traits.find(({ type }) => needsOnce(type));
  if (endless && !once) {
    const message = `${subject} has ${traitName(endless)}, so it must be discarded when used. Otherwise a turn might never end.`;
    problems.push(error('endless-trait', pointer(path, 'once'), message));
  }
  if (once && !traits.some(({ type }) => USED.includes(type))) {
    const message = `${subject} is discarded when used, but has no trait that can be used, so it lasts.`;
    problems.push(warning('never-used', pointer(path, 'once'), message));
  }
  if (has(traits, 'grail') && (!neutral || once)) {
    const message = `${subject} is a Grail, so it must be neutral and cannot be discarded.`;
    problems.push(error('bad-grail', pointer(path, neutral ? 'once' : 'neutral'), message));
  }
  return problems;
}

export function traitProblems(content: Character | Item, kind: CardKind, path: string): Problem[] {
  const { name, traits = [] } = content;
  const subject = `The ${kind} “${name}”`;
  const own = traits.flatMap((trait, index) => {
    const at = pointer(path, 'traits', index);
    if (!suits(trait.type, kind)) {
      const other = kind === 'character' ? 'an object' : 'a character';
      return error(
        'misplaced-trait',
        at,
        `${subject} has ${traitName(trait)}, which only ${other} can have.`,
      );
    }
    if (traits.slice(0, index).some((earlier) => repeats(trait, earlier)))
      return warning(
        'repeated-trait',
        at,
        `${subject} has ${traitName(trait)} twice. Only the first counts.`,
      );
    const isHome = (terrain: string): boolean =>
      traits.some((each) => each.type === 'dwell' && each.terrain === terrain);
    if (trait.type === 'dies-in' && isHome(trait.terrain))
      return error('clashing-traits', at, `${subject} dies in the very terrain that it is at home in.`);
    return [];
  });
  return kind === 'object' ? [...own, ...objectProblems(content, subject, path)] : own;
}
