// What the tiles and objects of a Tiled map can become in Skirmish.
import { type Grid, NO_CELL } from '../../core/grid';
import { LIMITS } from '../../core/limits';
import { capitalised, count } from '../../core/words';
import type { MapContent, SkirmishEpisode } from '../../generated/skirmish';
import { LABEL, labelsAmong, lossesText } from '../../import/tiled/labels';
import type { BuiltMap, MapImport, Placement, Role } from '../../import/tiled/map-import';
import { buildBoard } from '../map/board';
import { neighboursOf } from '../map/geometry';
import { type DrawnTerrain, SIGNS } from '../map/terrain';
import { TERRAIN_NAMES } from '../text/names';
import { resized } from './map/clips';
import { type Ink, inked, inkedCells } from './map/painting';
import { bare, cleared, type Mark, rewritten, type Square } from './map/squares';
import { MARK_NAMES } from './map/survey';

type InkRole = Role & { ink: Ink };
type Look = Pick<Role, 'names' | 'colour' | 'sign'>;

const TERRAINS: Record<DrawnTerrain, Look> = {
  floor: {
    names: ['floors', 'ground', 'tile', 'tiles', 'room', 'rooms', 'hallway', 'corridor'],
    colour: '#d8c69b',
  },
  wall: { names: ['walls', 'rock', 'solid', 'nothing', 'void', 'collision'], colour: '#4a423b' },
  'closed-door': {
    names: ['door', 'doors', 'double door', 'door closed', 'gate'],
    colour: '#96581f',
    sign: 'D',
  },
  'open-door': { names: ['door open', 'open doors'], colour: '#c58d4c', sign: 'd' },
  obstacle: { names: ['obstacles', 'rubble', 'difficult', 'rough'], colour: '#8b8560', sign: 'Ob' },
  cover: { names: ['crate', 'low wall'], colour: '#66782a', sign: 'Co' },
  impassable: { names: ['pillar', 'blocked', 'boulder'], colour: '#23262e', sign: 'X' },
  hazard: { names: ['hazards', 'trap', 'spikes', 'lava'], colour: '#b8441f', sign: '!' },
  spring: { names: ['springs', 'mana', 'mana spring', 'spring of mana'], colour: '#3f7ad6', sign: 'M' },
};

const MARKS: Record<Mark, Look> = {
  strongholds: { names: ['stronghold'], colour: '#7a45d6', sign: 'St' },
  treasures: {
    names: ['treasure', 'treasure spot', 'chest'],
    colour: '#a8820f',
    sign: 'Tr',
  },
  nodes: { names: ['node', 'ore', 'ore node'], colour: '#2c7f7a', sign: 'Or' },
  first: {
    names: ['first zone', 'first end', 'zone 1', 'zone a'],
    colour: '#2c6b45',
    sign: 'A',
  },
  second: {
    names: ['second zone', 'second end', 'zone 2', 'zone b'],
    colour: '#9c1f6e',
    sign: 'B',
  },
};

const ROLES: InkRole[] = [
  ...(Object.keys(TERRAINS) as DrawnTerrain[]).map((terrain) => ({
    id: terrain,
    label: capitalised(TERRAIN_NAMES[terrain]),
    ...TERRAINS[terrain],
    ink: { terrain },
  })),
  ...['#ab9a72', '#8f7f5a', '#736544'].map((colour, nth) => ({
    id: `level-${nth + 1}`,
    label: `Level ${nth + 1}`,
    names: ['height', 'elevation'].map((word) => `${word} ${nth + 1}`),
    colour,
    sign: String(nth + 1),
    ink: { level: nth + 1 },
  })),
  ...(Object.keys(MARKS) as Mark[]).map((mark) => ({
    id: mark,
    label: MARK_NAMES[mark],
    ...MARKS[mark],
    ink: { mark },
  })),
];
const [FLOOR] = ROLES;

/** A Stronghold is often drawn as a box over its room, and one square of that is enough. */
function cellsOf({ cells }: Placement, role: InkRole): readonly number[] {
  const inside = cells.filter((cell) => cell !== NO_CELL);
  return role.id === 'strongholds' ? inkedCells(inside, role.ink) : inside;
}

/** Plain floor only fills a gap, so that moss drawn over a wall leaves it a wall. */
function layOut(placements: readonly Placement[]): {
  squares: Map<number, Square>;
  shown: Map<number, Role>;
  lost: number;
} {
  const [squares, shown] = [new Map<number, Square>(), new Map<number, Role>()];
  const inks = placements.flatMap((placement) => {
    const role = ROLES.find((each) => each === placement.role);
    return role ? { role, cells: cellsOf(placement, role) } : [];
  });
  // Heights and marks go on the finished terrain, whichever layer they are on.
  const rank = ({ role }: { role: InkRole }): number => Number(!('terrain' in role.ink));
  let lost = 0;
  for (const { role, cells } of inks.sort((a, b) => rank(a) - rank(b)))
    for (const cell of cells) {
      if (role === FLOOR && squares.has(cell)) continue;
      const under = squares.get(cell) ?? bare(SIGNS.floor);
      const square = inked(under, role.ink);
      if (square === under) lost++;
      else shown.set(cell, role);
      squares.set(cell, square);
    }
  return { squares, shown, lost };
}

/** Entry points and exits take the place of walls, so a dungeon needs them all round. */
function walledIn(map: MapContent): MapContent {
  const { grid, terrain } = buildBoard(map);
  const leaks = terrain.some((each, cell) => each !== 'wall' && neighboursOf(grid, cell, true).length < 4);
  const hasRoom = Math.max(grid.width, grid.height) + 2 <= LIMITS.mapSide;
  return leaks && hasRoom ? resized(map, { top: 1, left: 1, right: 1, bottom: 1 }).map : map;
}

function build(grid: Grid, placements: readonly Placement[]): BuiltMap {
  const { squares, shown, lost } = layOut(placements);
  const labels = labelsAmong(grid, placements);
  const drawn = {
    ...rewritten(cleared({ id: '', name: '', rows: [] }, grid), squares),
    ...(labels.kept.length > 0 && { labels: labels.kept }),
  };
  const isOpen = drawn.rows.every((row) => !row.includes(SIGNS.wall));
  const map = isOpen ? { ...drawn, open: true, theme: 'meadow' } : walledIn(drawn);
  const { id: _id, name: _name, ...fields } = map;
  return {
    fields,
    shown: Array.from({ length: grid.width * grid.height }, (_, cell) => shown.get(cell)),
    leftOut: [
      ...(isOpen ? ['The map has no wall, so it lies in the open.'] : []),
      ...(!isOpen && map !== drawn ? ['A wall is added all round, for entry points and exits.'] : []),
      ...(lost > 0 ? [`Left out: the height or the mark of ${count(lost, 'square')} of wall or door.`] : []),
      ...lossesText([labels.loss]),
    ],
  };
}

export const MAP_IMPORT: MapImport<SkirmishEpisode> = {
  list: 'maps',
  grids: ['square'],
  roles: [LABEL, ...ROLES],
  usual: { tile: FLOOR.id, text: LABEL.id },
  build,
};
