// What the editor can show over a dungeon.
import { count } from '../../../../../engine/core/words';
import type { SettledRules } from '../../../../../engine/skirmish/content/rules';
import { spacesText } from '../../../../../engine/skirmish/editing/map/survey';
import { type Board, cellsNamed } from '../../../../../engine/skirmish/map/board';
import type { Cover } from '../../../../../engine/skirmish/map/cover';
import { cellsWithin } from '../../../../../engine/skirmish/map/geometry';
import { Ground } from '../../../../../engine/skirmish/map/ground';
import { isSolid } from '../../../../../engine/skirmish/map/terrain';
import { ENDS, endsOf } from '../../../../../engine/skirmish/map/zones';
import { faded } from '../../../../board/art/brush';
import { ACCENT, type Pen } from '../../../../editor/canvas/pen';
import { ZONE_COLOUR, ZONE_SIGNS } from './inks';

export const OVERLAYS = [
  { value: 'rooms', label: 'Rooms' },
  { value: 'zones', label: 'Zones' },
  { value: 'sight', label: 'Sight' },
  { value: 'none', label: 'Plain' },
] as const;

export type OverlayKind = (typeof OVERLAYS)[number]['value'];

export interface Overlay {
  summary: string;
  draw(pen: Pen): void;
}

const ROOM_COLOURS = ['#4aa3ff', '#ff8a4a', '#63d471', '#d978ff', '#ffd84a', '#4adfd0', '#ff6f9c'];
const HALLWAY_COLOUR = '#f4f0e6';
/** Further than this, sight is not worked out. */
const FARTHEST_SEEN = 24;
const COVER_LOOKS: Record<Exclude<Cover, 'absolute'>, { colour: string; sign?: string }> = {
  none: { colour: '#63d471' },
  partial: { colour: '#ffd84a', sign: '½' },
  total: { colour: '#ff6a4a', sign: '×' },
};

/** Each room has its number, and each hallway a dot on every square. */
export function roomOverlay(board: Board): Overlay {
  const rooms = board.rooms.map((cells) => new Set(cells));
  const hallways = board.hallways.flat();
  const labelled = cellsNamed(
    board.grid,
    board.content.labels?.map(({ at }) => at),
  );
  const taken = new Set([
    ...board.treasures,
    ...board.nodes,
    ...board.strongholds,
    ...labelled.flatMap((cell) => [cell - 1, cell, cell + 1]),
  ]);
  const isBare = (cell: number): boolean => board.terrain[cell] === 'floor' && !taken.has(cell);
  const numbers = new Map(board.rooms.map((cells, nth) => [cells.find(isBare) ?? cells[0], String(nth + 1)]));
  return {
    summary: spacesText(board),
    draw(pen) {
      rooms.forEach((cells, nth) => {
        const colour = ROOM_COLOURS[nth % ROOM_COLOURS.length];
        pen.fill(cells, faded(colour, pen.showsDetail ? 0.14 : 0.3));
        if (pen.showsDetail) pen.outline(cells, colour, 1.5);
      });
      pen.fill(hallways, faded(HALLWAY_COLOUR, 0.75), 0.14);
      pen.write((cell) => numbers.get(cell));
    },
  };
}

export function zoneOverlay(board: Board, { zoneDepth }: SettledRules): Overlay {
  const ends = endsOf(board, zoneDepth).map((cells) => new Set(cells));
  const origin = board.content.zones ? 'as painted' : 'the outermost rows';
  return {
    summary: `Breakthrough’s zones, ${origin}: ${ends[0].size} and ${count(ends[1].size, 'square')}`,
    draw(pen) {
      for (const cells of ends) {
        pen.fill(cells, faded(ZONE_COLOUR, 0.4));
        pen.outline(cells, '#7fe3dc');
      }
      pen.write((cell) => ENDS.flatMap((end, nth) => (ends[nth].has(cell) ? ZONE_SIGNS[end] : []))[0]);
    },
  };
}

/** With the doors as they stand at the start. */
export function sightOverlay(board: Board, rules: SettledRules, from: number | undefined): Overlay {
  const { grid, terrain, levels, names } = board;
  if (from === undefined || isSolid(terrain[from] ?? 'wall'))
    return { summary: 'Point at a square, to see what is in sight from it', draw: () => {} };
  const ground = new Ground(board, rules, []);
  const covers = new Map(
    cellsWithin(grid, from, FARTHEST_SEEN).flatMap((cell) => {
      if (cell === from || isSolid(terrain[cell])) return [];
      const cover = ground.cover(from, cell, Math.max(levels[from], levels[cell]));
      return cover === 'absolute' ? [] : [[cell, COVER_LOOKS[cover]] as const];
    }),
  );
  return {
    summary: `${count(covers.size, 'square')} in sight from ${names[from]}. ½ is partial cover, and × total`,
    draw(pen) {
      for (const [{ colour }, cells] of Map.groupBy(covers.keys(), (cell) => covers.get(cell)!))
        pen.fill(cells, faded(colour, 0.38));
      pen.outline(new Set([from]), ACCENT, 3);
      pen.write((cell) => covers.get(cell)?.sign);
    },
  };
}
