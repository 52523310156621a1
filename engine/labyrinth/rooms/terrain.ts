/** What a square of a room can be drawn as, with its sign in a plan. */
export const SQUARE_SIGNS = {
  floor: '.',
  gear: 'G',
  pit: 'O',
  rift: 'R',
  lava: 'L',
  water: 'W',
  waterfall: 'V',
  rocks: 'K',
  'water-bridge': 'w',
  'lava-bridge': 'l',
  'large-bridge': 'B',
  obstacle: 'X',
  pedestal: 'P',
  fountain: 'F',
  library: 'Y',
  pentacle: '*',
} as const;

export type PrintedTerrain = keyof typeof SQUARE_SIGNS;

/** What a cell of the board can be in play. `void` is outside the labyrinth, and `hidden` is in a face-down room. */
export type Terrain = PrintedTerrain | 'rubble' | 'line' | 'hole' | 'hidden' | 'void';

/** `gate` is a closed portcullis, and `slit` an arrow slit. */
export type Edge = 'open' | 'wall' | 'gate' | 'slit';

/**
 * `ground` bears everyone, and a `bridge` only the light. An `obstacle` takes a jump, a rope, flight or a trait.
 * A `solid` cannot be jumped or seen through.
 */
export type Footing = 'ground' | 'bridge' | 'obstacle' | 'solid' | 'none';

export const FOOTINGS: Readonly<Record<Terrain, Footing>> = {
  floor: 'ground',
  gear: 'ground',
  'large-bridge': 'ground',
  pentacle: 'ground',
  line: 'ground',
  hole: 'ground',
  'water-bridge': 'bridge',
  'lava-bridge': 'bridge',
  pit: 'obstacle',
  rift: 'obstacle',
  lava: 'obstacle',
  water: 'obstacle',
  waterfall: 'obstacle',
  rocks: 'obstacle',
  obstacle: 'solid',
  pedestal: 'solid',
  fountain: 'solid',
  library: 'solid',
  rubble: 'solid',
  hidden: 'none',
  void: 'none',
};

/** The greatest printed strength that a small bridge bears. */
export const BRIDGE_LOAD = 3;

/** What is left when a small bridge breaks. Any other terrain stays as it is. */
export function below(terrain: Terrain): Terrain {
  if (terrain === 'water-bridge') return 'water';
  return terrain === 'lava-bridge' ? 'lava' : terrain;
}

/** Our ruling: a Rope is no help on a waterfall, which only the Water Elemental enters and stays on. */
export function takesRope(terrain: Terrain): boolean {
  return terrain !== 'rocks' && terrain !== 'waterfall';
}

export const TERRAIN_NAMES: Readonly<Record<Terrain, string>> = {
  floor: 'floor',
  gear: 'gear',
  pit: 'pit',
  rift: 'rift',
  lava: 'lava',
  water: 'water',
  waterfall: 'waterfall',
  rocks: 'falling rocks',
  'water-bridge': 'small bridge over water',
  'lava-bridge': 'small bridge over lava',
  'large-bridge': 'large bridge',
  obstacle: '3D obstacle',
  pedestal: 'pedestal',
  fountain: 'fountain',
  library: 'library',
  pentacle: 'pentacle',
  rubble: 'rubble',
  line: 'starting line',
  hole: 'hole',
  hidden: 'face-down room',
  void: 'nothing',
};
