import { cellNamed, NO_CELL } from '../../../core/grid';
import type { Motion } from '../../../editing/grid/motions';
import { type Margins, resizing, withArtMoved } from '../../../editing/grid/resizing';
import { spotOf } from '../../../editing/grid/spots';
import type { MapContent } from '../../../generated/expedition';
import { NOTHING } from '../../map/board';
import { copied, dropped, moved, overhang } from './clips';
import { draftGrid, featuresOf, filledCells, withFeatures } from './draft';

export interface Resized {
  map: MapContent;
  /** Where each cell went. */
  motion: Motion;
  /** How many filled cells and labels were cut off. */
  lost: number;
}

/** Walls, links, tokens, labels and the picture stay with their cells. The margins must leave at least one cell. */
export function resized(map: MapContent, margins: Margins): Resized {
  const before = draftGrid(map);
  const { walls, labels } = featuresOf(map);
  const named = [...walls.flat(), ...labels.map(({ at }) => at)].map((name) => cellNamed(before, name));
  const cells = [...new Set([...filledCells(map, before).keys(), ...named])].filter(
    (cell) => cell !== NO_CELL,
  );
  const { grid, motion, offset } = resizing(
    before,
    margins,
    cells.map((cell) => spotOf(before, cell)),
  );
  const clip = moved(copied(map, cells), motion);
  const blank = withFeatures(
    { ...map, rows: Array<string>(grid.height).fill(NOTHING.repeat(grid.width)) },
    { walls: [], links: [], tokens: [], labels: [] },
  );
  return { map: withArtMoved(dropped(blank, clip), offset), motion, lost: overhang(clip, grid) };
}
