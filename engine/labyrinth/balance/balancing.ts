import type { Balancing } from '../../balance/balancing';
import type { LabyrinthGame } from '../game';
import { gather } from '../set-up';
import { breakdownsOf, neverUsedIn } from './breakdowns';
import { evidenceOf } from './figures';
import { findingsOf } from './findings';
import { heatOf } from './heat';
import { labyrinthTunable } from './levers';
import { scenarioLink } from './links';
import { partsOf } from './parts';
import { labyrinthRivalry } from './rivalry';
import { LabyrinthScorer, type Readings } from './scorer';

export const labyrinthBalancing: Balancing<LabyrinthGame> = {
  pace: 'leisurely',
  lengthUnit: 'round',
  lengthOf: (_, state) => state.round,

  scorerFor: ({ table }) => new LabyrinthScorer(table),
  analyse({ table }, readings, summary) {
    const evidence = evidenceOf(table, readings as Readings, summary);
    return {
      breakdowns: breakdownsOf(evidence),
      ...heatOf(evidence),
      findings: findingsOf(evidence),
      neverUsed: neverUsedIn(evidence),
    };
  },
  linkTo: ({ table }) => scenarioLink(table),
  partsOf: (setup, lookUp) => partsOf(gather(setup, lookUp)),

  rivalry: labyrinthRivalry,
  tunable: labyrinthTunable,
};
