import type { MinorObjective, Objective } from '../../generated/skirmish';
import type { Makings } from '../table';

export type Goal = Objective | MinorObjective;

export const hasGoal = ({ rules }: Makings, goal: Goal): boolean =>
  rules.objective === goal || rules.minors.some((minor) => minor === goal);
