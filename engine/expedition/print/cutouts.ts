import type { Cutout } from '../../print/components';
import { castOf } from './pieces/cast';
import { deckCards } from './pieces/deck-cards';
import { markers } from './pieces/markers';
import { standees, tokens } from './pieces/tokens';
import { unitCards } from './pieces/unit-cards';
import type { Stock } from './stock';

/** All that is cut out. The scenarios share one box, so it has as many of each piece as the most that any of them needs. */
export function cutoutsOf(stock: Stock): Cutout[] {
  const cast = castOf(stock);
  return [
    ...unitCards(cast),
    ...deckCards(stock),
    ...tokens(stock, cast),
    ...markers(stock, cast),
    ...standees(cast),
  ];
}
