// What the editor can tell of a map while it is drawn.
import { errorsIn, type Problem } from '../../../core/problems';
import { capitalised, count } from '../../../core/words';
import type { MapContent, MinorObjective, Objective } from '../../../generated/skirmish';
import { mapProblems } from '../../checks/maps';
import { wantsOf } from '../../checks/objectives';
import type { SettledRules } from '../../content/rules';
import { type Board, buildBoard } from '../../map/board';
import { GUIDELINES, terrainCells } from '../../map/guidelines';
import { NO_ROOM } from '../../map/spaces';
import { OBJECTIVE_NAMES, TERRAIN_NAMES } from '../../text/names';
import { type Mark, squaresOf } from './squares';

export const MARK_NAMES: Record<Mark, string> = {
  strongholds: 'Stronghold',
  treasures: 'Treasure spot',
  nodes: 'Ore node',
  first: 'First zone',
  second: 'Second zone',
};

export interface Verdict {
  objective: Objective | MinorObjective;
  /** The worst that can be said of the map for it, if anything. */
  fault?: Pick<Problem, 'severity' | 'message' | 'cell'>;
}

/** How a map suits each objective. Null while it has errors of its own. */
export function verdictsOn(map: MapContent, rules: SettledRules): Verdict[] | null {
  if (errorsIn(mapProblems(map, '', rules.climb)).length > 0) return null;
  const board = buildBoard(map);
  return (Object.keys(OBJECTIVE_NAMES) as Verdict['objective'][]).map((objective) => {
    const faults = wantsOf(objective, board, rules).map(({ report, code, words, cell }) => ({
      ...report(code, '', `The map ${words}.`),
      cell: cell === undefined ? undefined : board.names[cell],
    }));
    return { objective, fault: errorsIn(faults)[0] ?? faults[0] };
  });
}

/** Such as "5 rooms, 2 hallways". */
export const spacesText = ({ rooms, hallways }: Board): string =>
  `${count(rooms.length, 'room')}, ${count(hallways.length, 'hallway')}`;

/** Its floor and its terrain, beside what the supplement advises for a map of about that size. */
export function sizeText(board: Board): string {
  const { length } = board.floor;
  const distances = GUIDELINES.map(({ squares }) => Math.abs(squares - length));
  const nth = distances.indexOf(Math.min(...distances));
  const [{ points, squares, terrain }, next] = [GUIDELINES[nth], GUIDELINES.at(nth + 1)];
  const limit = !next
    ? `${points} points or more`
    : points > 0
      ? `${points} to ${next.points - 1} points`
      : `under ${next.points} points`;
  return `${count(length, 'square')} of floor, and ${terrainCells(board).length} of terrain. The supplement advises ${squares}, and ${terrain.least} to ${terrain.most}, for ${limit}.`;
}

/** Such as "Cover, level 1, room 3, ore node". */
export function squareText({ content, terrain, roomAt, hallways }: Board, cell: number): string {
  const { level, marks } = squaresOf(content)(cell);
  const isInHallway = roomAt[cell] === NO_ROOM && hallways.some((cells) => cells.includes(cell));
  const parts = [
    capitalised(TERRAIN_NAMES[terrain[cell]]),
    level > 0 && `level ${level}`,
    isInHallway ? 'hallway' : roomAt[cell] !== NO_ROOM && `room ${roomAt[cell] + 1}`,
    ...marks.map((mark) => (mark === 'strongholds' ? MARK_NAMES[mark] : MARK_NAMES[mark].toLowerCase())),
  ];
  return parts.filter(Boolean).join(', ');
}
