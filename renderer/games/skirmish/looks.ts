// The colours, names and emblems that the table, the cards, the editor and the prints share.
import type { MapContent, Suit } from '../../../engine/generated/skirmish';
import type { TableName } from '../../../engine/skirmish/content/tables';
import type { Terrain } from '../../../engine/skirmish/map/terrain';
import { SEATS } from '../../../engine/skirmish/table';
import { LIVERIES, type LiveryLook } from '../../board/art/liveries';

export * from '../../../engine/skirmish/text/emblems';
export { TERRAIN_NAMES } from '../../../engine/skirmish/text/names';
export { LIVERIES, type Livery } from '../../board/art/liveries';

/** By side, in the order of SEATS. */
export const SIDE_LOOKS: readonly LiveryLook[] = SEATS.map((seat) => LIVERIES[seat]);

/** For a flat plan, such as a thumbnail or the tiles of a Tiled set. */
export const TERRAIN_COLOURS: Record<Terrain, string> = {
  floor: '#b9a684',
  wall: '#2a2428',
  'closed-door': '#b8702f',
  'open-door': '#e0b273',
  'broken-door': '#8a6a48',
  obstacle: '#857c70',
  cover: '#6f8a3f',
  impassable: '#efe6d2',
  hazard: '#c8402a',
  spring: '#3fa9f0',
  rubble: '#6f665e',
  node: '#c58bff',
};

export type Theme = NonNullable<MapContent['theme']>;

export const THEME_NAMES: Record<Theme, string> = {
  keep: 'Keep',
  crypt: 'Crypt',
  mine: 'Mine',
  sewer: 'Sewer',
  meadow: 'Meadow',
  snow: 'Snow',
};

export const SUIT_COLOURS: Record<Suit, string> = {
  swords: '#4c5f78',
  cups: '#8a3556',
  rods: '#55408f',
  coins: '#8f6a16',
};

/** `emblem` stands for the table, and for any row without one of its own. */
export const TABLE_LOOKS: Record<TableName, { name: string; emblem: string; colour: string }> = {
  races: { name: 'Races', emblem: 'person', colour: '#4d6b3a' },
  tarot: { name: 'Tarot cards', emblem: 'card-random', colour: '#55408f' },
  weapons: { name: 'Weapons', emblem: 'crossed-swords', colour: '#7d3a2c' },
  enchantments: { name: 'Enchantments', emblem: 'sparkles', colour: '#6c3a86' },
  accessories: { name: 'Accessories', emblem: 'swap-bag', colour: '#7a5a2c' },
  armours: { name: 'Armours', emblem: 'breastplate', colour: '#4f5b66' },
  enhancements: { name: 'Enhancements', emblem: 'armor-upgrade', colour: '#2c6b6b' },
  skills: { name: 'Skills', emblem: 'skills', colour: '#3a5a8a' },
  traits: { name: 'Traits', emblem: 'dna1', colour: '#5f6a3a' },
};

/** The gold of whatever scores. */
export const OBJECTIVE_COLOUR = '#ffd45e';
