/** What a map can have on a square, by its sign in the rows. */
export const SIGNS = {
  floor: '.',
  wall: '#',
  'closed-door': '+',
  'open-door': '/',
  obstacle: 'o',
  cover: 'c',
  impassable: 'X',
  hazard: '!',
  spring: 'm',
} as const;

export type DrawnTerrain = keyof typeof SIGNS;

/** The last three come from play, or from an objective. */
export type Terrain = DrawnTerrain | 'broken-door' | 'rubble' | 'node';

export const DRAWN_TERRAINS = Object.keys(SIGNS) as DrawnTerrain[];
export const TERRAINS: readonly Terrain[] = [...DRAWN_TERRAINS, 'broken-door', 'rubble', 'node'];
export const TOP_LEVEL = 3;

export const terrainOfSign = (sign: string | undefined): DrawnTerrain | undefined =>
  DRAWN_TERRAINS.find((terrain) => SIGNS[terrain] === sign);

export const isSolid = (terrain: Terrain): boolean => terrain === 'wall' || terrain === 'closed-door';
export const isBarred = (terrain: Terrain): boolean =>
  isSolid(terrain) || terrain === 'impassable' || terrain === 'node';
export const isDoor = (terrain: Terrain): boolean => terrain === 'closed-door' || terrain === 'open-door';
export const isSlow = (terrain: Terrain): boolean =>
  terrain === 'obstacle' || terrain === 'cover' || terrain === 'rubble' || terrain === 'broken-door';

/** Floor, in the sense that sizes a board and tells rooms from hallways. */
export const isFloor = (terrain: Terrain): boolean => terrain !== 'wall' && !isDoor(terrain);
