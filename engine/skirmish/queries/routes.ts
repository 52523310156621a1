// Where the mover can get to, and what that costs.
import { type Action, type Pace, PACES, STOP, to as stepTo } from '../actions';
import type { Move } from '../frames';
import { offsetOf } from '../map/geometry';
import { currentOptions } from '../rules/machine';
import { costOfPace, fallOf, moveAt } from '../rules/moving';
import { change, sideOf } from '../rules/pieces';
import { groundOf, type Play, topFrame } from '../rules/play';
import { pay } from '../rules/pools';
import { cellsNextTo, gaitOf, mayRest, stepCost, stepsOf } from '../rules/steps';
import { abyssAt, gateAt } from '../rules/terrain';
import { cloneState, NONE } from '../state';

/** Something on the way that hurts. An abyss has no Pow of its own. */
export interface Peril {
  readonly cell: number;
  readonly kind: 'hazard' | 'fall' | 'abyss';
  readonly pow?: number;
}

interface Trail {
  /** Without the square on which it begins. */
  readonly cells: readonly number[];
  readonly to: number;
  readonly movement: number;
  readonly perils: readonly Peril[];
  /** As the crow flies, to prefer the straighter of two equal ways. */
  readonly length: number;
}

export interface Route extends Omit<Trail, 'length'> {
  readonly piece: number;
  /** Null for the rest of a move that is under way, which costs no more Endurance. */
  readonly pace: Pace | null;
  readonly endurance: number;
  /** With a pace, they end the move. Without, what is left of it may still be used. */
  readonly actions: readonly Action[];
}

function perilsOf(play: Play, move: Move, from: number, cell: number): Peril[] {
  const { hazardPow, fallPow } = play.table.rules;
  const fall = fallOf(play, move.piece, from, cell, gaitOf(play, move).leaps ? move.start : NONE);
  const perils: Peril[] = [];
  if (fall > 0) perils.push({ cell, kind: 'fall', pow: fall * fallPow });
  if (groundOf(play).terrain[cell] === 'hazard') perils.push({ cell, kind: 'hazard', pow: hazardPow });
  if (abyssAt(play.state, cell)) perils.push({ cell, kind: 'abyss' });
  return perils;
}

function onward(play: Play, move: Move, trail: Trail, to: number): Trail {
  const from = trail.to;
  return {
    cells: [...trail.cells, to],
    to,
    movement: trail.movement + stepCost(play, gaitOf(play, move), from, to),
    perils: [...trail.perils, ...perilsOf(play, move, from, to)],
    length: trail.length + (from === NONE ? 1 : Math.hypot(...offsetOf(play.table.board.grid, from, to))),
  };
}

const outset = ({ at }: Move): Trail => ({ cells: [], to: at, movement: 0, perils: [], length: 0 });

const byMerit = (a: Trail, b: Trail): number =>
  a.perils.length - b.perils.length || a.movement - b.movement || a.length - b.length;

/** The safest way to each square on which a move can end, and of those the shortest. */
function trailsOf(play: Play, move: Move): Trail[] {
  const gait = gaitOf(play, move);
  const mayEscape = sideOf(play, move.piece) === play.state.attacker;
  const queue = [outset(move)];
  // A longer way is kept beside a shorter one only if it is safer.
  const kept = new Map<number, Trail[]>([[move.at, [...queue]]]);
  for (const trail of queue) {
    const endsAtExit = mayEscape && trail.cells.length > 0 && gateAt(play.state, trail.to)?.kind === 'exit';
    if (endsAtExit || !kept.get(trail.to)!.includes(trail)) continue;
    for (const to of cellsNextTo(play, move.piece, trail.to)) {
      if (trail.movement + stepCost(play, gait, trail.to, to) > move.left) continue;
      const [next, rivals] = [onward(play, move, trail, to), kept.get(to) ?? []];
      const outdoes = (a: Trail, b: Trail): boolean => a.movement <= b.movement && byMerit(a, b) <= 0;
      if (rivals.some((rival) => outdoes(rival, next))) continue;
      kept.set(to, [...rivals.filter((rival) => !outdoes(next, rival)), next]);
      queue.push(next);
    }
  }
  return [...kept].flatMap(([cell, trails]) =>
    cell !== move.at && mayRest(play, gait, move.start, cell) ? trails.sort(byMerit)[0] : [],
  );
}

/** The position as it would be after a route, if nothing happened on the way. */
export function arrivedBy(play: Play, { piece, to, endurance, pace }: Omit<Route, 'actions'>): Play {
  const arrived = { table: play.table, state: cloneState(play.state) };
  const { state } = arrived;
  change(state, piece, { at: to });
  pay(arrived, piece, { endurance });
  if (pace) state.active = { piece, used: [...state.active!.used, 'move'] };
  return arrived;
}

function routeOf(play: Play, move: Move, pace: Pace | null, { cells, to, movement, perils }: Trail): Route {
  const endurance = pace ? costOfPace(play, pace) : 0;
  const route = { piece: move.piece, cells, to, movement, perils, pace, endurance };
  const steps = cells.map(stepTo);
  if (!pace) return { ...route, actions: steps };
  const couldGoOn =
    stepsOf(arrivedBy(play, route), { ...move, at: to, left: move.left - movement }).length > 0;
  return { ...route, actions: [{ type: pace }, ...steps, ...(couldGoOn ? [STOP] : [])] };
}

/** Whoever moves square by square means the very step, even onto a friend or over an edge. */
function routesOnward(play: Play, move: Move): Route[] {
  const steps = stepsOf(play, move).map((to) => onward(play, move, outset(move), to));
  return [...trailsOf(play, move), ...steps].map((trail) => routeOf(play, move, null, trail));
}

/** By their last squares. A character that has yet to move takes the safest way, and then the cheapest pace. */
export function routesOf(play: Play): Map<number, Route> {
  const frame = topFrame(play.state);
  if (frame?.kind === 'move')
    return new Map(routesOnward(play, frame.move).map((route) => [route.to, route]));
  const routes = new Map<number, Route>();
  if (frame?.kind !== 'act') return routes;
  const options = currentOptions(play);
  const paces = PACES.filter((pace) => options.some(({ type }) => type === pace));
  for (const pace of paces.sort((a, b) => costOfPace(play, a) - costOfPace(play, b))) {
    const move = moveAt(play, play.state.active!.piece, pace);
    for (const trail of trailsOf(play, move))
      if (trail.perils.length < (routes.get(trail.to)?.perils.length ?? Infinity))
        routes.set(trail.to, routeOf(play, move, pace, trail));
  }
  return routes;
}
