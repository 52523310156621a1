import type { Balancing } from '../../balance/balancing';
import type { LabyrinthGame } from '../game';

export const labyrinthBalancing: Balancing<LabyrinthGame> = {
  lengthUnit: 'round',
  lengthOf: (_, state) => state.round,

  scorerFor: () => ({ counters: {}, watch() {}, score() {} }),
  analyse: ({ table: { board } }) => ({
    breakdowns: [],
    board: { grid: board.grid, tiles: [] },
    heatMaps: [],
    findings: [],
    neverUsed: [],
  }),
  linkTo: () => ({ path: '/scenarios' }),
  advice: () => 'Look at the layout and the teams.',

  tunable: { groups: [], levers: () => [], parts: () => [] },
};
