// The rulebook shows the same emblems as the table and the cards.
import type {
  Character,
  Counter,
  Damage,
  MinorObjective,
  Objective,
  Stat,
  Value,
} from '../../generated/skirmish';
import { rowOf, type Tables } from '../content/tables';
import type { Terrain } from '../map/terrain';

export const STAT_EMBLEMS: Record<Stat, string> = {
  def: 'shield',
  armor: 'shoulder-armor',
  tuf: 'hearts',
  end: 'lungs',
  mana: 'water-drop',
  comm: 'flying-flag',
  move: 'boot-prints',
  att: 'crosshair',
  str: 'biceps',
  sPow: 'magic-palm',
};

export const VALUE_EMBLEMS: Record<Value, string> = {
  chivalry: 'mounted-knight',
  diplomacy: 'peace-dove',
  mysticism: 'third-eye',
  liberty: 'breaking-chain',
  brutality: 'spiked-mace',
  conquest: 'imperial-crown',
  sorcery: 'pentacle',
  savagery: 'paw-print',
};

export const DAMAGE_EMBLEMS: Record<Damage, string> = {
  mundane: 'sword-wound',
  magic: 'sparkles',
  light: 'sun',
  dark: 'moon',
  fire: 'flame',
  cold: 'snowflake-1',
  electric: 'power-lightning',
  acid: 'acid',
};

export const COUNTER_EMBLEMS: Record<Counter, string> = {
  stun: 'knocked-out-stars',
  hex: 'cursed-star',
  poison: 'poison-bottle',
  flee: 'run',
  luck: 'clover',
  fork: 'split-arrows',
};

export const OBJECTIVE_EMBLEMS: Record<Objective | MinorObjective, string> = {
  stronghold: 'castle',
  breakthrough: 'exit-door',
  'treasure-hunt': 'open-treasure-chest',
  mining: 'mining',
  control: 'flag-objective',
};

export const TERRAIN_EMBLEMS: Record<Terrain, string> = {
  floor: 'stone-path',
  wall: 'stone-wall',
  'closed-door': 'wooden-door',
  'open-door': 'doorway',
  'broken-door': 'broken-wall',
  obstacle: 'stone-pile',
  cover: 'barrel',
  impassable: 'ionic-column',
  hazard: 'spiked-fence',
  spring: 'water-fountain',
  rubble: 'falling-rocks',
  node: 'crystal-growth',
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
