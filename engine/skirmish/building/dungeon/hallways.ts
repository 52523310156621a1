// The hallways that a bot thinks of.
import { columnOf } from '../../../core/grid';
import { bestBy } from '../../../core/lists';
import type { Random } from '../../../core/random';
import type { Board } from '../../map/board';
import { cellToward, distance, type Offset, WAYS } from '../../map/geometry';
import { stepsBetween } from '../../map/walks';
import { isInner, partsOn } from './refusals';
import { type Move, PASS, squaresLeft, type Works } from './works';

const SIDES = WAYS.filter((_, way) => way % 2 === 0);
/** A further hallway is worth its squares if it saves so many steps. */
const WORTHWHILE_SHORTCUT = 5;
const MOST_WEIGHED = 80;

interface Tunnel {
  readonly from: number;
  readonly to: number;
  readonly downFirst: boolean;
  readonly length: number;
}

/** Every way from floor to floor with at most one bend, and with rock on both sides, so that it widens no room. */
function tunnelsOn(board: Board): Tunnel[] {
  const { grid, terrain } = board;
  const isRock = (cell: number, offset: Offset): boolean =>
    terrain[cellToward(grid, cell, offset)] === 'wall';
  const tunnels: Tunnel[] = [];
  function dig(from: number, start: number, way: Offset, dug: number, bent?: Offset): void {
    const flanks: Offset[] = [
      [way[1], way[0]],
      [-way[1], -way[0]],
    ];
    let [cell, length] = [cellToward(grid, start, way), dug];
    for (; isInner(board, cell) && terrain[cell] === 'wall'; cell = cellToward(grid, cell, way)) {
      if (!flanks.every((flank) => isRock(cell, flank))) return;
      length++;
      if (!bent && length > 1 && isRock(cell, way))
        for (const flank of flanks) dig(from, cell, flank, length, way);
    }
    if (length > dug && isInner(board, cell))
      tunnels.push({ from, to: cell, downFirst: (bent ?? way)[0] === 0, length });
  }
  for (const from of board.floor) for (const way of SIDES) dig(from, from, way, 0);
  return tunnels;
}

/** For parts that no tidy tunnel joins. */
function bluntWay({ grid }: Board, [mainland, ...islands]: number[][]): Tunnel {
  const pairs = islands[0].flatMap((from) =>
    mainland.map((to) => ({ from, to, length: distance(grid, from, to) })),
  );
  const nearest = bestBy(pairs, ({ length }) => -length)!;
  return { ...nearest, downFirst: columnOf(grid, nearest.from) === columnOf(grid, nearest.to) };
}

/** Joins the parts by the shortest ways, and then spends what is left on second ways round. */
export function chooseHallway(works: Works, random: Random): Move {
  const { board, brief } = works;
  const parts = partsOn(works, board);
  const tunnels = random.shuffled(tunnelsOn(board)).sort((a, b) => a.length - b.length);
  const moveOf = ({ from, to, downFirst }: Tunnel): Move => ({ type: 'hallway', from, to, downFirst });
  if (parts.length > 1) {
    const partAt = new Map(parts.flatMap((cells, part) => cells.map((cell) => [cell, part])));
    return moveOf(
      tunnels.find(({ from, to }) => partAt.get(from) !== partAt.get(to)) ?? bluntWay(board, parts),
    );
  }
  const shortcuts = tunnels
    .filter(({ from, to, length }) => from < to && length <= squaresLeft(works))
    .slice(0, MOST_WEIGHED)
    .map((tunnel) => ({
      tunnel,
      saved: stepsBetween(board, [tunnel.from], [tunnel.to], brief.climb) - 2 * tunnel.length,
    }))
    .sort((a, b) => b.saved - a.saved);
  return shortcuts[0]?.saved >= WORTHWHILE_SHORTCUT ? moveOf(shortcuts[0].tunnel) : PASS;
}
