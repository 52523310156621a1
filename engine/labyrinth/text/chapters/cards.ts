import { type Chapter, glossary, ours, paragraph, type Passage } from '../../../core/rulebook';
import type { Character, Item, LabyrinthEpisode } from '../../../generated/labyrinth';
import { type NameOf, traitName, traitText, usageText } from '../trait-text';

export type Cast = Pick<LabyrinthEpisode, 'characters' | 'objects'>;

/** A character of another episode goes by its id. */
function namesIn({ characters }: Cast): NameOf {
  return (reference) => {
    const id = reference.split('/').at(-1)!;
    return characters.find((each) => each.id === id)?.name ?? id;
  };
}

/** Each trait goes by its name, under which the details can be looked up. */
function traitLines({ traits = [], neutral }: Character | Item, nameOf: NameOf): string[] {
  const lines = traits.map((trait) => `${traitName(trait)} — ${traitText(trait, nameOf)}`);
  return neutral ? ['Neutral.', ...lines] : lines;
}

const rulingOn = ({ ruling }: Character | Item): Passage[] => (ruling ? [ours(ruling)] : []);

export function characters(cast: Cast): Chapter {
  const entries = cast.characters.map((character) => ({
    term: character.name,
    emblem: character.emblem,
    prose: [
      `Speed ${character.speed}, strength ${character.strength}.`,
      ...traitLines(character, namesIn(cast)),
      ...rulingOn(character),
    ],
  }));
  return {
    id: 'characters',
    title: 'Characters',
    blocks: [
      paragraph(
        'Speed is the steps of one move, and strength counts in combat. “Traits in detail” has the small print.',
      ),
      glossary(...entries),
    ],
  };
}

export function objects(cast: Cast): Chapter {
  const entries = cast.objects.map((object) => {
    const usage = usageText(object, namesIn(cast));
    const prose = [...traitLines(object, namesIn(cast)), ...(usage ? [usage] : [])];
    return {
      term: object.name,
      emblem: object.emblem,
      prose: [...(prose.length > 0 ? prose : ['It does nothing.']), ...rulingOn(object)],
    };
  });
  return {
    id: 'objects',
    title: 'Objects',
    blocks: [
      paragraph(
        'An object works for whoever carries it, whatever its colour. It is kept, unless it has only one use. Every scroll is magic, and only a Caster can read it.',
      ),
      glossary(...entries),
    ],
  };
}
