import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { filled, imported, layer, TILES, tmx } from './testing/maps';

const GIDS = [2, 1, 0, 5, 1, 3];
const ROWS = ['S.#', '3.T'];
const BYTES = Buffer.from(Uint32Array.from(GIDS).buffer);
/** The same bytes, and a million zeros, as the zstd command packs them. */
const ZSTD = 'KLUv/QRYnQAAWAIAAAABAAUDAAAAAgAvWQygCJaT6HA=';
const ZSTD_ZEROS = 'KLUv/QRYVAAAEAAAAQD7/znAAgIAEAACABAAAgAQAAIAEAACABAAAgAQAAMSCgDMrso5';
const GROUND = layer([GIDS.slice(0, 3), GIDS.slice(3)]);

const withData = (data: string, attributes: string) =>
  tmx(`<layer name="Ground" width="3" height="2"><data ${attributes}>\n   ${data}\n  </data></layer>`);
const packed = (data: string, compression: string) =>
  withData(data, `encoding="base64" compression="${compression}"`);
const tmj = (fields: object, more: object = {}) => ({
  type: 'map',
  orientation: 'orthogonal',
  width: 3,
  height: 2,
  tilewidth: 16,
  tileheight: 16,
  tilesets: [{ firstgid: 1, source: '..\\sets\\land.tsx' }],
  layers: [{ type: 'tilelayer', name: 'Ground', width: 3, height: 2, ...fields }],
  ...more,
});
const TSX = { '../sets/land.tsx': `<tileset name="Land">${TILES}</tileset>` };

describe('every way of writing a map gives the same one', () => {
  const flips = [0x80000000, 0x40000000, 0xf0000000, 0x20000000, 0x10000000, 0xf0000000];
  test.each([
    ['CSV', tmx(GROUND)],
    [
      'an element for each tile',
      withData(GIDS.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join(''), ''),
    ],
    ['Base64', withData(BYTES.toString('base64'), 'encoding="base64"')],
    ['a long text', withData(GIDS.join(`,${' '.repeat(500)}`), 'encoding="csv"')],
    ['gzip', packed(gzipSync(BYTES).toString('base64'), 'gzip')],
    ['zlib', packed(deflateSync(BYTES).toString('base64'), 'zlib')],
    ['Zstandard', packed(ZSTD, 'zstd')],
    ['flipped tiles', withData(GIDS.map((gid, index) => gid + flips[index]).join(), 'encoding="csv"')],
    [
      'an old DOCTYPE',
      tmx(GROUND).replace('<map', '<!DOCTYPE map SYSTEM "http://tiled.invalid/map.dtd">\n<map'),
    ],
    ['UTF-16 and CRLF', Buffer.from(`\uFEFF${tmx(GROUND).replaceAll('\n', '\r\n')}`, 'utf16le')],
    ['nested groups', tmx(`<group name="A"><group name="B">${GROUND}</group></group>`)],
    ['JSON with an XML tileset', tmj({ data: GIDS })],
    ['JSON in Base64, with no encoding named', tmj({ data: BYTES.toString('base64'), compression: '' })],
    ['JSON from before it had a type', tmj({ data: GIDS }, { type: undefined, version: 1 })],
  ])('%s', async (_, file) => {
    expect(await imported(file, TSX)).toMatchObject({ rows: ROWS, notes: '' });
  });
});

describe('tilesets', () => {
  test('a gid belongs to the last tileset that starts at or before it, in either format', async () => {
    const tilesets = '<tileset firstgid="10" source="new.tsj"/><tileset firstgid="1" source="old.json"/>';
    const files = {
      'new.tsj': { type: 'tileset', class: 'hard', tiles: [{ id: 0, type: 'easy' }] },
      'old.json': {
        tiles: { 0: { type: 'peril' }, 8: { type: 'medium' } },
        tileproperties: { 0: { rating: 6 } },
      },
    };
    expect(
      (await imported(tmx(layer([[1, 9, 10, 11]]), { width: 4, height: 1 }, tilesets), files)).rows,
    ).toEqual(['6MEH']);
  });

  test('a missing one is named, and its tiles are plain', async () => {
    const { rows, notes } = await imported(tmj({ data: GIDS }));
    expect(rows).toEqual(['..#', '...']);
    expect(notes).toMatch(/tileset “..\/sets\/land.tsx” is left out.*does not exist/);
  });

  test('a tile’s picture is cut from the sheet beside its tileset', async () => {
    const sheet =
      '<tileset tilewidth="16" tileheight="8" margin="1" spacing="2"><image source="a.png" width="54"/></tileset>';
    const { tiled } = await imported(tmj({ data: [5, 0, 0, 0, 0, 0] }), { '../sets/land.tsx': sheet });
    expect(tiled.kinds[0].cutting).toEqual({
      source: '../sets/a.png',
      area: { x: 19, y: 11, width: 16, height: 8 },
    });
  });
});

test('an infinite map is as large as its tiles, wherever they lie', async () => {
  const chunks = `<chunk x="-2" y="-2" width="2" height="2">0,0,0,2</chunk><chunk x="0" y="0" width="2" height="2">1,3,0,0</chunk>`;
  const body = `<layer name="A"><data encoding="csv">${chunks}</data></layer><layer name="Unused"><data encoding="csv"/></layer>`;
  expect((await imported(tmx(body, { infinite: 1, width: 30, height: 30 }))).rows).toEqual(['S##', '#.T']);
});

test('the offsets of a layer and its groups add up', async () => {
  const moved = `<group offsetx="16" offsety="15">${layer([[2]], 'offsetx="16"')}</group>`;
  expect((await imported(tmx(layer(filled(3, 2)) + moved))).rows).toEqual(['...', '..S']);
});

describe('objects', () => {
  const withObjects = (objects: string, files = {}, tilesets?: string) =>
    imported(
      tmx(
        `${layer(filled(4, 3))}<objectgroup name="Things">${objects}</objectgroup>`,
        { width: 4, height: 3 },
        tilesets,
      ),
      files,
    );

  test.each([
    ['a point', '<object type="entry" x="17.5" y="40"><point/></object>', '..../..../.S..'],
    ['a name, which is not a class', '<object name="Start" x="2" y="2"/>', '..../..../....'],
    ['a rectangle', '<object class="entry" x="14" y="1" width="33" height="16"/>', '.SS./..../....'],
    [
      'a small one between centres',
      '<object class="entry" x="17" y="17" width="2" height="2"/>',
      '..../.S../....',
    ],
    [
      'a rotated one',
      '<object class="entry" x="32" y="0" width="32" height="16" rotation="90"/>',
      '.S../.S../....',
    ],
    [
      'an ellipse',
      '<object class="entry" x="0" y="0" width="64" height="48"><ellipse/></object>',
      '.SS./SSSS/.SS.',
    ],
    [
      'a capsule',
      '<object class="entry" x="0" y="16" width="48" height="16"><capsule/></object>',
      '..../SSS./....',
    ],
    [
      'a polygon',
      '<object class="entry" x="0" y="0"><polygon points="0,0 40,0 0,40"/></object>',
      'SS../S.../....',
    ],
    [
      'a line',
      '<object class="entry" x="8" y="8"><polyline points="0,0 16,0 16,16"/></object>',
      'SS../.S../....',
    ],
    [
      'a flipped tile, by its bottom left',
      '<object gid="2147483650" x="16" y="32" width="16" height="16"/>',
      '..../.S../....',
    ],
    ['a tile with a class of its own', '<object gid="2" type="target" x="0" y="16"/>', 'T.../..../....'],
    ['one left of the map', '<object type="entry" x="-3.5" y="2"/>', 'S..../#..../#....'],
  ])('%s', async (_, object, rows) => {
    expect((await withObjects(object)).rows.join('/')).toBe(rows);
  });

  test('a tileset can say where its objects are anchored', async () => {
    const tileset = `<tileset firstgid="1" objectalignment="topright">${TILES}</tileset>`;
    const { rows } = await withObjects('<object gid="2" x="32" y="32" width="16" height="16"/>', {}, tileset);
    expect(rows).toEqual(['....', '....', '.S..']);
  });

  test('an instance inherits from its template, whose gids are its own', async () => {
    const files = {
      't/camp.tx':
        '<template><tileset firstgid="7" source="set.tsx"/><object gid="8" width="16" height="16"/></template>',
      't/set.tsx': `<tileset>${TILES}</tileset>`,
      'gap.tj': {
        type: 'template',
        object: { type: 'peril', properties: [{ name: 'rating', type: 'int', value: 2 }] },
      },
    };
    const { rows, notes } = await withObjects(
      `<object template="t/camp.tx" x="0" y="16"/><object template="t/camp.tx" type="goal" x="16" y="16"/>
       <object template="gap.tj" x="40" y="8"/><object template="gone.tx" x="0" y="0"/>`,
      files,
    );
    expect(rows[0]).toBe('ST2.');
    expect(notes).toContain('The template “gone.tx” is left out');
  });

  test('lines make walls and links, texts make labels, and the rest is listed', async () => {
    const { map, notes } = await withObjects(
      `<object type="wall" x="16" y="0"><polyline points="0,0 0,32"/></object>
       <object type="tunnel" x="8" y="40"><polyline points="0,0 48,-32"/></object>
       <object x="32" y="32" width="16" height="16"><text>Ash &amp;amp; &#x45;lme&#769;</text></object>
       <object type="hazard" x="40" y="8"/><object type="NPC" x="1" y="1"/><object x="1" y="1"/>`,
    );
    expect(map).toMatchObject({
      walls: [
        ['a1', 'b1'],
        ['a2', 'b2'],
      ],
      links: [['a3', 'd1']],
      labels: [{ at: 'c3', text: 'Ash &amp; Elmé' }],
      tokens: [{ at: 'c1', kind: 'hazard' }],
    });
    expect(notes).toBe('Left out of the layer “Things”: 2 objects (“NPC” and “No class”).');
  });
});

describe('what cannot be used is refused, with the cause', () => {
  const huge =
    '<layer name="Sea" width="60000" height="60000"><data encoding="base64" compression="zlib">AA==</data></layer>';
  test.each([
    ['an isometric map', tmx(GROUND, { orientation: 'isometric' })],
    ['a staggered isometric map', tmx(GROUND, { orientation: 'staggered' })],
    ['an oblique map', tmx(GROUND, { orientation: 'oblique' })],
    ['a Tiled tileset, and not a map', '<tileset name="Land"/>'],
    ['not a Tiled map', { format: 1 }],
    ['The file is empty', ''],
    ['neither XML nor JSON', 'PK'],
    ['the XML is damaged or cut short', tmx(GROUND).slice(0, -20)],
    ['defines XML entities', tmx(GROUND).replace('<map', '<!DOCTYPE map [<!ENTITY a "aaaa">]><map')],
    ['deeper than the limit of 64', tmx('<group>'.repeat(80) + '</group>'.repeat(80))],
    [
      'Object 7 on the layer “Folk” has nothing in its field “x”',
      tmj({ type: 'objectgroup', name: 'Folk', objects: [{ id: 7, x: null }] }),
    ],
    [
      'The tileset “Land” of the map has nothing in its field “firstgid”',
      tmx(GROUND, {}, '<tileset name="Land"/>'),
    ],
    [
      'on the layer “Folk” has “x” in its field “gid”',
      tmj({ type: 'objectgroup', name: 'Folk', objects: [{ gid: 'x' }] }),
    ],
    ['Line 4: the XML is damaged', '\n\n<map>\n</mop>'],
    ['0 in its field “tilewidth”', tmx(GROUND, { tilewidth: 0 })],
    ['“Ground” is 3×2, which is 6 cells, but it holds 5', withData('1,1,1,1,1', 'encoding="csv"')],
    ['“x” in row 2, column 1', withData('1,1,1,x,1,1', 'encoding="csv"')],
    ['the compression “lzma”', packed('AAAA', 'lzma')],
    ['damaged tile data', packed('not base 64!', 'zlib')],
    [
      'damaged tile data',
      packed(Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0xa0, 1, 0, 0]).toString('base64'), 'zstd'),
    ],
    ['but it holds fewer', packed(deflateSync(BYTES.subarray(4)).toString('base64'), 'zlib')],
    ['but it holds more', packed(gzipSync(Buffer.alloc(20_000_000)).toString('base64'), 'gzip')],
    ['but it holds more', packed(ZSTD_ZEROS, 'zstd')],
    ['“Sea” makes the map too large to read. The limit is 128×128', tmx(huge)],
    ['span 129×1 cells. The limit is 128×128', tmx(layer(filled(129, 1)))],
    ['more than 200,000 tags', withData('<tile/>'.repeat(200_000), '')],
    ['Line 2: the XML has the name “constructor”', '<map>\n<constructor/></map>'],
    ['Nothing on the map becomes a tile', tmx(layer([[0, 4]]))],
  ])('%s', async (cause, file) => {
    const { rows, notes } = await imported(file);
    expect(notes).toContain(cause);
    expect(rows).toBeUndefined();
  });
});
