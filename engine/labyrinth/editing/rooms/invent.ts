// Makes up a room by changing a bare one at random, and keeping each change that leaves it valid.
import { neighbourOf } from '../../../core/grid';
import type { Random } from '../../../core/random';
import { roomChecks } from '../../checks/rooms';
import { edgeOf, type Plan, readPlan, ROOM_GRID, SIDES, SQUARES } from '../../rooms/plan';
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
  // A portcullis goes where it is a short cut: in place of a wall between two floors.
  const gate: Change = (plan) => {
    const isFloor = (square: number): boolean => plan.terrain[square] === 'floor';
    const walls = SQUARES.filter(isFloor).flatMap((square) =>
      SIDES.filter(
        (side) =>
          plan.edges[edgeOf(square, side)] === 'wall' && isFloor(neighbourOf(ROOM_GRID, square, side)),
      ).map((side) => ({ square, side })),
    );
    if (walls.length === 0) return;
    const { square, side } = random.pick(walls);
    setEdge(plan, square, side, 'gate');
  };
  const recipe: [Change, times: number][] = [
    [edge('open'), 8],
    [terrain('gear'), 1],
    [terrain(feature), 2 + random.below(3)],
    [edge('wall'), 16],
    [gate, 1 + random.below(2)],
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
