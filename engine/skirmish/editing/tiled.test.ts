import { expect, test } from 'vitest';
import { planImport } from '../../import/tiled/plan';
import { readTiledMap } from '../../import/tiled/read-map';
import { layer, tmx } from '../../import/tiled/testing/maps';
import { MAP_IMPORT } from './tiled';

/** Gid 1 has no class, and these follow it. */
const CLASSES = ['Wall', 'door', 'Crate', 'Level 2', 'treasure', 'Zone A'];
const TILESET = `<tileset firstgid="1" name="Crypt" tilewidth="16" tileheight="16">${CLASSES.map(
  (name, nth) => `<tile id="${nth + 1}" type="${name}"/>`,
).join('')}</tileset>`;

async function imported(layers: number[][][], objects = '', header = {}) {
  const size = { width: layers[0][0].length, height: layers[0].length };
  const body = `${layers.map((rows) => layer(rows)).join('')}<objectgroup name="Things">${objects}</objectgroup>`;
  const read = await readTiledMap('crypt.tmx', async () =>
    Buffer.from(tmx(body, { ...size, ...header }, TILESET)),
  );
  const { value, problems } = planImport(read.value!, MAP_IMPORT);
  return { map: value?.fields, notes: value?.leftOut ?? problems.map(({ message }) => message) };
}

test('terrain, heights, spots, zones and labels come from the classes, in any order of layers', async () => {
  const marks = [
    [0, 0, 0, 0, 6],
    [0, 5, 0, 6, 0],
    [0, 7, 0, 0, 0],
    [0, 0, 0, 0, 0],
  ];
  const ground = [
    [2, 2, 2, 2, 2],
    [2, 1, 3, 4, 2],
    [2, 1, 2, 1, 2],
    [2, 2, 2, 2, 2],
  ];
  const moss = ground.map((row) => row.map(() => 1));
  const objects = `<object type="Stronghold" x="48" y="16" width="16" height="32"/>
    <object x="16" y="16" width="16" height="16"><text>Porch</text></object>`;
  expect(await imported([marks, ground, moss], objects)).toEqual({
    map: {
      rows: ['#####', '#.+c#', '#.#.#', '#####'],
      levels: ['.....', '.2...', '.....', '.....'],
      strongholds: ['d3'],
      treasures: ['d2'],
      zones: { first: ['b3'], second: [] },
      labels: [{ at: 'b2', text: 'Porch' }],
    },
    notes: ['Left out: the height or the mark of 1 square of wall or door.'],
  });
});

test('an empty cell is wall, and a dungeon that reaches the edge is walled in', async () => {
  expect(
    await imported([
      [
        [1, 0],
        [6, 1],
      ],
    ]),
  ).toEqual({
    map: { rows: ['####', '#.##', '#..#', '####'], treasures: ['b3'] },
    notes: ['A wall is added all round, for entry points and exits.'],
  });
});

test('a map without a wall lies in the open', async () => {
  expect((await imported([[[1, 4]]])).map).toEqual({ rows: ['.c'], open: true, theme: 'meadow' });
});

test('hexes are refused', async () => {
  const header = { orientation: 'hexagonal', hexsidelength: 8, staggeraxis: 'y', staggerindex: 'odd' };
  expect(await imported([[[1, 1]]], '', header)).toEqual({
    map: undefined,
    notes: ['The map is of hexes, and this game is played on squares.'],
  });
});
