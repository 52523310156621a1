import type { Balancing } from '../../balance/balancing';
import type { ExpeditionGame } from '../game';
import { breakdownsOf, heatMapsOf, neverUsedIn } from './breakdowns';
import { expeditionCampaigning } from './campaigning';
import type { Evidence } from './figures';
import { expeditionTunable } from './levers';
import { lineUpOf } from './line-up';
import { scenarioLink } from './links';
import { purchasesIn } from './purchases';
import { rosterOf } from './roster';
import { ExpeditionScorer, type Readings } from './scorer';

const EASIER = 'To help the champions, try more health for them, weaker opponents or fewer spawn cards.';
const HARDER = 'To test the champions more, try opponents with more dice or damage, or more spawn cards.';

export const expeditionBalancing: Balancing<ExpeditionGame> = {
  lengthUnit: 'round',
  lengthOf: (_, state) => state.round,

  scorerFor: (game) => new ExpeditionScorer(game),
  analyse({ table }, readings, summary) {
    const evidence: Evidence = { ...rosterOf(table), table, counts: readings as Readings, summary };
    return {
      breakdowns: breakdownsOf(evidence),
      heatMaps: heatMapsOf(evidence),
      findings: [],
      neverUsed: neverUsedIn(evidence),
    };
  },
  purchasesIn,
  lineUpOf,
  linkTo: ({ table }) => scenarioLink(table),
  advice: (seat, wanted) => ((seat === 'champions') === (wanted === 'more') ? EASIER : HARDER),

  campaigning: expeditionCampaigning,
  tunable: expeditionTunable,
};
