// The names of a map's places, which make way for the pieces in play.
import { cellNamed, NO_CELL } from '../../../../engine/core/grid';
import { distance } from '../../../../engine/skirmish/map/geometry';
import { groundOf, type Play } from '../../../../engine/skirmish/rules/play';
import { gateAt } from '../../../../engine/skirmish/rules/terrain';
import type { PlaceName } from '../../../board/scene';

/** Further off, a name might seem to be another place's. */
const MOST_DRIFT = 2;

export function placeNamesOf(play: Play): PlaceName[] {
  const { grid, content, floor, roomAt, treasures } = play.table.board;
  const { terrain } = groundOf(play);
  const isBare = (cell: number): boolean =>
    terrain[cell] === 'floor' && !treasures.includes(cell) && !gateAt(play.state, cell);
  return (content.labels ?? []).flatMap(({ at, text }) => {
    const home = cellNamed(grid, at);
    if (home === NO_CELL) return [];
    // Up or down comes first, since a name is wider than its square.
    const drift = (cell: number): number =>
      distance(grid, home, cell) + 2 * Math.abs((cell % grid.width) - (home % grid.width));
    const near = floor.filter(
      (cell) => distance(grid, home, cell) <= MOST_DRIFT && roomAt[cell] === roomAt[home] && isBare(cell),
    );
    return { text, cells: [home, ...near.sort((a, b) => drift(a) - drift(b))] };
  });
}
