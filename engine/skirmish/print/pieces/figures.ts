// Characters, as they stand and lie on the board.
import { pointer } from '../../../core/problems';
import { capitalised } from '../../../core/words';
import type { Character } from '../../../generated/skirmish';
import type { Component, Cutout } from '../../../print/components';
import { TOKEN } from '../../../print/sizes';
import { rowOf } from '../../content/tables';
import { emblemOf } from '../../text/emblems';
import { face, type Figure, STANDEE, standeeScale } from '../faces';
import type { Muster, Stock } from '../stock';

type Cutting = (figure: Figure, character: Character) => Omit<Cutout, keyof Component | 'group' | 'count'>;

export function pathOf({ path }: Muster, nth: number): string | undefined {
  return path && pointer(path, 'characters', nth);
}

function forEach({ episode, musters }: Stock, part: string, cutting: Cutting): Cutout[] {
  return musters.flatMap((muster) =>
    muster.seats.flatMap((seat) =>
      muster.group.characters.map((character, nth) => ({
        id: `${part}/${muster.id}/${seat}/${character.id}`,
        name: `${capitalised(seat)} ${character.name}`,
        part,
        path: pathOf(muster, nth),
        group: `${capitalised(seat)} ${part}`,
        count: 1,
        ...cutting({ name: character.name, emblem: emblemOf(episode, character), seat }, character),
      })),
    ),
  );
}

export function standees(stock: Stock): Cutout[] {
  const { episode, square } = stock;
  const scale = standeeScale(square);
  const size = { width: scale * STANDEE.width, height: scale * 2 * (STANDEE.side + STANDEE.foot) };
  return forEach(stock, 'standees', (figure, character) => {
    const art = character.art ?? rowOf(episode, 'races', character.race)?.art;
    return {
      shape: 'standee',
      front: face('standee', { ...figure, art, episode: art ? episode.id : '' }, size),
    };
  });
}

/** For those who would rather not fold, and for a virtual table, which cannot. */
export function flatFigures(stock: Stock): Cutout[] {
  return forEach(stock, 'figures', (figure) => {
    const side = face('figure', figure, TOKEN);
    return { shape: 'disc', front: side, back: side, hasPlainBack: true };
  });
}
