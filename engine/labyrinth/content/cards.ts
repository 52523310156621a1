// Characters and objects in the form that the rules compute with.
import type { Character, Item, LabyrinthEpisode, Trait } from '../../generated/labyrinth';

export type TraitType = Trait['type'];
export type TraitOf<Type extends TraitType> = Extract<Trait, { type: Type }>;
export type CardKind = 'character' | 'object';

export const CARD_KINDS: readonly CardKind[] = ['character', 'object'];
/** The field that holds a kind of card in an episode, a box, a team and a hand. */
export const LISTS = { character: 'characters', object: 'objects' } as const;

export interface Card {
  readonly index: number;
  /** The shortest reference to it from the episode that is played. */
  readonly id: string;
  readonly name: string;
  readonly kind: CardKind;
  readonly content: Character | Item;
  /** Where it comes from. Its pictures lie there, and its references start there. */
  readonly episode: LabyrinthEpisode;

  readonly speed: number;
  readonly strength: number;
  readonly traits: readonly Trait[];
  /** Those that work while it is wounded. */
  readonly lastingTraits: readonly Trait[];

  readonly once: boolean;
  readonly magic: boolean;
  readonly scroll: boolean;
}

const LASTING: readonly TraitType[] = [
  'dwell',
  'dies-in',
  'fireproof',
  'escape-points',
  'kill-points',
  'dragon',
];

export function outlastsWounds(trait: Trait): boolean {
  if (trait.type === 'bonus') return trait.when !== 'attacking' && trait.when !== 'defending';
  return LASTING.includes(trait.type);
}

export function cardFrom(known: Pick<Card, 'index' | 'id' | 'kind' | 'content' | 'episode'>): Card {
  const fields: Partial<Character & Item> = known.content;
  const { speed = 0, strength = 0, traits = [], once = false, magic = false, scroll = false } = fields;
  return {
    ...known,
    name: known.content.name,
    speed,
    strength,
    traits,
    lastingTraits: traits.filter(outlastsWounds),
    once,
    magic: magic || scroll,
    scroll,
  };
}

export function traitIn<Type extends TraitType>(
  traits: readonly Trait[],
  type: Type,
): TraitOf<Type> | undefined {
  for (const trait of traits) if (trait.type === type) return trait as TraitOf<Type>;
  return undefined;
}

export function has(traits: readonly Trait[], type: TraitType): boolean {
  return traitIn(traits, type) !== undefined;
}

export function hasFor(
  traits: readonly Trait[],
  type: 'cross' | 'dwell' | 'dies-in',
  terrain: string,
): boolean {
  for (const trait of traits) if (trait.type === type && trait.terrain === terrain) return true;
  return false;
}
