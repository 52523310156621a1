// Characters, as they stand and lie on the board.
import { pointer } from '../../../core/problems';
import { capitalised } from '../../../core/words';
import type { Cutout } from '../../../print/components';
import { TOKEN } from '../../../print/sizes';
import { profileOf } from '../../content/profile';
import { portraitOf } from '../character-lines';
import { face, type Figure, STANDEE, standeeScale } from '../faces';
import type { Muster, Stock } from '../stock';

type Cutting = (figure: Figure) => Pick<Cutout, 'shape' | 'front' | 'back' | 'hasPlainBack'>;

export function pathOf({ path }: Muster, nth: number): string | undefined {
  return path && pointer(path, 'characters', nth);
}

function figuresAs(part: string, { episode, musters }: Stock, cutting: Cutting): Cutout[] {
  return musters.flatMap((muster) =>
    muster.seats.flatMap((seat) =>
      muster.group.characters.map((character, nth) => ({
        id: `${part}/${muster.id}/${seat}/${character.id}`,
        name: `${capitalised(seat)} ${character.name}`,
        part,
        path: pathOf(muster, nth),
        group: `${capitalised(seat)} ${part}`,
        count: 1,
        ...cutting({
          name: character.name,
          portrait: portraitOf(episode, profileOf(episode, character)),
          seat,
        }),
      })),
    ),
  );
}

export function standees(stock: Stock): Cutout[] {
  const scale = standeeScale(stock.square);
  const size = { width: scale * STANDEE.width, height: scale * 2 * (STANDEE.side + STANDEE.foot) };
  return figuresAs('standees', stock, (figure) => ({
    shape: 'standee',
    front: face('standee', figure, size),
  }));
}

/** For those who would rather not fold, and for a virtual table, which cannot. */
export function flatFigures(stock: Stock): Cutout[] {
  return figuresAs('figures', stock, (figure) => {
    const side = face('figure', figure, TOKEN);
    return { shape: 'disc', front: side, back: side, hasPlainBack: true };
  });
}
