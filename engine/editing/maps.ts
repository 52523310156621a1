// What the maps of several games have in common: rows of signs, place names and a picture under the grid.
import { produce } from 'immer';
import type { Grid } from '../core/grid';
import type { Episode } from '../core/ruleset';

export interface Label {
  at: string;
  text: string;
}

export interface MapArt {
  picture: string;
  left: number;
  top: number;
  width: number;
  height: number;
  rotation?: number;
  tracingOnly?: boolean;
}

export interface DrawnMap {
  id: string;
  name: string;
  rows: string[];
  labels?: Label[];
  art?: MapArt;
}

export type Mapped<Content extends DrawnMap = DrawnMap> = Episode & { maps: Content[] };

/** How a game's maps take a picture. */
export interface Underlay<Content extends DrawnMap = DrawnMap> {
  /** For any draft, however ragged or large. */
  gridOf(map: Content): Grid;
  /** Whether it has nothing to lose, so that the picture may decide its grid. */
  isBlank(map: Content): boolean;
  /** Whether something is drawn where a sign stands. */
  isMarked(sign: string): boolean;
  /** A blank map takes the grid as it is. Any other only grows. Changes the map in place. */
  fit(map: Content, grid: Grid): void;
  /** A blank map may choose between squares and hexes. */
  readonly choosesKind: boolean;
}

/** Changes the map in place. */
export function layUnder<Content extends DrawnMap>(
  underlay: Underlay<Content>,
  map: Content,
  grid: Grid,
  art: MapArt,
): void {
  underlay.fit(map, grid);
  delete map.art?.rotation;
  delete map.art?.tracingOnly;
  map.art = { ...map.art, ...art };
}

/** Rows that cover a grid, and have lost nothing. */
export function grownRows(rows: readonly string[], grid: Grid, filler: string): string[] {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), grid.width);
  return Array.from({ length: Math.max(rows.length, grid.height) }, (_, row) =>
    (rows[row] ?? '').padEnd(width, filler),
  );
}

export function withoutScans<Content extends Mapped>(episode: Content): Content {
  return produce(episode, ({ maps }) => {
    for (const map of maps) if (map.art?.tracingOnly) delete map.art;
  });
}

/** −1 if the cell of that name has none. */
export function labelIndexAt({ labels = [] }: DrawnMap, cell: string): number {
  return labels.findIndex(({ at }) => at === cell);
}

export function withLabel<Content extends DrawnMap>(map: Content, label: Label): Content {
  return { ...map, labels: [...(map.labels ?? []), label] };
}

export function withLabelMoved<Content extends DrawnMap>(map: Content, index: number, at: string): Content {
  const label = map.labels![index];
  return label.at === at ? map : { ...map, labels: map.labels!.with(index, { ...label, at }) };
}

export function withoutLabel<Content extends DrawnMap>(map: Content, index: number): Content {
  if (!map.labels?.[index]) return map;
  const rest: Content = { ...map, labels: map.labels.toSpliced(index, 1) };
  if (map.labels.length === 1) delete rest.labels;
  return rest;
}
