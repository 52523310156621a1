// Edits of walls, links and labels.
import { cellName, type GridKind } from '../../../core/grid';
import type { MapContent } from '../../../generated/expedition';
import { MOST_LINKS_A_TILE } from '../../checks/maps';
import { isTile } from '../../map/board';
import { canStand, draftGrid, featuresOf, type Pair, pairKey, symbolAt, withFeatures } from './draft';

type Cells = readonly [number, number];

function namesOf(map: MapContent, pairs: readonly Cells[]): Pair[] {
  const grid = draftGrid(map);
  return pairs.map(([a, b]) => [cellName(grid, a), cellName(grid, b)]);
}

/** `pairs`, and those of `more` that are not among them yet. */
export function joined(pairs: readonly Pair[], more: readonly Pair[]): Pair[] {
  const seen = new Set(pairs.map(pairKey));
  return [...pairs, ...more.filter((pair) => !seen.has(pairKey(pair)) && seen.add(pairKey(pair)))];
}

function without(pairs: readonly Pair[], unwanted: readonly Pair[]): Pair[] {
  const keys = new Set(unwanted.map(pairKey));
  return pairs.filter((pair) => !keys.has(pairKey(pair)));
}

function isAmong(pairs: readonly Pair[], [pair]: readonly Pair[]): boolean {
  return pairs.some((each) => pairKey(each) === pairKey(pair));
}

export function hasWall(map: MapContent, edge: Cells): boolean {
  return isAmong(featuresOf(map).walls, namesOf(map, [edge]));
}

export function withWalls(map: MapContent, edges: readonly Cells[], stand: boolean): MapContent {
  return withFeatures(map, { walls: (stand ? joined : without)(featuresOf(map).walls, namesOf(map, edges)) });
}

/** Why no further link can end on a cell, or null if one can. */
export function whyNoLinkAt(map: MapContent, cell: number): string | null {
  const grid = draftGrid(map);
  const name = cellName(grid, cell);
  if (!isTile(symbolAt(map, grid, cell))) return `A link joins two tiles, and ${name} is not a tile.`;
  const isFull = featuresOf(map).links.filter((link) => link.includes(name)).length >= MOST_LINKS_A_TILE;
  return isFull ? `${name} has ${MOST_LINKS_A_TILE} links, which is the limit.` : null;
}

export function withLink(map: MapContent, ends: Cells): MapContent {
  if (ends[0] === ends[1] || ends.some((end) => whyNoLinkAt(map, end))) return map;
  return withFeatures(map, { links: joined(featuresOf(map).links, namesOf(map, [ends])) });
}

export function withoutLinksAt(map: MapContent, cell: number): MapContent {
  const name = cellName(draftGrid(map), cell);
  return withFeatures(map, { links: featuresOf(map).links.filter((link) => !link.includes(name)) });
}

export function withoutLink(map: MapContent, index: number): MapContent {
  return withFeatures(map, { links: featuresOf(map).links.toSpliced(index, 1) });
}

/** Every cell keeps its name. A wall goes if its two cells no longer touch. */
export function withGridKind(map: MapContent, kind: GridKind): MapContent {
  if (map.grid === kind) return map;
  const grid = { ...draftGrid(map), kind };
  const walls = featuresOf(map).walls.filter((wall) => canStand(grid, wall));
  return withFeatures({ ...map, grid: kind }, { walls });
}
