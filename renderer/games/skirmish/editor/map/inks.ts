// The palette: all that a square can hold, in an author's words.
import { capitalised } from '../../../../../engine/core/words';
import type { Ink } from '../../../../../engine/skirmish/editing/map/painting';
import type { Mark } from '../../../../../engine/skirmish/editing/map/squares';
import { MARK_NAMES } from '../../../../../engine/skirmish/editing/map/survey';
import { DRAWN_TERRAINS, type DrawnTerrain } from '../../../../../engine/skirmish/map/terrain';
import type { Swatch as Look } from '../../art/swatches';
import { OBJECTIVE_COLOUR, TERRAIN_COLOURS, TERRAIN_NAMES } from '../../looks';

export interface Swatch {
  ink: Ink;
  label: string;
  about: string;
  look: Look;
  /** Written over its picture. */
  sign?: string;
  /** For a stroke that is not yet painted. */
  colour: string;
}

const TERRAIN_NOTES: Record<DrawnTerrain, string> = {
  floor: 'Floor that is at least 2 by 2 is a room. The rest is hallway.',
  wall: 'Nobody passes it or sees through it. Entry points and exits take the place of walls.',
  'closed-door': 'A wall until somebody opens it, or breaks it down. It keeps two rooms apart.',
  'open-door': 'A door that stands open at the start.',
  obstacle: 'It slows whoever enters it.',
  cover: 'It slows, and gives partial cover to whoever is behind it.',
  impassable: 'Nobody stands here. It gives total cover.',
  hazard: 'It hits whoever enters it.',
  spring: 'Whoever ends an activation here recovers Mana.',
};

const ZONE_NOTE = 'One end for Breakthrough. Paint both, or neither to use the outermost rows.';
export const ZONE_SIGNS = { first: 'A', second: 'B' };
export const ZONE_COLOUR = '#2c8f8a';

const MARKS: Record<Mark, Omit<Swatch, 'ink' | 'label'>> = {
  strongholds: {
    about: 'Marks a room of at least 3 by 4 that the defender may hold. One square is enough.',
    look: { stronghold: true },
    colour: OBJECTIVE_COLOUR,
  },
  treasures: {
    about: 'A face-down token lies here in Treasure Hunt. Five are usual.',
    look: { token: 'hidden' },
    colour: OBJECTIVE_COLOUR,
  },
  nodes: {
    about: 'It stands here in Miner’s Life for Me. Three are usual.',
    look: { terrain: 'node' },
    colour: TERRAIN_COLOURS.node,
  },
  first: { about: ZONE_NOTE, look: { zone: 'neutral' }, sign: ZONE_SIGNS.first, colour: ZONE_COLOUR },
  second: { about: ZONE_NOTE, look: { zone: 'neutral' }, sign: ZONE_SIGNS.second, colour: ZONE_COLOUR },
};

export const SWATCH_GROUPS: { title: string; swatches: Swatch[] }[] = [
  {
    title: 'Terrain and height',
    swatches: [
      ...DRAWN_TERRAINS.map((terrain) => ({
        ink: { terrain },
        label: capitalised(TERRAIN_NAMES[terrain]),
        about: TERRAIN_NOTES[terrain],
        look: { terrain },
        colour: TERRAIN_COLOURS[terrain],
      })),
      ...[1, 2, 3].map((level) => ({
        ink: { level },
        label: `Level ${level}`,
        about: 'Raises a square, whatever is on it. The right button lowers it to the ground.',
        look: { level },
        colour: '#efe0bd',
      })),
    ],
  },
  {
    title: 'Objectives and zones',
    swatches: (Object.keys(MARKS) as Mark[]).map((mark) => ({
      ink: { mark },
      label: MARK_NAMES[mark],
      ...MARKS[mark],
    })),
  },
];

export const SWATCHES = SWATCH_GROUPS.flatMap(({ swatches }) => swatches);

export const swatchOf = (ink: Ink): Swatch =>
  SWATCHES.find((each) => JSON.stringify(each.ink) === JSON.stringify(ink))!;
