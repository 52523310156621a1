// What a dungeon is built from, and what is laid on a map when it changes.
import { capitalised } from '../../../core/words';
import type { Effect } from '../../../generated/skirmish';
import type { Cutout } from '../../../print/components';
import { guidelineFor } from '../../map/guidelines';
import { type Terrain, TOP_LEVEL } from '../../map/terrain';
import { SEATS } from '../../table';
import { TERRAIN_NAMES } from '../../text/names';
import { face, type Tile } from '../faces';
import { forObjective, hasEffect } from '../needs';
import { mostOf, type Stock } from '../stock';

type Look = Omit<Tile, 'theme' | 'columns' | 'rows'> & Partial<Pick<Tile, 'columns' | 'rows'>>;

interface Kind {
  name: string;
  count: number;
  front: Look;
  /** What it becomes when it is turned over. */
  back?: Look;
}

/** Columns, rows and how many. None is larger than a page holds at two inches. */
const FLOORS = {
  room: [
    [3, 4, 4],
    [3, 2, 4],
    [2, 2, 6],
  ],
  hallway: [
    [3, 1, 6],
    [1, 1, 8],
  ],
};
const SQUARES_IN_A_SET = Object.values(FLOORS)
  .flat()
  .reduce((sum, [columns, rows, count]) => sum + columns * rows * count, 0);
/** With the doors and the levels, more than the quarter of those squares that terrain may cover. */
const FEATURES: [Terrain, number][] = [
  ['obstacle', 6],
  ['cover', 6],
  ['impassable', 6],
  ['hazard', 4],
  ['spring', 2],
];
const OF_A_LEVEL = [6, 3, 2];
const [LEAST_DOORS, USUAL_NODES, WRECKAGE] = [8, 3, 4];

/** Enough to lay a dungeon of the size that the supplement advises. */
function setsFor(stock: Stock): number {
  return mostOf(stock, ({ rules }) => Math.ceil(guidelineFor(rules.pointLimit).squares / SQUARES_IN_A_SET));
}

function cut({ maps, square }: Stock, part: string, group: string, kinds: Kind[]): Cutout[] {
  const { theme } = maps.find(({ open }) => !open) ?? {};
  const sideOf = ({ columns = 1, rows = 1, ...look }: Look): Cutout['front'] =>
    face('tile', { ...look, columns, rows, theme }, { width: columns * square, height: rows * square });
  return kinds
    .filter(({ count }) => count > 0)
    .map(({ name, count, front, back }) => ({
      id: `${part}/${name.toLowerCase().replaceAll(' ', '-')}`,
      name,
      part,
      shape: 'tile',
      group,
      count,
      front: sideOf(front),
      ...(back && { back: sideOf(back) }),
    }));
}

/** They have no walls, since rooms that touch are one and a missing square is a wall. */
export function floors(stock: Stock): Cutout[] {
  return Object.entries(FLOORS).flatMap(([noun, sizes]) => {
    const kinds = sizes.map(([columns, rows, count]): Kind => ({
      name: `${capitalised(noun)} ${columns} by ${rows}`,
      count: count * setsFor(stock),
      front: { terrain: 'floor', columns, rows, isHallway: noun === 'hallway' },
    }));
    return cut(stock, 'rooms', `${capitalised(noun)}s`, kinds);
  });
}

function door(name: string, count: number, more: Partial<Look> = {}): Kind {
  const [front, back] = (['closed', 'open'] as const).map((state): Look => ({
    terrain: `${state}-door`,
    caption: capitalised(more.mark ? `${more.mark}, ${state}` : state),
    ...more,
  }));
  return { name, count, front, back };
}

/** Each half of a double door opens by itself, so it is two of these. */
export function doors(stock: Stock): Cutout[] {
  const entries = forObjective(stock, 'treasure-hunt', ({ rules }) => rules.entryPoints);
  const exits = forObjective(stock, 'breakthrough', ({ rules }) => rules.exits);
  const onMaps = mostOf(stock, ({ board }) => board.doors.length);
  return cut(stock, 'doors', 'Doors', [
    door('Door', Math.max(onMaps, LEAST_DOORS * setsFor(stock))),
    ...SEATS.map((seat) => door(`${capitalised(seat)} entry point`, entries, { mark: 'entry', seat })),
    door('Exit', exits, { mark: 'exit' }),
    { name: 'Destroyed door', count: WRECKAGE, front: { terrain: 'broken-door', caption: 'Destroyed' } },
  ]);
}

function feature(terrain: Terrain, count: number): Kind {
  const name = capitalised(TERRAIN_NAMES[terrain]);
  return { name, count, front: { terrain, caption: name } };
}

export function terrain(stock: Stock): Cutout[] {
  const sets = setsFor(stock);
  const ifAny = (type: Effect['type'], count: number): number =>
    hasEffect(stock, (effect) => effect.type === type) ? count : 0;
  const nodes = forObjective(stock, 'mining', ({ board }) => Math.max(board.nodes.length, USUAL_NODES));
  return cut(stock, 'terrain', 'Terrain', [
    ...FEATURES.map(([each, count]) => feature(each, count * sets)),
    ...Array.from({ length: TOP_LEVEL }, (_, index): Kind => {
      const [level, name] = [index + 1, `Level ${index + 1}`];
      return { name, count: OF_A_LEVEL[index] * sets, front: { terrain: 'floor', level, caption: name } };
    }),
    feature('node', nodes),
    { ...feature('rubble', ifAny('wreck', WRECKAGE)), back: { terrain: 'floor', caption: 'Cleared' } },
    ...SEATS.map((seat): Kind => ({
      name: `${capitalised(seat)} abyss`,
      count: ifAny('abyss', 1),
      front: { terrain: 'floor', mark: 'abyss', seat, caption: 'Abyss' },
    })),
  ]);
}
