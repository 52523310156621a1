import type { Launch } from '../e2e/app';
import { editEpisode } from '../e2e/support/editor';
import { MapEditor } from '../e2e/support/map-editor';
import { cellName, type GridKind } from '../engine/core/grid';
import { LIMITS } from '../engine/core/limits';
import { sketchEpisode } from '../engine/expedition/testing/episodes';

const SIDE = LIMITS.mapSide;

/** Opens the largest map that there can be: a road along every fourth row and column, with something of everything. */
export async function openLargeMap(launch: Launch, kind: GridKind): Promise<MapEditor> {
  const nameAt = (column: number, row: number) =>
    cellName({ kind, width: SIDE, height: SIDE }, row * SIDE + column);
  const symbolAt = (column: number, row: number) => {
    if (row % 16 === 8 && column % 16 === 2) return '3';
    return row % 4 === 0 || column % 4 === 0 ? '.' : '#';
  };
  const rows = Array.from({ length: SIDE }, (_, row) =>
    Array.from({ length: SIDE }, (_, column) => symbolAt(column, row)).join(''),
  );
  const crossings = Array.from({ length: 100 }, (_, index) => [
    12 * (index % 10) + 4,
    12 * Math.floor(index / 10) + 4,
  ]);
  const episode = sketchEpisode({
    grid: kind,
    rows: rows.with(0, `SEMH${rows[0].slice(4, -1)}T`),
    tokens: Object.fromEntries(crossings.map(([column, row]) => [nameAt(column, row), 'ruin'])),
    walls: crossings.map(([column, row]) => [nameAt(column + 1, row), nameAt(column + 2, row)]),
    links: crossings.slice(0, 10).map(([column, row]) => [nameAt(column, row), nameAt(column + 4, row + 4)]),
  });
  return MapEditor.open(await editEpisode(launch, episode));
}
