import { describe, expect, test } from 'vitest';
import { areNeighbours } from '../../core/grid';
import { LEAVE_OUT } from './plan';
import { filled, imported, layer, tmx } from './testing/maps';

describe.each([
  ['y', 'odd'],
  ['y', 'even'],
  ['x', 'odd'],
  ['x', 'even'],
])('hexes staggered along %s, %s', (staggeraxis, staggerindex) => {
  const [tilewidth, tileheight] = staggeraxis === 'y' ? [28, 32] : [32, 28];
  const header = {
    orientation: 'hexagonal',
    staggeraxis,
    staggerindex,
    tilewidth,
    tileheight,
    hexsidelength: 16,
    infinite: 1,
  };
  const chunk = (x: number, y: number, rows: number[][]) =>
    `<layer name="A"><data encoding="csv"><chunk x="${x}" y="${y}" width="${rows[0].length}" height="${rows.length}">${rows}</chunk></data></layer>`;

  /** Where Tiled draws a cell's centre. */
  function centreOf(column: number, row: number) {
    const shift = (line: number) => (Math.abs(line % 2) === (staggerindex === 'odd' ? 1 : 0) ? 14 : 0);
    return staggeraxis === 'y'
      ? { x: column * 28 + 14 + shift(row), y: row * 24 + 16 }
      : { x: column * 24 + 16, y: row * 28 + 14 + shift(column) };
  }

  test.each([
    [0, 0],
    [-3, -3],
    [1, -2],
    [-2, 1],
  ])('keep their neighbours, and their objects, from %i, %i', async (left, top) => {
    const centres = Array.from({ length: 20 }, (_, index) =>
      centreOf(left + (index % 5), top + Math.floor(index / 5)),
    );
    const objects = centres.map(({ x, y }) => `<object x="${x + 9}" y="${y - 9}"/>`).join('');
    const { tiled, plan } = await imported(
      tmx(`${chunk(left, top, filled(5, 4))}<objectgroup>${objects}</objectgroup>`, header),
    );
    const { spots } = tiled.layers[0].marks[0];
    const cells = spots.map(plan.frame.cellOf);

    expect(tiled.layers[1].marks.flatMap((mark) => mark.spots.map(plan.frame.cellOf))).toEqual(cells);
    expect(new Set(cells.filter((cell) => cell >= 0)).size).toBe(20);
    expect(cells.map((a) => cells.map((b) => areNeighbours(plan.frame.grid, a, b)))).toEqual(
      centres.map((a) => centres.map((b) => a !== b && Math.hypot(a.x - b.x, a.y - b.y) < 30)),
    );
  });

  test('fit when they fill 128×128', async () => {
    const { rows } = await imported(tmx(chunk(0, 0, filled(128, 128)), header));
    expect(rows).toEqual(Array(128).fill('.'.repeat(128)));
  });
});

describe('layers', () => {
  const stacked = (...layers: string[]) => tmx(layers.join(''), { width: 4, height: 1 });

  test('a plain tile bridges an empty cell, but leaves a special one as it is', async () => {
    expect((await imported(stacked(layer([[2, 4, 1, 4]]), layer([[1, 1, 4, 0]])))).rows).toEqual(['S.##']);
  });

  test('a tile’s class goes before its layer’s, and that before its group’s', async () => {
    const group = `<group class="goal">${layer([[1, 2, 0, 0]], 'class="Peril 4"')}${layer([[0, 0, 1, 0]])}</group>`;
    expect((await imported(stacked(group))).rows).toEqual(['4ST#']);
  });

  test('a class that means nothing, a picture and a covered tile are listed', async () => {
    const { rows, notes } = await imported(
      stacked(
        layer([[1, 2, 0, 0]], 'class="entri" visible="0"'),
        layer([[0, 3, 0, 0]]),
        '<imagelayer name="Sky"/>',
      ),
    );
    expect(rows).toEqual(['.T##']);
    expect(notes.split('\n')).toEqual([
      'The layer “Sky” is left out: it is a picture.',
      'Classes that mean nothing here: “entri”.',
      'Left out: 1 special tile that a higher layer covers.',
    ]);
  });

  test('one choice serves for all other tiles, so that a road can be picked out of a landscape', async () => {
    const choices = { otherTiles: LEAVE_OUT, kinds: { 1: 'tile' } };
    expect((await imported(stacked(layer([[6, 7, 8, 2]])), {}, choices)).rows).toEqual(['#.#S']);
  });

  test('the author’s choices go before classes', async () => {
    const file = stacked(layer([[1, 2, 0, 0]]), layer([[0, 0, 3, 3]], 'name="Far"'));
    const { rows, notes } = await imported(
      file,
      {},
      { kinds: { 0: 'hard', 1: 'tile' }, layers: { 1: LEAVE_OUT }, trims: true },
    );
    expect(rows).toEqual(['H.']);
    expect(notes).toBe('Left out of the layer “Far”: 2 tiles (“Goal”).');
  });
});

test('a map past the limit is taken if its tiles are within it', async () => {
  const row = [...Array(150).fill(0), 2, 3, ...Array(48).fill(4)];
  expect((await imported(tmx(layer([row]), { width: 200, height: 1 }))).rows).toEqual(['ST']);
});
