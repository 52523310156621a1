import type { LabyrinthEpisode } from '../../generated/labyrinth';
import type { Printing } from '../../print/components';
import { cutoutsOf } from './cutouts';
import { leafletsOf } from './leaflets';
import { stockOf } from './stock';

/** In the order of the pack. */
const PARTS = [
  { id: 'rules', label: 'Rules' },
  { id: 'reference', label: 'Reference page' },
  { id: 'set-up', label: 'Set-up pages' },
  { id: 'rooms', label: 'Rooms' },
  { id: 'lines', label: 'Starting lines' },
  { id: 'tokens', label: 'Tokens' },
  { id: 'markers', label: 'Markers and score track' },
  { id: 'standees', label: 'Standees' },
  { id: 'cards', label: 'Action, jump and combat cards' },
  { id: 'characters', label: 'Character cards' },
  { id: 'objects', label: 'Object cards' },
  { id: 'screens', label: 'Player screens' },
];

export const labyrinthPrinting: Printing<LabyrinthEpisode> = {
  parts: PARTS,
  inventory(episode, lookUp, scenarios) {
    const stock = stockOf(episode, lookUp, scenarios);
    const order = PARTS.map(({ id }) => id);
    return { leaflets: leafletsOf(stock), cutouts: cutoutsOf(stock, order), boards: [] };
  },
};
