import type { ExpeditionEpisode } from '../../generated/expedition';
import type { Printing } from '../../print/components';
import { boardsOf } from './boards';
import { cutoutsOf } from './cutouts';
import { leafletsOf } from './leaflets';
import { stockOf } from './stock';

export const expeditionPrinting: Printing<ExpeditionEpisode> = {
  parts: [
    { id: 'rules', label: 'Rules' },
    { id: 'reference', label: 'Reference page' },
    { id: 'set-up', label: 'Set-up pages' },
    { id: 'champions', label: 'Champions' },
    { id: 'opponents', label: 'Opponents and minions' },
    { id: 'decks', label: 'Tile, event and spawn decks' },
    { id: 'challenges', label: 'Challenges' },
    { id: 'tokens', label: 'Tokens and markers' },
    { id: 'standees', label: 'Standees' },
    { id: 'maps', label: 'Maps' },
  ],
  inventory(episode, lookUp, scenarios) {
    const stock = stockOf(episode, lookUp, scenarios);
    return { leaflets: leafletsOf(stock), cutouts: cutoutsOf(stock), boards: boardsOf(stock) };
  },
};
