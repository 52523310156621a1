import type { GridKind } from '../../../core/grid';
import { LIMITS } from '../../../core/limits';

export const SIDES = { least: 8, most: LIMITS.mapSide };

/** All that decides a generated map. The last four run from 0 to 1. */
export interface Recipe {
  seed: number;
  grid: GridKind;
  width: number;
  height: number;
  /** How far the road strays from the straight way. */
  winding: number;
  /** How often it forks and meets itself again. Even at 0 it does so once. */
  loops: number;
  perils: number;
  tokens: number;
}

export const USUAL_RECIPE: Omit<Recipe, 'seed'> = {
  grid: 'square',
  width: 15,
  height: 11,
  winding: 0.6,
  loops: 0.6,
  perils: 0.5,
  tokens: 0.6,
};
