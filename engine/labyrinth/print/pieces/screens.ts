import { capitalised } from '../../../core/words';
import type { Cutout } from '../../../print/components';
import { face } from '../faces';
import { keyOf, REMINDERS } from '../leaflets/reference';
import type { Stock } from '../stock';

/** One for each seat, in the colour of its cards. */
export function screens(stock: Stock): Cutout[] {
  const colours = new Set(stock.games.flatMap(({ seats }) => seats.map(({ objectColour }) => objectColour)));
  const key = keyOf(stock);
  return [...colours].map((colour) => ({
    id: `screens/${colour}`,
    name: `${capitalised(colour)} screen`,
    part: 'screens',
    shape: 'screen',
    group: 'Player screens',
    count: 1,
    front: face('screen', { colour, reminders: REMINDERS, key }),
  }));
}
