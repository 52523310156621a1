// The rulebook shows the same emblems as the table and the cards.
import type { Character, Counter, MinorObjective, Objective, Suit } from '../../generated/skirmish';
import { rowOf, type Tables } from '../content/tables';
import type { Terrain } from '../map/terrain';

export const COUNTER_EMBLEMS: Record<Counter, string> = {
  stun: 'knocked-out-stars',
  hex: 'cursed-star',
  poison: 'poison-bottle',
  flee: 'run',
  luck: 'clover',
  fork: 'split-arrows',
};

export const SUIT_EMBLEMS: Record<Suit, string> = {
  swords: 'broadsword',
  cups: 'jeweled-chalice',
  rods: 'wizard-staff',
  coins: 'two-coins',
};

export const OBJECTIVE_EMBLEMS: Record<Objective | MinorObjective, string> = {
  stronghold: 'castle',
  breakthrough: 'exit-door',
  'treasure-hunt': 'open-treasure-chest',
  mining: 'mining',
  control: 'flag-objective',
};

export const TERRAIN_EMBLEMS: Record<Terrain, string> = {
  ...{
    floor: 'stone-path',
    wall: 'stone-wall',
    'closed-door': 'wooden-door',
    'open-door': 'doorway',
    'broken-door': 'broken-wall',
  },
  ...{
    obstacle: 'stone-pile',
    cover: 'barrel',
    impassable: 'ionic-column',
    hazard: 'spiked-fence',
    spring: 'water-fountain',
    rubble: 'falling-rocks',
    node: 'crystal-growth',
  },
};

export const MARKER_EMBLEMS = {
  abyss: 'vortex',
  meteor: 'meteor-impact',
  hidden: 'locked-chest',
  junk: 'broken-pottery',
  treasure: 'open-treasure-chest',
  entry: 'entry-door',
  exit: 'exit-door',
} as const;

/** Its own, or else its race's. */
export function emblemOf(tables: Tables, { emblem, race }: Character): string {
  return emblem ?? rowOf(tables, 'races', race)?.emblem ?? 'person';
}
