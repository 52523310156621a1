import { clamp } from '../../../core/numbers';
import type { Deployment } from '../../content/rules';
import { guidelineFor } from '../guidelines';

export const SQUARES = { least: 48, most: 480 };

/** All that decides a generated dungeon. */
export interface Recipe {
  seed: number;
  /** About so many squares of floor. */
  squares: number;
  /** Within `roomsFor(squares)`. */
  rooms: number;
  /** From 0, for doors alone, to 1, for the quarter of its squares that the supplement allows. */
  terrain: number;
  /** Center puts a large room in the middle, Long ways stretches the map, and Entry Point shuts every room. */
  deployment: Deployment;
}

const LEAST_ROOMS = 3;
const MOST_ROOMS = 15;
/** With less for each room, doors alone would be a quarter of the dungeon. */
const SQUARES_A_ROOM = 15;

export function roomsFor(squares: number): { least: number; most: number } {
  const most = clamp(Math.floor(squares / SQUARES_A_ROOM), LEAST_ROOMS, MOST_ROOMS);
  return { least: LEAST_ROOMS, most };
}

export function usualRecipe(pointLimit: number, deployment: Deployment): Omit<Recipe, 'seed'> {
  const { squares } = guidelineFor(pointLimit);
  return { squares, rooms: Math.round(Math.sqrt(squares) / 2), terrain: 0.8, deployment };
}

const within = ({ least, most }: { least: number; most: number }, value: number): number =>
  clamp(value || 0, least, most);

/** With each number brought into its range. */
export function settleRecipe(recipe: Recipe): Recipe {
  const squares = within(SQUARES, Math.round(recipe.squares));
  const rooms = within(roomsFor(squares), Math.round(recipe.rooms));
  return { ...recipe, squares, rooms, terrain: within({ least: 0, most: 1 }, recipe.terrain) };
}
