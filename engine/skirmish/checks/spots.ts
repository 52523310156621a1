// The squares that a map names: Strongholds, treasure spots, ore nodes, zones and labels.
import { cellNamed, NO_CELL } from '../../core/grid';
import { error, pointer, type Problem, warning } from '../../core/problems';
import { withArticle } from '../../core/words';
import { nameOf } from '../../editing/things';
import type { Board } from '../map/board';
import { holdsStronghold, NO_ROOM } from '../map/spaces';
import { isBarred, isDoor, isFloor, type Terrain } from '../map/terrain';
import { ENDS } from '../map/zones';

interface Fault {
  readonly report: typeof error;
  readonly code: string;
  /** Follows "the treasure spot c4". */
  readonly words: string;
}

/** `earlier` holds the cells before it in its list. */
type Judge = (cell: number, earlier: ReadonlySet<number>) => Fault | null;

const wrong = (code: string, words: string): Fault => ({ report: error, code, words });
const odd = (code: string, words: string): Fault => ({ report: warning, code, words });

const placeOf = (terrain: Terrain): string =>
  terrain === 'impassable' ? 'on impassable terrain' : `in ${withArticle(isDoor(terrain) ? 'door' : 'wall')}`;

function listProblems(
  { content, grid, names }: Board,
  noun: string,
  squares: readonly string[] = [],
  pathOf: (index: number) => string,
  judge: Judge,
): Problem[] {
  const earlier = new Set<number>();
  return squares.flatMap((square, index) => {
    const cell = cellNamed(grid, square);
    const fault =
      cell === NO_CELL
        ? wrong('off-map', `lies off the map, whose last square is ${names.at(-1)}`)
        : judge(cell, earlier);
    earlier.add(cell);
    if (!fault) return [];
    const message = `On the map “${nameOf(content)}”, ${noun} ${square} ${fault.words}.`;
    return { ...fault.report(fault.code, pathOf(index), message), ...(cell !== NO_CELL && { cell: square }) };
  });
}

/** For a square that somebody must be able to stand on. */
function footingFault({ terrain }: Board, cell: number, earlier: ReadonlySet<number>): Fault | null {
  if (!isFloor(terrain[cell]) || isBarred(terrain[cell]))
    return wrong('barred-spot', `lies ${placeOf(terrain[cell])}. Move it to open floor`);
  return earlier.has(cell) ? odd('repeated-spot', 'is listed twice') : null;
}

function strongholdFault(board: Board, cell: number, earlier: ReadonlySet<number>): Fault | null {
  const { grid, terrain, rooms, roomAt } = board;
  const room = roomAt[cell];
  if (room === NO_ROOM) {
    const place = isFloor(terrain[cell]) ? 'in a hallway' : placeOf(terrain[cell]);
    return wrong('not-a-room', `lies ${place}. Move it into a room`);
  }
  if (!holdsStronghold(grid, rooms[room]))
    return wrong('small-stronghold', 'lies in a room that is too small: it needs a block of 3 by 4 squares');
  const isMarked = [...earlier].some((other) => roomAt[other] === room);
  return isMarked ? odd('repeated-spot', 'marks a room that is marked already') : null;
}

function nodeFault(board: Board, cell: number, earlier: ReadonlySet<number>): Fault | null {
  const { terrain, neighbours, nodes } = board;
  if (!isFloor(terrain[cell])) return footingFault(board, cell, earlier);
  if (earlier.has(cell)) return odd('repeated-spot', 'is listed twice');
  const isOpen = (next: number): boolean =>
    (isDoor(terrain[next]) || !isBarred(terrain[next])) && !nodes.includes(next);
  return neighbours[cell].some(isOpen) ? null : odd('buried-node', 'has no square beside it to mine from');
}

function zoneProblems(board: Board, path: string): Problem[] {
  const { content, grid } = board;
  if (!content.zones) return [];
  const first = new Set(content.zones.first.map((square) => cellNamed(grid, square)));
  return ENDS.flatMap((end) => {
    const [squares, where] = [content.zones![end], pointer(path, 'zones', end)];
    if (squares.length === 0)
      return error('empty-zone', where, `On the map “${nameOf(content)}”, the ${end} zone has no square.`);
    // A zone is painted in broad strokes, and the rules leave out what nobody can stand on.
    const judge: Judge = (cell) =>
      end === 'second' && first.has(cell) ? wrong('zones-overlap', 'is in the first zone too') : null;
    const problems = listProblems(
      board,
      `the ${end} zone’s square`,
      squares,
      (nth) => pointer(where, nth),
      judge,
    );
    if (problems.length > 0) return problems[0];
    const hasFloor = squares.some((square) => !footingFault(board, cellNamed(grid, square), new Set()));
    const message = `On the map “${nameOf(content)}”, nobody can stand anywhere in the ${end} zone.`;
    return hasFloor ? [] : { ...error('empty-zone', where, message), cell: squares[0] };
  });
}

export function spotProblems(board: Board, path: string): Problem[] {
  const { content, roomAt } = board;
  const ofList = (list: 'strongholds' | 'treasures' | 'nodes', noun: string, judge: Judge): Problem[] =>
    listProblems(board, noun, content[list], (index) => pointer(path, list, index), judge);
  const treasureFault: Judge = (cell, earlier) =>
    footingFault(board, cell, earlier) ??
    (roomAt[cell] === NO_ROOM
      ? odd('not-a-room', 'lies in a hallway, so its token is flipped only when somebody steps on it')
      : null);
  const labels = content.labels?.map(({ at }) => at);
  const labelPath = (index: number): string => pointer(path, 'labels', index, 'at');
  return [
    ...ofList('strongholds', 'the Stronghold', (cell, earlier) => strongholdFault(board, cell, earlier)),
    ...ofList('treasures', 'the treasure spot', treasureFault),
    ...ofList('nodes', 'the ore node', (cell, earlier) => nodeFault(board, cell, earlier)),
    ...zoneProblems(board, path),
    ...listProblems(board, 'the label on', labels, labelPath, () => null),
  ];
}
