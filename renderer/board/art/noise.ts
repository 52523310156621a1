// Chance that depends only on place, so that a picture can be painted in parts and in any order.
import { lerp } from '../geometry';
import type { Bounds, Point } from '../scene';

/** Gives the next number from 0 up to, but without, 1. */
export type Chance = () => number;

export function hashAt(seed: number, x: number, y: number): number {
  let bits = seed ^ Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

export function seedOf(text: string): number {
  return [...text].reduce((seed, letter) => Math.imul(seed ^ letter.charCodeAt(0), 0x01000193), 0x811c9dc5);
}

export function chanceAt(seed: number, x = 0, y = 0): Chance {
  const start = hashAt(seed, x, y) * 2 ** 32;
  let drawn = 0;
  return () => hashAt(start, ++drawn, 1);
}

/** From -amount to amount. */
export function jitter(chance: Chance, amount: number): number {
  return (chance() * 2 - 1) * amount;
}

function eased(share: number): number {
  return share * share * (3 - 2 * share);
}

/** Rolls smoothly between 0 and 1, with hills about one unit wide. It repeats after `period` units. */
export function noise(seed: number, x: number, y: number, period = 2 ** 20): number {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const [right, bottom] = [(left + 1) % period, (top + 1) % period];
  const across = eased(x - left);
  const upper = lerp(hashAt(seed, left, top), hashAt(seed, right, top), across);
  const lower = lerp(hashAt(seed, left, bottom), hashAt(seed, right, bottom), across);
  return lerp(upper, lower, eased(y - top));
}

/** Noise with finer detail on top, turned so that its lattice does not show. */
export function roughNoise(seed: number, x: number, y: number): number {
  return (
    0.64 * noise(seed, 0.8 * x + 0.6 * y, 0.8 * y - 0.6 * x) +
    0.26 * noise(seed + 1, x * 2.3, y * 2.3) +
    0.1 * noise(seed + 2, x * 6.1, y * 6.1)
  );
}

/** Visits points spread evenly but irregularly over at least an area, each with a chance of its own. */
export function scatter(
  seed: number,
  area: Bounds,
  spacing: number,
  visit: (point: Point, chance: Chance) => void,
): void {
  const pitch = spacing * 0.8;
  for (let row = Math.floor(area.y / pitch); (row - 1) * pitch < area.y + area.height; row++) {
    for (
      let column = Math.floor(area.x / spacing) - 1;
      (column - 1) * spacing < area.x + area.width;
      column++
    ) {
      const chance = chanceAt(seed, column, row);
      const x = (column + (row & 1) / 2 + jitter(chance, 0.3)) * spacing;
      visit({ x, y: (row + jitter(chance, 0.3)) * pitch }, chance);
    }
  }
}
