import { boundsAround } from '../../../board/geometry';
import { type Bounds, CELL_SIZE } from '../../../board/scene';
import type { Site } from './site';

/** More squares than this are painted again as one area. */
const MOST_APART = 24;

/** By cell: all that its looks depend on, but for its neighbours. */
function looksOf(site: Site): string[] {
  const { board, zones = [], strongholds = [], gates = [], tokens = [], dents = [] } = site.scenery;
  const looks = board.terrain.map((drawn, cell) => {
    const square = site.squareOf(cell);
    return [drawn, site.terrainOf(square), site.levelOf(square), site.isInRoom(square)].join();
  });
  for (const { cells, livery } of zones) for (const cell of cells) looks[cell] += ` ${livery}`;
  for (const cell of strongholds.flat()) looks[cell] += ' stronghold';
  for (const mark of [...gates, ...tokens, ...dents]) looks[mark.cell] += JSON.stringify(mark);
  return looks;
}

/** The squares that differ between two sites of one size. */
export function changesBetween(before: Site, after: Site): Bounds[] {
  const earlier = looksOf(before);
  const corners = looksOf(after).flatMap((look, cell) => {
    const { column, row } = after.squareOf(cell);
    return look === earlier[cell] ? [] : { x: column * CELL_SIZE, y: row * CELL_SIZE };
  });
  return (corners.length > MOST_APART ? [corners] : corners.map((corner) => [corner]))
    .map(boundsAround)
    .map((area) => ({ ...area, width: area.width + CELL_SIZE, height: area.height + CELL_SIZE }));
}
