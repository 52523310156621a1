import type { Context } from '../../../board/art/brush';
import type { Bounds } from '../../../board/scene';
import type { Plan } from './plan';

export const INK = '#3a2a1c';
export const RED_INK = '#8f2d1e';
export const PAPER = '#ead9ae';

export const FONTS = {
  title: (size: number): string => `700 ${size}px 'Alegreya SC', serif`,
  italic: (size: number): string => `italic 400 ${size}px Alegreya, serif`,
  bold: (size: number): string => `700 ${size}px Alegreya, serif`,
};

/** One part of a chart that is being painted. */
export interface Patch {
  context: Context;
  plan: Plan;
  area: Bounds;
  /** Pixels across one cell. Details too small to see are left out. */
  cellPixels: number;
}

/** The spacing of samples for an outline: as wide as still looks smooth. */
export function sampleStep({ cellPixels }: Patch): number {
  if (cellPixels < 14) return 50;
  return cellPixels < 30 ? 25 : 12.5;
}
