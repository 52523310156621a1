// The spots that a battle's objectives need, on a map that has none yet.
import { columnOf, rowOf } from '../../../core/grid';
import { Random } from '../../../core/random';
import type { MapContent } from '../../../generated/skirmish';
import { type Board, buildBoard } from '../../map/board';
import { placeSpots } from '../../map/generator/furnishing';
import { holdsStronghold } from '../../map/spaces';
import type { Brief } from './works';

/** Rooms that are no more than so many spaces further from the middle than the nearest are central too. */
const SLACK = 1.5;
const MOST_STRONGHOLDS = 8;

/** A square of each central room that is large enough. */
function strongholdsOn({ grid, rooms, floor, names }: Board): string[] {
  const middleOf = (cells: readonly number[]): number[] =>
    [columnOf, rowOf].map((along) => cells.reduce((sum, cell) => sum + along(grid, cell), 0) / cells.length);
  const [x, y] = middleOf(floor);
  const large = rooms
    .filter((room) => holdsStronghold(grid, room))
    .map((room) => ({ room, away: Math.hypot(middleOf(room)[0] - x, middleOf(room)[1] - y) }))
    .sort((a, b) => a.away - b.away);
  return large
    .filter(({ away }) => away <= large[0].away + SLACK)
    .slice(0, MOST_STRONGHOLDS)
    .map(({ room }) => names[room[0]]);
}

/** The map itself, if it lacks nothing. The same map always gets the same spots. */
export function withSpots(map: MapContent, { objective, minors }: Brief): MapContent {
  const wanted = {
    strongholds: objective === 'stronghold',
    treasures: objective === 'treasure-hunt',
    nodes: minors.includes('mining'),
  };
  const lacking = (['strongholds', 'treasures', 'nodes'] as const).filter(
    (list) => wanted[list] && !map[list]?.length,
  );
  if (lacking.length === 0) return map;
  const board = buildBoard(map);
  const taken = [...(map.treasures ?? []), ...(map.nodes ?? [])];
  const { treasures, nodes } = placeSpots(board, Random.seeded(board.floor.length));
  const free = (squares: string[]): string[] => squares.filter((square) => !taken.includes(square));
  const spots = { strongholds: strongholdsOn(board), treasures: free(treasures), nodes: free(nodes) };
  return { ...map, ...Object.fromEntries(lacking.map((list) => [list, spots[list]])) };
}
