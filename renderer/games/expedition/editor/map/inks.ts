// The palette: all that a cell can hold, in an author's words.
import { capitalised } from '../../../../../engine/core/words';
import type { Ink } from '../../../../../engine/expedition/editing/map/painting';
import {
  ENTRY,
  NOTHING,
  PLAIN,
  SPAWN_SYMBOLS,
  TARGET,
  TIERS,
} from '../../../../../engine/expedition/map/board';
import type { TokenKind } from '../../../../../engine/generated/expedition';

export interface Swatch extends Ink {
  label: string;
  about: string;
}

const TOKEN_NOTES: Record<TokenKind, string> = {
  dungeon: 'A dungeon that lies here from the start.',
  ruin: 'A ruin that lies here from the start.',
  settlement: 'A settlement that lies here from the start.',
  portal: 'A portal that is open from the start.',
  hazard: 'A hazard that lies here from the start.',
};

export const SWATCH_GROUPS: { title: string; swatches: Swatch[] }[] = [
  {
    title: 'Tiles',
    swatches: [
      { symbol: PLAIN, label: 'Tile', about: 'A stone of the road. Tiles that touch are joined.' },
      { symbol: ENTRY, label: 'Entry', about: 'Champions come onto the map here. A map needs one or more.' },
      { symbol: TARGET, label: 'Target', about: 'Where the party must get to. A map needs one or more.' },
      ...TIERS.map((tier) => ({
        symbol: SPAWN_SYMBOLS[tier],
        label: `${capitalised(tier)} spawn tile`,
        about: `${capitalised(tier)} enemies appear here. A map has exactly one, so placing it moves it.`,
      })),
    ],
  },
  {
    title: 'Perilous terrain',
    swatches: [1, 2, 3, 4, 5, 6].map((rating) => ({
      symbol: String(rating),
      label: `Perilous terrain ${rating}`,
      about: `Nobody stands here. A die of ${rating} jumps straight over it, from tile to tile.`,
    })),
  },
  {
    title: 'Starting tokens',
    swatches: (Object.keys(TOKEN_NOTES) as TokenKind[]).map((token) => ({
      symbol: PLAIN,
      token,
      label: capitalised(token),
      about: `${TOKEN_NOTES[token]} It counts against the supply.`,
    })),
  },
];

export const SWATCHES = SWATCH_GROUPS.flatMap(({ swatches }) => swatches);

export function swatchOf({ symbol, token }: Ink): Swatch | undefined {
  return SWATCHES.find((swatch) => swatch.symbol === symbol && swatch.token === token);
}

export function nameOfInk(ink: Ink): string {
  return swatchOf(ink)?.label ?? (ink.symbol === NOTHING ? 'Empty' : 'Something out of place');
}
