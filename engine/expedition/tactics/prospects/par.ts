// How many rounds a champion needs from each place, with nobody in the way.
import { FACES } from '../../actions';
import { OUTPOST } from '../../state';
import type { Table } from '../../table';
import type { Road } from '../lore';

/** On a map with more places than this, working it out would keep a player waiting. */
const MOST_PLACES = 500;
const SWEEPS = 12;
const TILES_A_PAIR = 7;

/**
 * Like a road, but in pairs of dice that are spent as well as they can be. So it knows what a jump is worth, and how
 * long the exact die for the target takes. Found by value iteration, from the target outwards.
 */
export function parOn(table: Table, road: Road): Road {
  const par = road.map((left) => left / TILES_A_PAIR);
  const places = [...road.keys()]
    .filter((place) => place === 0 || table.board.neighbours[place + OUTPOST].length > 0)
    .filter((place) => road[place] > 0)
    .sort((a, b) => road[a] - road[b]);
  if (places.length > MOST_PLACES) return par;

  const landings: number[][][] = [];
  for (const place of places)
    landings[place] = FACES.map((die) => table.landings(place + OUTPOST, die).map(({ to }) => to - OUTPOST));
  /** A die with no landing is lost, and the champion stays. */
  const best = (place: number, face: number, costOf: (landing: number) => number): number => {
    const ends = landings[place]?.[face] ?? [];
    return ends.length === 0
      ? costOf(place)
      : ends.reduce((least, end) => Math.min(least, costOf(end)), Infinity);
  };

  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const place of places) {
      const inOrder = (first: number, second: number): number =>
        best(place, first, (between) => best(between, second, (end) => par[end]));
      let sum = 0;
      for (const a of FACES.keys())
        for (let b = a; b < FACES.length; b++)
          sum += a === b ? inOrder(a, a) : 2 * Math.min(inOrder(a, b), inOrder(b, a));
      par[place] = 1 + sum / FACES.length ** 2;
    }
  }
  return par;
}
