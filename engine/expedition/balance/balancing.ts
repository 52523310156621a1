import type { Balancing } from '../../balance/balancing';
import type { Summary } from '../../balance/report';
import type { ExpeditionGame } from '../game';
import { gather } from '../set-up';
import { breakdownsOf, heatMapsOf, neverUsedIn } from './breakdowns';
import { expeditionCampaigning } from './campaigning';
import type { Evidence } from './figures';
import { findingsOf } from './findings/findings';
import { expeditionTunable } from './levers';
import { partsOf } from './levers-parts';
import { lineUpOf } from './line-up';
import { scenarioLink } from './links';
import { purchasesIn } from './purchases';
import { rosterOf } from './roster';
import { ExpeditionScorer, type Readings } from './scorer';

const EASIER = 'To help the champions, try more health for them, weaker opponents or fewer spawn cards.';
const SOONER = 'Most losses are to the clock, so try more rounds or a shorter road.';
const HARDER = 'To test the champions more, try opponents with more dice or damage, or more spawn cards.';

const isLostToClock = ({ outcomes: { timeout, partial, defeat } }: Summary): boolean =>
  timeout > partial + defeat;

export const expeditionBalancing: Balancing<ExpeditionGame> = {
  pace: 'brisk',
  lengthUnit: 'round',
  lengthOf: (_, state) => state.round,

  scorerFor: (game) => new ExpeditionScorer(game),
  analyse({ table }, readings, summary) {
    const evidence: Evidence = { ...rosterOf(table), table, counts: readings as Readings, summary };
    const { grid, tiles, names } = table.board;
    return {
      breakdowns: breakdownsOf(evidence),
      board: { grid, tiles: tiles.map((tile) => names[tile]) },
      heatMaps: heatMapsOf(evidence),
      findings: findingsOf(evidence),
      neverUsed: neverUsedIn(evidence),
    };
  },
  purchasesIn,
  lineUpOf,
  linkTo: ({ table }) => scenarioLink(table),
  partsOf: (setup, lookUp) => partsOf(gather(setup, lookUp), lookUp),
  advice(seat, wanted, summary) {
    if ((seat === 'champions') !== (wanted === 'more')) return HARDER;
    return isLostToClock(summary) ? SOONER : EASIER;
  },

  // A scenario that is only implied has nothing but its map.
  adviceLink: ({ table }, summary) =>
    table.episode.scenarios?.length || isLostToClock(summary) ? undefined : { path: '/opponents' },

  campaigning: expeditionCampaigning,
  tunable: expeditionTunable,
};
