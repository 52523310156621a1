// Whether a layout is a labyrinth that can be entered, crossed and left.
import { LIMITS } from '../../core/limits';
import { error, pointer, type Problem, warning } from '../../core/problems';
import { count, listOf } from '../../core/words';
import type { Layout } from '../../generated/labyrinth';
import { type Board, buildBoard, NONE } from '../rooms/board';
import { edgeOf, SIDES } from '../rooms/plan';

const USUAL_LENGTHS = [5, 10];

interface Survey {
  board: Board;
  subject: string;
  path: string;
}

/** A room, a line or the hole. */
interface Part {
  name: string;
  path: string;
  cells: readonly number[];
  level?: number;
}

function partsOf({ board, path }: Survey): Part[] {
  const numbered = (noun: string, field: 'places' | 'lines'): Part[] =>
    board[field].map(({ cells, level }, index) => ({
      name: `${noun} ${index + 1}`,
      path: pointer(path, field, index),
      cells,
      level,
    }));
  const hole = { name: 'the hole', path: pointer(path, 'hole'), cells: [board.hole] };
  return [
    ...numbered('room', 'places'),
    ...numbered('line', 'lines'),
    ...(board.hole === NONE ? [] : [hole]),
  ];
}

function around({ beyond }: Board, cells: readonly number[]): Set<number> {
  return new Set(cells.flatMap((cell) => SIDES.map((side) => beyond[edgeOf(cell, side)])));
}

/** Each part is blamed once, for the first earlier part that it clashes with. */
function clashes(survey: Survey): Problem[] {
  const { board, subject } = survey;
  const parts = partsOf(survey);
  return parts.flatMap(({ name, path, cells, level }, index) => {
    const [earlier, own, near] = [parts.slice(0, index), new Set(cells), around(board, cells)];
    const under = earlier.find((other) => other.cells.some((cell) => own.has(cell)));
    if (under) return error('overlap', path, `${subject} has ${name} on top of ${under.name}.`);
    const touched = earlier.find(
      (other) => level !== undefined && other.level !== level && other.cells.some((cell) => near.has(cell)),
    );
    if (!touched) return [];
    const message = `${subject} has ${name} touching ${touched.name}, which is on the other level. Leave a gap between the levels.`;
    return error('levels-touch', path, message);
  });
}

function lineProblems({ board, subject, path }: Survey): Problem[] {
  return board.lines.flatMap(({ cells, places }, seat) => {
    const [at, name, near] = [pointer(path, 'lines', seat), `line ${seat + 1}`, around(board, cells)];
    const problems: Problem[] = [];
    if (places.length === 0) problems.push(error('stray-line', at, `${subject} has no room beside ${name}.`));
    const met = board.lines.slice(0, seat).findIndex((other) => other.cells.some((cell) => near.has(cell)));
    if (met >= 0) {
      const message = `${subject} has ${name} touching line ${met + 1}, so that one step would be an escape.`;
      problems.push(error('lines-touch', at, message));
    }
    if (!USUAL_LENGTHS.includes(cells.length)) {
      const message = `${subject} has ${cells.length} squares in ${name}. A line of 5 or 10 fits the rooms beside it.`;
      problems.push(warning('line-length', pointer(at, 'length'), message));
    }
    return problems;
  });
}

function levelProblems({ board, subject, path }: Survey): Problem[] {
  const isSplit = [...board.places, ...board.lines].some(({ level }) => level > 0);
  return (isSplit ? [0, 1] : [0]).flatMap((level) => {
    const where = isSplit ? ` on level ${level + 1}` : '';
    const places = [...board.places.keys()].filter((place) => board.places[place].level === level);
    const lines = board.lines.filter((line) => line.level === level).length;
    const problems: Problem[] = [];
    if (places.length === 0)
      problems.push(error('no-rooms', pointer(path, 'places'), `${subject} has no rooms${where}.`));
    if (lines < 2) {
      const message = `${subject} has ${count(lines, 'starting line')}${where}, but needs at least two.`;
      problems.push(error('too-few-lines', pointer(path, 'lines'), message));
    }
    const joined = new Set(places.slice(0, 1));
    for (const place of joined) for (const next of board.places[place].neighbours) joined.add(next);
    const apart = places.filter((place) => !joined.has(place));
    if (apart.length > 0) {
      const rooms = `${apart.length === 1 ? 'room' : 'rooms'} ${listOf(apart.map((place) => `${place + 1}`))}`;
      const message = `${subject} has no way from room ${places[0] + 1} to ${rooms}.`;
      problems.push(error('rooms-apart', pointer(path, 'places', apart[0]), message));
    }
    return problems;
  });
}

function holeProblems({ board, subject, path }: Survey): Problem[] {
  if (board.hole === NONE) return [];
  const beside = [...around(board, [board.hole])].filter((cell) => (board.placeAt[cell] ?? NONE) !== NONE);
  return beside.length > 0
    ? []
    : [error('stray-hole', pointer(path, 'hole'), `${subject} has no room beside its hole.`)];
}

/** A draft's numbers can lie outside the schema's ranges, which says so itself. No board can be built from those. */
export function isBuildable({ places, lines, hole }: Layout): boolean {
  const within = (value: number, least: number, most: number): boolean =>
    Number.isInteger(value) && value >= least && value <= most;
  const spots = [...places, ...lines, ...(hole ? [hole] : [])];
  return (
    spots.every(({ x, y }) => [x, y].every((each) => within(each, -1, LIMITS.mapSide))) &&
    [...places, ...lines].every(({ level = 1 }) => within(level, 1, 2)) &&
    lines.every(({ length }) => within(length, 1, LIMITS.mapSide))
  );
}

export function layoutProblems(layout: Layout, path: string): Problem[] {
  if (!isBuildable(layout)) return [];
  const survey = { board: buildBoard(layout), path, subject: `The layout “${layout.name}”` };
  // Where parts overlap, what touches what is not settled yet.
  const clashing = clashes(survey);
  if (clashing.length > 0) return clashing;
  return [...levelProblems(survey), ...lineProblems(survey), ...holeProblems(survey)];
}
