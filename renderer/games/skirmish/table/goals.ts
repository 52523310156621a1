// The objectives of a game, as its first page and its panel give them.
import type { MinorObjective, Objective } from '../../../../engine/generated/skirmish';
import type { Table } from '../../../../engine/skirmish/table';
import { objectiveProse } from '../../../../engine/skirmish/text/chapters/battle';
import { OBJECTIVE_NAMES } from '../../../../engine/skirmish/text/names';
import { OBJECTIVE_EMBLEMS } from '../looks';

export interface Goal {
  objective: Objective | MinorObjective;
  name: string;
  emblem: string;
  points: number;
  text: string;
}

export function goalsOf({ rules }: Table): Goal[] {
  return [rules.objective, ...new Set(rules.minors)].map((objective) => ({
    objective,
    name: OBJECTIVE_NAMES[objective],
    emblem: OBJECTIVE_EMBLEMS[objective],
    points: objective === rules.objective ? rules.majorScore : rules.minorScore,
    text: objectiveProse(objective, rules)
      .filter((passage) => typeof passage === 'string')
      .join(' '),
  }));
}
