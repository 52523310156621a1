// A hall by torchlight, on which games paint their covers.
import type { Context } from '../brush';
import type { Chance } from '../noise';

/** The picture is drawn this high, with the foot of its doorway at (0, 0), and then scaled. */
export const HEIGHT = 400;
export const FLOOR = 262;
/** Half the doorway's width, and how far above the floor its arch springs. */
export const DOOR = { reach: 46, spring: 78 };
export const FLAME = '#ffab40';

export interface Mood {
  /** What shines through the doorway. */
  glow: string;
  stone: string;
  shadow: string;
}

export const MOODS: Mood[] = [
  { glow: '#6fe8ff', stone: '#4a5468', shadow: '#0a0c16' },
  { glow: '#ff8a3c', stone: '#65493f', shadow: '#150a0a' },
  { glow: '#c58bff', stone: '#51456a', shadow: '#0f0a1a' },
  { glow: '#8dffb0', stone: '#44584f', shadow: '#07110f' },
  { glow: '#ffe08a', stone: '#5f5342', shadow: '#130e08' },
];

export interface Hall {
  context: Context;
  /** How far the picture reaches to either side of the doorway. */
  reach: number;
  mood: Mood;
  chance: Chance;
}

/** A round arch that stands on the line y = 0. */
export function arch(reach: number, spring: number): Path2D {
  return new Path2D(`M${-reach} 0V${-spring}a${reach} ${reach} 0 0 1 ${2 * reach} 0V0z`);
}
