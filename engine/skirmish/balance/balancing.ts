import type { Balancing } from '../../balance/balancing';
import type { Remedy, Rivalry } from '../../balance/rivals/rivalry';
import { capitalised } from '../../core/words';
import type { SkirmishGame } from '../game';
import { gather } from '../set-up';
import { SEATS, type Table } from '../table';
import { analysisOf } from './analysis';
import { skirmishTunable } from './levers';
import { groupLink, mapLink, scenarioLink } from './links';
import { partsOf } from './parts';
import { type Readings, SkirmishScorer } from './scorer';
import { matchups } from './surveys/matchups';
import { prices } from './surveys/prices';
import { roles } from './surveys/roles';

const isMirror = ({ battlegroups: [red, blue] }: Table): boolean => red.name === blue.name;

function remedyOf(table: Table): Remedy {
  const { episode, scenario, rules, battlegroups } = table;
  const link = scenarioLink(episode, scenario);
  if (rules.attacker !== 'coin')
    return {
      advice: `${capitalised(rules.attacker)} always attacks, so look at the roles first.`,
      link: mapLink(table) ?? link,
    };
  return {
    advice: 'The matchups show whether one of them is too strong, or only suits this enemy.',
    link: groupLink(episode, battlegroups[0]) ?? link,
  };
}

const rivalry: Rivalry<SkirmishGame> = {
  terms: { sides: 'sides', opener: 'The attacker', opening: 'Attacking' },
  sidesOf: ({ table }) =>
    SEATS.map((id, side) => ({
      id,
      name: isMirror(table) ? capitalised(id) : table.battlegroups[side].name,
      seats: [id],
    })),
  openerOf: (_, { attacker }) => SEATS[attacker],
  remedyOf: ({ table }) => remedyOf(table),
};

export const skirmishBalancing: Balancing<SkirmishGame> = {
  pace: 'steady',
  lengthUnit: 'turn',
  lengthOf: (_, state) => state.turn,

  scorerFor: ({ table }) => new SkirmishScorer(table),
  analyse: ({ table }, readings, summary) => analysisOf({ table, counts: readings as Readings, summary }),
  linkTo: ({ table }) => scenarioLink(table.episode, table.scenario),
  partsOf: (setup, lookUp) => partsOf(gather(setup, lookUp)),

  rivalry,
  surveys: { matchups, roles, worth: prices },
  tunable: skirmishTunable,
};
