import { mix } from '../../../board/art/brush';
import type { Chance } from '../../../board/art/noise';
import type { Mood } from './moods';

/** Dusk has no sky here, since each country has its own. */
const SKIES: (Mood['sky'] | null)[] = [
  null,
  ['#070b22', '#16265a', '#3c5a9c', '#a9c4ee'],
  ['#2a2050', '#7a4a86', '#e58a8f', '#ffd9b0'],
  ['#1e0f1c', '#6b2431', '#d2602f', '#ffc061'],
  ['#1b1636', '#3f3378', '#8a6cb8', '#f0cde6'],
];
const GLOWS = ['#6fe8ff', '#ffc46b', '#c58bff', '#8dffb0', '#ff9ac2'];

export function atSomeHour(mood: Mood, chance: Chance): Mood {
  const pick = <Item>(items: Item[]): Item => items[Math.floor(chance() * items.length)];
  const [sky, glow] = [pick(SKIES), pick(GLOWS)];
  return sky ? { ...mood, sky, glow, distance: mix(mood.distance, sky[1], 0.55) } : mood;
}
