import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellName, cellNamed } from '../../../core/grid';
import { flip, pivotOf } from '../../../editing/grid/motions';
import { rectangleBetween } from '../../../editing/grid/shapes';
import { spotOf } from '../../../editing/grid/spots';
import type { MapContent } from '../../../generated/skirmish';
import { buildBoard, gridOf } from '../../map/board';
import { DRAWN_TERRAINS } from '../../map/terrain';
import { authoring, mapOf } from '../testing/drafts';
import { dropped, lifted, moved, resized } from './clips';
import { secondLeaves, withDoors, withoutDoors, withRoom } from './masonry';
import { erased, type Ink, inkAt, painted, patchAround, unpainted } from './painting';
import { MARKS } from './squares';
import { tidied } from './tidying';
import { UNDERLAY } from './underlay';

const at = (map: MapContent, names: string): number[] =>
  names.split(' ').map((name) => cellNamed(gridOf(map), name));
const box = (map: MapContent, corners: string): number[] =>
  rectangleBetween(gridOf(map), ...(at(map, corners) as [number, number]));

const HALLS = mapOf(['#########', '#...#...#', '#...#...#', '#...#...#', '#########']);
const FURNISHED = mapOf(['#####', '#.c.#', '#...+', '#####'], {
  levels: ['.....', '.2...', '.....', '.....'],
  treasures: ['d3', 'b2'],
  zones: { first: ['b3'], second: ['d2'] },
  labels: [{ at: 'c3', text: 'Hall' }],
});

test('a wall takes the height and the marks off its square, and the lists that it empties', () => {
  expect(painted(FURNISHED, at(FURNISHED, 'b2 b3 d2'), { terrain: 'wall' })).toEqual(
    mapOf(['#####', '##c##', '##..+', '#####'], { treasures: ['d3'], labels: FURNISHED.labels }),
  );
});

test('what changes nothing gives the very same map', () => {
  expect(painted(FURNISHED, at(FURNISHED, 'a1 e3'), { mark: 'first' })).toBe(FURNISHED);
  expect(painted(FURNISHED, at(FURNISHED, 'a1'), { level: 1 })).toBe(FURNISHED);
  expect(unpainted(FURNISHED, at(FURNISHED, 'c2'), { terrain: 'hazard' })).toBe(FURNISHED);
});

test('a square is in one zone, a stroke leaves one spot, and a room has one Stronghold', () => {
  expect(painted(FURNISHED, at(FURNISHED, 'b3 c3'), { mark: 'second' }).zones).toEqual({
    first: [],
    second: ['d2', 'b3', 'c3'],
  });
  expect(painted(HALLS, at(HALLS, 'b2 c2 d2'), { mark: 'nodes' }).nodes).toEqual(['d2']);
  const marked = at(HALLS, 'b2 g2 c3').reduce(
    (map, cell) => painted(map, [cell], { mark: 'strongholds' }),
    HALLS,
  );
  expect(marked.strongholds).toEqual(['g2', 'c3']);
});

test('taking an ink off leaves the rest, and the eraser leaves bare floor', () => {
  const cells = at(FURNISHED, 'b2 c2 c3');
  expect(unpainted(FURNISHED, cells, { mark: 'treasures' })).toEqual({ ...FURNISHED, treasures: ['d3'] });
  expect(erased(FURNISHED, cells)).toEqual(
    mapOf(['#####', '#...#', '#...+', '#####'], { treasures: ['d3'], zones: FURNISHED.zones }),
  );
});

test('the picker and the fill go by what is on a square', () => {
  expect(at(FURNISHED, 'b2 c2 e3').map((cell) => inkAt(FURNISHED, cell))).toEqual([
    { mark: 'treasures' },
    { terrain: 'cover' },
    { terrain: 'closed-door' },
  ]);
  expect(patchAround(FURNISHED, at(FURNISHED, 'c3')[0]).toSorted()).toEqual(
    at(FURNISHED, 'b3 c3 d3 d2').toSorted(),
  );
});

test('a room is walled in, and keeps its furniture and its doors', () => {
  const field = mapOf(['......', '..c#+.', '......', '......']);
  const built = withRoom(field, box(field, 'b2 d3'));
  expect(built.rows).toEqual(['#####.', '#.c.+.', '#...#.', '#####.']);
  expect(buildBoard(built)).toMatchObject({ rooms: [{ length: 6 }], hallways: [{ length: 4 }] });
});

test.each([
  ['in a wall, along it', HALLS, 'e2', 'e3'],
  ['in the middle of a wall, either way', HALLS, 'e3', 'e4 e2'],
  ['in a wide hallway, across it', mapOf(['#####', '.....', '.....', '#####']), 'c2', 'c3'],
])('the second leaf of a door %s', (_, map, cell, leaves) => {
  const found = secondLeaves(map, at(map, cell)[0]);
  expect(found.map((each) => cellName(gridOf(map), each)).join(' ')).toBe(leaves);
});

test('doors keep two rooms apart, open at a second touch, and can be walled up', () => {
  const leaves = at(HALLS, 'e2 e3');
  const hung = withDoors(HALLS, leaves);
  expect(buildBoard(hung)).toMatchObject({ rooms: { length: 2 }, doors: leaves });
  expect(withDoors(hung, leaves).rows.slice(1, 3)).toEqual(['#.../...#', '#.../...#']);
  expect(withoutDoors(hung, box(hung, 'b2 h4'))).toEqual(HALLS);
});

test('a part that is flipped takes all along', () => {
  const cells = box(FURNISHED, 'a1 e4');
  const spots = cells.map((cell) => spotOf(gridOf(FURNISHED), cell));
  const { clip, rest } = lifted(FURNISHED, cells);
  expect(dropped(rest, moved(clip, flip('square', spots, pivotOf('square', spots), 'horizontal')))).toEqual(
    mapOf(['#####', '#.c.#', '+...#', '#####'], {
      levels: ['.....', '...2.', '.....', '.....'],
      treasures: ['d2', 'b3'],
      zones: { first: ['d3'], second: ['b2'] },
      labels: FURNISHED.labels,
    }),
  );
});

test('resizing moves all with its square, and counts what it cuts off', () => {
  expect(resized(FURNISHED, { top: 1, left: 0, right: -2, bottom: -1 })).toEqual({
    map: mapOf(['###', '###', '#.c', '#..'], {
      levels: ['...', '...', '.2.', '...'],
      treasures: ['b3'],
      zones: { first: ['b4'], second: [] },
      labels: [{ at: 'c4', text: 'Hall' }],
    }),
    lost: 3,
  });
  expect(resized(mapOf(['c'], { open: true }), { top: 0, left: 1, right: 0, bottom: 0 }).map.rows).toEqual([
    '.c',
  ]);
});

test('tidying takes off what the canvas cannot reach, and leaves a sound map alone', () => {
  const untidy = mapOf(['###', '#.?', '#'], {
    treasures: ['b2', 'a1', 'z9'],
    levels: ['', '.1x'],
    labels: [{ at: 'h8', text: 'Lost' }],
  });
  expect(tidied(untidy)).toEqual(
    mapOf(['###', '#.#', '###'], { treasures: ['b2'], levels: ['...', '.1.', '...'] }),
  );
  expect(tidied(FURNISHED)).toBe(FURNISHED);
});

test('a picture decides the grid of a new map, and only ever grows one that is drawn', () => {
  const grid = { kind: 'square', width: 6, height: 2 } as const;
  const [fresh, drawn] = [authoring.blank().maps[0], structuredClone(FURNISHED)];
  for (const map of [fresh, drawn]) UNDERLAY.fit(map, grid);
  expect(fresh.rows).toEqual(['######', '######']);
  expect(drawn).toEqual({ ...FURNISHED, rows: FURNISHED.rows.map((row) => `${row}#`) });
});

test('whatever is painted on a ragged map, it fits the schema', () => {
  const inks: Ink[] = [
    ...DRAWN_TERRAINS.map((terrain) => ({ terrain })),
    ...[0, 3].map((level) => ({ level })),
    ...MARKS.map((mark) => ({ mark })),
  ];
  const strokes = fc.array(
    fc.tuple(
      fc.constantFrom(painted, unpainted),
      fc.array(fc.nat(11), { maxLength: 5 }),
      fc.constantFrom(...inks),
    ),
    { maxLength: 8 },
  );
  fc.assert(
    fc.property(strokes, (all) => {
      const map = all.reduce(
        (sofar, [stroke, cells, ink]) => stroke(sofar, cells, ink),
        mapOf(['....', '.?', '']),
      );
      expect(gridOf(map)).toMatchObject({ width: 4, height: 3 });
      expect(authoring.ruleset.checkSchema({ ...authoring.blank(), maps: [map] }).problems).toEqual([]);
    }),
    { seed: 1, numRuns: 60 },
  );
});
