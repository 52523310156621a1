// The supplement's advice on how large a dungeon should be, and how much terrain it should hold.
import type { Board } from './board';

export interface Guideline {
  /** The least point limit that it is for. */
  readonly points: number;
  /** Of floor. */
  readonly squares: number;
  /** The squares of terrain, doors included. */
  readonly terrain: { readonly least: number; readonly most: number };
}

export const GUIDELINES: readonly Guideline[] = [
  { points: 0, squares: 48, terrain: { least: 9, most: 12 } },
  { points: 250, squares: 120, terrain: { least: 23, most: 30 } },
  { points: 500, squares: 180, terrain: { least: 34, most: 45 } },
  { points: 750, squares: 288, terrain: { least: 54, most: 72 } },
];

export const guidelineFor = (pointLimit: number): Guideline =>
  GUIDELINES.findLast(({ points }) => points <= pointLimit) ?? GUIDELINES[0];

/** The cells that count as terrain: doors, features and raised floor. */
export function terrainCells({ floor, doors, terrain, levels }: Board): number[] {
  return [...doors, ...floor.filter((cell) => terrain[cell] !== 'floor' || levels[cell] > 0)];
}

/** A quarter of a dungeon's squares. */
export const mostTerrain = ({ floor, doors }: Board): number => Math.ceil((floor.length + doors.length) / 4);
