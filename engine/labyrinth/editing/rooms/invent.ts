// Makes up a room by changing a bare one at random, and keeping each change that leaves it valid.
import type { Random } from '../../../core/random';
import { roomChecks } from '../../checks/rooms';
import { type Plan, readPlan, SIDES, SQUARES } from '../../rooms/plan';
import type { Edge, PrintedTerrain } from '../../rooms/terrain';
import { bareRoom } from '../templates';
import { type DraftPlan, setEdge } from './spread';

type Change = (plan: DraftPlan) => void;

/** For each change that is wanted. Most succeed at the first. */
const TRIES = 12;

export function inventRoom(random: Random, feature: PrintedTerrain): Plan {
  const terrain =
    (ink: PrintedTerrain): Change =>
    (plan) => {
      const square = random.pick(SQUARES.filter((each) => plan.terrain[each] === 'floor'));
      if (ink === 'gear') plan.terrain[plan.terrain.indexOf('gear')] = 'floor';
      plan.terrain[square] = ink;
    };
  const edge =
    (kind: Edge): Change =>
    (plan) =>
      setEdge(plan, random.pick(SQUARES), random.pick(SIDES), kind);
  const recipe: [Change, times: number][] = [
    [edge('open'), 8],
    [terrain('gear'), 1],
    [terrain(feature), 2 + random.below(3)],
    [edge('gate'), 1 + random.below(2)],
    [edge('wall'), 14],
  ];

  let plan = readPlan(bareRoom(random.below(4)));
  for (const change of recipe.flatMap(([each, times]) => Array<Change>(times).fill(each))) {
    for (let left = TRIES; left > 0; left--) {
      const tried = structuredClone(plan) as DraftPlan;
      change(tried);
      if (roomChecks(tried).some(({ passed }) => !passed)) continue;
      plan = tried;
      break;
    }
  }
  return plan;
}
