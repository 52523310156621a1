// The steps that one state of the board allows, with nobody on it, and the roads that they add up to.
import { columnOf, rowOf } from '../../../core/grid';
import type { Ground } from '../../map/ground';
import { isBarred } from '../../map/terrain';
import type { Play } from '../../rules/play';
import { type Gait, stepCost } from '../../rules/steps';

export type Legs = Pick<Gait, 'flies' | 'leaps'>;
export const ON_FOOT: Legs = { flies: false, leaps: false };

/** By cell: the movement that it takes from there to a goal. */
export type Road = Int16Array;
export const NO_ROAD = 999;

/** The cost of the step to each of a cell's neighbours, in their order, is at `cell * WIDTH`. It is 0 if barred. */
export const WIDTH = 8;

/** The movement that a closed door wastes, for a traveller whose stride is not known. */
const DOOR_DELAY = 3;
const MOST_GOALS = 400;

interface Steps {
  readonly out: Uint8Array;
  readonly back: Uint8Array;
}

const kindOf = ({ flies, leaps }: Legs): number => Number(flies) + 2 * Number(leaps);
const KINDS = 4;

export class Ways {
  private readonly empty: Play;
  private readonly steps: Steps[] = [];
  private readonly roads = new Map<readonly number[], Map<number, Road>>();

  constructor(
    { table, state }: Play,
    private readonly ground: Ground,
  ) {
    this.empty = { table, state: { ...state, pieces: [], gates: [], stack: [] } };
  }

  stepsOn(legs: Legs): Steps {
    return (this.steps[kindOf(legs)] ??= this.findSteps(legs));
  }

  /**
   * A character moves once in an activation, so a closed door ends its move: with a `stride`, the road beyond a door
   * is rounded up to whole activations. `goal` is known again by its identity.
   */
  roadTo(goal: readonly number[], legs = ON_FOOT, stride = 0): Road {
    let known = this.roads.get(goal);
    if (!known) {
      if (this.roads.size >= MOST_GOALS) this.roads.clear();
      this.roads.set(goal, (known = new Map()));
    }
    const key = stride * KINDS + kindOf(legs);
    let road = known.get(key);
    if (!road) known.set(key, (road = this.findRoad(goal, legs, stride)));
    return road;
  }

  private findSteps({ flies, leaps }: Legs): Steps {
    const { terrain, board } = this.ground;
    const gait = { piece: 0, bySquares: false, flies, leaps };
    const [out, back] = [new Uint8Array(terrain.length * WIDTH), new Uint8Array(terrain.length * WIDTH)];
    for (let from = 0; from < terrain.length; from++) {
      if (isBarred(terrain[from]) && terrain[from] !== 'closed-door') continue;
      board.neighbours[from].forEach((to, nth) => {
        const cost = isBarred(terrain[to]) ? Infinity : stepCost(this.empty, gait, from, to);
        if (cost === Infinity) return;
        out[from * WIDTH + nth] = cost;
        back[to * WIDTH + board.neighbours[to].indexOf(from)] = cost;
      });
    }
    return { out, back };
  }

  private findRoad(goal: readonly number[], legs: Legs, stride: number): Road {
    const { terrain, board } = this.ground;
    const { back } = this.stepsOn(legs);
    const road = new Int16Array(terrain.length).fill(NO_ROAD);
    const queue = goal.slice();
    for (const cell of goal) road[cell] = 0;
    for (let next = 0; next < queue.length; next++) {
      const to = queue[next];
      const near = board.neighbours[to];
      const isShut = terrain[to] === 'closed-door';
      const beyond = road[to];
      for (let nth = 0; nth < near.length; nth++) {
        const from = near[nth];
        const cost = back[to * WIDTH + nth];
        if (cost === 0 && !isShut) continue;
        const length = isShut ? this.throughDoor(from, to, beyond, stride) : beyond + cost;
        if (length >= road[from]) continue;
        road[from] = length;
        queue.push(from);
      }
    }
    return road;
  }

  private throughDoor(from: number, door: number, beyond: number, stride: number): number {
    const { terrain, board } = this.ground;
    if (isBarred(terrain[from])) return NO_ROAD;
    const [across, down] = [columnOf, rowOf].map((of) => of(board.grid, door) - of(board.grid, from));
    const isStraight = across === 0 || down === 0;
    // From a corner, the way is by one of the two squares between.
    if (!isStraight && isBarred(terrain[from + across]) && isBarred(terrain[door - across])) return NO_ROAD;
    const length = beyond + (isStraight ? 1 : 2);
    return stride > 0 ? Math.ceil(length / stride) * stride : length + DOOR_DELAY;
  }
}
