// What makes a room valid: a checklist for the editor, and the same findings as problems.
import { cellName, neighbourOf, NO_CELL } from '../../core/grid';
import { error, pointer, type Problem } from '../../core/problems';
import { count, listOf } from '../../core/words';
import type { Pair, Room } from '../../generated/labyrinth';
import { TWIN_FIELDS, TWINS } from '../content/catalogue';
import {
  edgeOf,
  type Plan,
  readPlan,
  ROOM_GRID,
  SIDE_NAMES,
  SIDES,
  SQUARES,
  turnedPlan,
} from '../rooms/plan';
import { below, FOOTINGS } from '../rooms/terrain';
import { borderSquare, doorsOf, regionsOf } from '../rooms/walks';
import { signProblems } from './signs';

export const LEAST_FLOOR = 8;

export interface RoomCheck {
  /** Also the code of its problem. */
  id: string;
  /** What must hold, in a few words. */
  label: string;
  passed: boolean;
  /** Those at fault. It can be empty although the check failed. */
  squares: number[];
  /** What is wrong, worded to follow the room's name, or null. */
  fault: string | null;
}

type Finding = { fault: string; squares?: number[] } | null;

const nameOf = (square: number): string => cellName(ROOM_GRID, square);
const namesOf = (squares: number[]): string => listOf(squares.map(nameOf));

/** Plain floor is where tokens are placed, which mist forbids. */
export function plainFloor({ terrain, mist }: Plan): number[] {
  return SQUARES.filter((square) => terrain[square] === 'floor' && !mist[square]);
}

const gearsOf = ({ terrain }: Plan): number[] => SQUARES.filter((square) => terrain[square] === 'gear');

function oneGear(plan: Plan): Finding {
  const squares = gearsOf(plan);
  if (squares.length === 1) return null;
  const fault = squares.length === 0 ? 'has no gear' : `has gears on ${namesOf(squares)}`;
  return { fault: `${fault}, but needs exactly one`, squares };
}

function enoughFloor(plan: Plan): Finding {
  const { length } = plainFloor(plan);
  if (length >= LEAST_FLOOR) return null;
  return { fault: `has ${count(length, 'square')} of plain floor clear of mist, but needs ${LEAST_FLOOR}` };
}

function oneLiquid({ terrain }: Plan): Finding {
  const water = SQUARES.filter((square) => ['water', 'waterfall'].includes(below(terrain[square])));
  const lava = SQUARES.filter((square) => below(terrain[square]) === 'lava');
  if (water.length === 0 || lava.length === 0) return null;
  return { fault: 'has both water and lava', squares: water.length < lava.length ? water : lava };
}

function innerGates({ edges }: Plan): Finding {
  const squares = SQUARES.filter((square) =>
    SIDES.some(
      (side) => edges[edgeOf(square, side)] === 'gate' && neighbourOf(ROOM_GRID, square, side) === NO_CELL,
    ),
  );
  return squares.length === 0
    ? null
    : { fault: `has a portcullis on its border, at ${namesOf(squares)}`, squares };
}

/** The sides whose nth edge does not open onto ground. */
function shutSides({ edges, terrain }: Plan, nth: number): number[] {
  return SIDES.filter((side) => {
    const square = borderSquare(side, nth);
    return edges[edgeOf(square, side)] !== 'open' || FOOTINGS[terrain[square]] !== 'ground';
  });
}

function middleDoors(plan: Plan): Finding {
  const shut = shutSides(plan, 2);
  if (shut.length === 0) return null;
  const sides = `${listOf(shut.map((side) => SIDE_NAMES[side]))} ${shut.length === 1 ? 'side' : 'sides'}`;
  return {
    fault: `needs an opening onto ground in the middle of its ${sides}`,
    squares: shut.map((side) => borderSquare(side, 2)),
  };
}

/** These doors keep a layout's hole, and rooms that lie one square aside, within reach. */
function offsetDoors(nth: number, where: string): (plan: Plan) => Finding {
  return (plan) => {
    const shut = shutSides(plan, nth);
    const missing = shut.length - 2;
    if (missing <= 0) return null;
    const choices = shut.map((side) => `${SIDE_NAMES[side]} of ${nameOf(borderSquare(side, nth))}`);
    return {
      fault: `needs an opening onto ground ${where} on two sides. Make ${missing} more, ${listOf(choices, 'or')}`,
      squares: shut.map((side) => borderSquare(side, nth)),
    };
  };
}

function connectedGround(plan: Plan): Finding {
  const squares = regionsOf(plan, 'with means').slice(1).flat();
  if (squares.length === 0) return null;
  return { fault: `has ground that not even keys and jumps reach: ${namesOf(squares)}`, squares };
}

function sidesReached(plan: Plan, region: number[]): number {
  return SIDES.filter((side) => doorsOf(plan, side).some((door) => region.includes(door))).length;
}

function linkedSides(plan: Plan): Finding {
  const isLinked = regionsOf(plan, 'on foot').some((region) => sidesReached(plan, region) >= 2);
  return isLinked ? null : { fault: 'has no way on foot from one side to another' };
}

function reachableGear(plan: Plan): Finding {
  const open = regionsOf(plan, 'on foot').filter((region) => sidesReached(plan, region) > 0);
  const gears = gearsOf(plan);
  const squares = gears.filter((gear) => !open.flat().includes(gear));
  return squares.length === 0 ? null : { fault: 'has no way on foot from a side to its gear', squares };
}

function changedByTurning(plan: Plan): Finding {
  const turned = turnedPlan(plan, 1);
  const isSame = (['terrain', 'mist', 'edges'] as const).every(
    (part) => turned[part].join() === plan[part].join(),
  );
  return isSame ? { fault: 'is just the same after a quarter turn' } : null;
}

const CHECKS: readonly [id: string, label: string, find: (plan: Plan) => Finding][] = [
  ['one-gear', 'Exactly one gear', oneGear],
  ['enough-floor', `At least ${LEAST_FLOOR} squares of plain floor`, enoughFloor],
  ['one-liquid', 'Not both water and lava', oneLiquid],
  ['inner-gates', 'No portcullis on the border', innerGates],
  ['middle-doors', 'A door in the middle of every side', middleDoors],
  [
    'corner-doors',
    'Two sides have a door first, going clockwise',
    offsetDoors(0, 'at the first square, going clockwise,'),
  ],
  [
    'offset-doors',
    'Two sides have a door fourth, going clockwise',
    offsetDoors(3, 'at the fourth square, going clockwise,'),
  ],
  ['connected-ground', 'Keys and jumps reach all the ground', connectedGround],
  ['linked-sides', 'Two sides are linked on foot', linkedSides],
  ['reachable-gear', 'The gear can be reached on foot', reachableGear],
  ['changed-by-turning', 'A quarter turn changes it', changedByTurning],
];

export function roomChecks(plan: Plan): RoomCheck[] {
  return CHECKS.map(([id, label, find]) => {
    const { fault = null, squares = [] } = find(plan) ?? {};
    return { id, label, passed: fault === null, squares, fault };
  });
}

/** `subject` starts each sentence. A plan that cannot be read is judged no further. */
export function roomProblems(
  room: Room,
  path: string,
  subject = room.name ? `The room “${room.name}”` : 'The room',
): Problem[] {
  const unreadable = signProblems(room.plan, pointer(path, 'plan'), subject);
  if (unreadable.length > 0) return unreadable;
  return roomChecks(readPlan(room))
    .filter(({ passed }) => !passed)
    .map(({ id, fault, squares }) => ({
      ...error(id, pointer(path, 'plan'), `${subject} ${fault}.`),
      ...(squares.length > 0 && { cell: nameOf(squares[0]) }),
    }));
}

export function pairProblems(pair: Pair, path: string): Problem[] {
  return TWINS.flatMap((twin) => {
    const room = pair[TWIN_FIELDS[twin]];
    const subject = room.name ? `The room “${room.name}”` : `The ${twin} room of “${pair.name}”`;
    return roomProblems(room, pointer(path, TWIN_FIELDS[twin]), subject);
  });
}
