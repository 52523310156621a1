// The palette: all that a square can hold.
import { capitalised } from '../../../../../engine/core/words';
import type { Ink } from '../../../../../engine/labyrinth/editing/rooms/painting';
import { TERRAIN_NAMES } from '../../../../../engine/labyrinth/rooms/terrain';
import { MIST_TEXT, TERRAIN_TEXTS } from '../../../../../engine/labyrinth/text/terrain-text';
import type { Swatch as Sample } from '../../art/room-painter';

export interface Swatch {
  ink: Ink;
  label: string;
  about: string;
  sample: Sample;
}

const NOTES: Partial<Record<Ink, string>> = {
  gear: ' A room has one, so placing it moves it.',
  mist: ' It lies over a terrain. The right button blows it away.',
};

function swatchFor(ink: Ink): Swatch {
  const [name, text] = ink === 'mist' ? [ink, MIST_TEXT] : [TERRAIN_NAMES[ink], TERRAIN_TEXTS[ink]];
  const sample: Sample = ink === 'mist' ? { terrain: 'floor', mist: true } : { terrain: ink };
  return { ink, label: capitalised(name), about: text + (NOTES[ink] ?? ''), sample };
}

const GROUPS: Record<string, Ink[]> = {
  Ground: ['floor', 'gear', 'pentacle', 'large-bridge', 'water-bridge', 'lava-bridge'],
  Obstacles: ['pit', 'rift', 'lava', 'water', 'waterfall', 'rocks'],
  'Blocking sight': ['obstacle', 'pedestal', 'fountain', 'library', 'mist'],
};

export const SWATCH_GROUPS = Object.entries(GROUPS).map(([title, inks]) => ({
  title,
  swatches: inks.map(swatchFor),
}));

export function swatchOf(ink: Ink): Swatch {
  return SWATCH_GROUPS.flatMap(({ swatches }) => swatches).find((swatch) => swatch.ink === ink)!;
}
