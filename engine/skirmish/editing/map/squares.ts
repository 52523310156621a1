// A map as the editor changes it: square by square, with all that lies on each.
import { cellName, columnOf, type Grid, rowOf } from '../../../core/grid';
import type { Label } from '../../../editing/maps';
import type { MapContent } from '../../../generated/skirmish';
import { gridOf } from '../../map/board';
import { SIGNS, TOP_LEVEL } from '../../map/terrain';
import { ENDS } from '../../map/zones';

export const SPOTS = ['strongholds', 'treasures', 'nodes'] as const;
export const MARKS = [...SPOTS, ...ENDS] as const;

/** An objective's spot, or a part of one of the two ends. */
export type Mark = (typeof MARKS)[number];

export interface Square {
  sign: string;
  level: number;
  marks: readonly Mark[];
  label?: Label;
}

const LEVEL_GROUND = '.';

export const bare = (sign: string): Square => ({ sign, level: 0, marks: [] });

/** What is left where a part of the map is taken away: rock in a dungeon, and ground in the open. */
export const backgroundOf = ({ open }: MapContent): Square => bare(open ? SIGNS.floor : SIGNS.wall);

export const isEnd = (mark: Mark): mark is (typeof ENDS)[number] => mark === 'first' || mark === 'second';

export function namesMarked(map: MapContent, mark: Mark): readonly string[] {
  return (isEnd(mark) ? map.zones?.[mark] : map[mark]) ?? [];
}

export function squaresOf(map: MapContent): (cell: number) => Square {
  const grid = gridOf(map);
  const marked = MARKS.map((mark) => new Set(namesMarked(map, mark)));
  const labels = new Map(map.labels?.map((label) => [label.at, label]));
  return (cell) => {
    const [row, column, name] = [rowOf(grid, cell), columnOf(grid, cell), cellName(grid, cell)];
    return {
      sign: map.rows[row][column] ?? SIGNS.wall,
      level: Math.min(TOP_LEVEL, Number(map.levels?.[row]?.[column]) || 0),
      marks: MARKS.filter((_, nth) => marked[nth].has(name)),
      label: labels.get(name),
    };
  };
}

export const isSameSquare = (a: Square, b: Square): boolean =>
  a.sign === b.sign &&
  a.level === b.level &&
  a.label === b.label &&
  MARKS.every((mark) => a.marks.includes(mark) === b.marks.includes(mark));

function redrawn(grid: Grid, rows: readonly string[], filler: string, signs: [number, string][]): string[] {
  const drawn = Array.from({ length: grid.height }, (_, row) =>
    (rows[row] ?? '').padEnd(grid.width, filler).slice(0, grid.width).split(''),
  );
  for (const [cell, sign] of signs) drawn[rowOf(grid, cell)][columnOf(grid, cell)] = sign;
  return drawn.map((row) => row.join(''));
}

/** Leaves out the lists that say nothing, as a file written by hand would. */
export function withoutEmptyLists(map: MapContent): MapContent {
  const lean = { ...map };
  for (const list of [...SPOTS, 'labels'] as const) if (!lean[list]?.length) delete lean[list];
  if (ENDS.every((end) => namesMarked(map, end).length === 0)) delete lean.zones;
  if (!lean.levels?.some((row) => /[^.0]/.test(row))) delete lean.levels;
  return lean;
}

/** The very same map if no square differs. Marks and labels that stay keep their order. */
export function rewritten(map: MapContent, squares: Iterable<readonly [number, Square]>): MapContent {
  const [grid, squareAt] = [gridOf(map), squaresOf(map)];
  const changes = [...squares].filter(([cell, square]) => !isSameSquare(square, squareAt(cell)));
  if (changes.length === 0) return map;

  const byName = new Map(changes.map(([cell, square]) => [cellName(grid, cell), square]));
  const marked = (mark: Mark): string[] => [
    ...new Set([
      ...namesMarked(map, mark).filter((name) => byName.get(name)?.marks.includes(mark) ?? true),
      ...[...byName].flatMap(([name, { marks }]) => (marks.includes(mark) ? name : [])),
    ]),
  ];
  const labels = map.labels ?? [];
  return withoutEmptyLists({
    ...map,
    rows: redrawn(
      grid,
      map.rows,
      SIGNS.wall,
      changes.map(([cell, { sign }]) => [cell, sign]),
    ),
    levels: redrawn(
      grid,
      map.levels ?? [],
      LEVEL_GROUND,
      changes.map(([cell, { level }]) => [cell, level > 0 ? String(level) : LEVEL_GROUND]),
    ),
    strongholds: marked('strongholds'),
    treasures: marked('treasures'),
    nodes: marked('nodes'),
    zones: { ...map.zones, first: marked('first'), second: marked('second') },
    labels: [
      ...labels.filter((label) => !byName.has(label.at) || byName.get(label.at)!.label === label),
      ...[...byName].flatMap(([at, { label }]) =>
        label && !(label.at === at && labels.includes(label)) ? { ...label, at } : [],
      ),
    ],
  });
}

/** The map at another size, with only its background on it. */
export function cleared(map: MapContent, { width, height }: Grid): MapContent {
  return withoutEmptyLists({
    ...map,
    rows: Array<string>(height).fill(backgroundOf(map).sign.repeat(width)),
    levels: [],
    strongholds: [],
    treasures: [],
    nodes: [],
    zones: undefined,
    labels: [],
  });
}
