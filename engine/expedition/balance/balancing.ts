import type { Balancing } from '../../balance/balancing';
import type { ExpeditionGame } from '../game';

export const expeditionBalancing: Balancing<ExpeditionGame> = {
  lengthUnit: 'round',
  lengthOf: (_, state) => state.round,
};
