// Inputs past each limit: just past it, and as far past it as a file of 16 MB can go.
import { deflateSync } from 'node:zlib';
import { png, zipOf } from '../../electron/files/testing/samples';
import { LIMITS } from '../../engine/core/limits';
import type { Episode } from '../../engine/core/ruleset';
import { thingsIn } from '../../engine/editing/things';
import { filled, layer, tmx } from '../../engine/import/tiled/testing/maps';
import { authoringOf, AUTHORINGS } from '../../engine/registry';
import { specimenOf, times } from '../support/specimens';

export interface Excess {
  name: string;
  /** What the refusal must say. */
  limit: string;
  args: string[];
  files(): Record<string, unknown>;
}

const starter = (ruleset = 'expedition'): Episode => authoringOf(ruleset)!.starter();
/** Leaves room for the rest of an episode. */
const ROOM = LIMITS.jsonBytes - 2 ** 16;
const tooLong = (): string => ' '.repeat(LIMITS.jsonBytes + 1);

function validated(name: string, limit: string, content: () => unknown, file = 'a.json'): Excess {
  return { name, limit, args: ['validate', file], files: () => ({ [file]: content() }) };
}

function imported(name: string, limit: string, kind: string, content: () => unknown): Excess {
  const args = ['import', 'a.json', 'input', '--as', kind];
  return { name, limit, args, files: () => ({ 'a.json': starter(), input: content() }) };
}

function pictured(name: string, limit: string, picture: () => Buffer): Excess {
  const files = (): Record<string, unknown> => ({
    'a.json': { ...starter(), cover: 'art/a.png' },
    'art/a.png': picture(),
  });
  return { name, limit, args: ['validate', 'a.json'], files };
}

function withMap(ruleset: string, width: number, height: number): object {
  const episode = starter(ruleset);
  return {
    ...episode,
    maps: [{ ...thingsIn(episode, 'maps')[0], rows: Array(height).fill('.'.repeat(width)) }],
  };
}

/** Its table of contents owns up to the size, which is all that may be read of it. */
function hugePack(): Buffer {
  const zip = zipOf({ 'episode.json': starter(), 'art/a.png': png() });
  const UNPACKED_SIZE = 24;
  zip.writeUInt32LE(LIMITS.packBytes + 1, zip.lastIndexOf('PK\x01\x02') + UNPACKED_SIZE);
  return zip;
}

function hugeLayer(side: number): string {
  const data = deflateSync(Buffer.alloc(4 * side * side, Uint8Array.of(1, 0, 0, 0))).toString('base64');
  const body = `<layer name="A" width="${side}" height="${side}"><data encoding="base64" compression="zlib">${data}</data></layer>`;
  return tmx(body, { width: side, height: side });
}

const SIZE = [
  validated('an episode over 16 MB', '16 MB', tooLong),
  validated('a packed episode over 16 MB', '16 MB', () => zipOf({ 'episode.json': tooLong() }), 'a.ptpack'),
  imported('a sheet over 16 MB', '16 MB', 'champions', tooLong),
  imported('a Tiled map over 16 MB', '16 MB', 'map', tooLong),
  {
    name: 'a roster over 16 MB',
    limit: '16 MB',
    args: ['play', specimenOf('skirmish').id, '--roster', 'red=a.ptroster'],
    files: () => ({ 'a.ptroster': tooLong() }),
  },
];

const NESTING = [
  validated('nesting of 65', 'limit of 64', () => '['.repeat(65) + ']'.repeat(65)),
  validated('16 MB of nesting', 'limit of 64', () => '['.repeat(ROOM)),
  imported('90,000 nested Tiled groups', 'limit of 64', 'map', () =>
    tmx('<group>'.repeat(90_000) + '</group>'.repeat(90_000)),
  ),
];

const MAPS = [
  ...['expedition', 'skirmish'].flatMap((ruleset) =>
    [
      [129, 129],
      [4000, 4000],
      [1, 1_000_000],
    ].map(([width, height]) =>
      validated(`${ruleset}: a map of ${width}×${height}`, '128', () => withMap(ruleset, width, height)),
    ),
  ),
  validated('labyrinth: a room at column 1,000,000', 'from -1 to 59', () => {
    const episode = specimenOf('labyrinth');
    const places = [{ x: 1_000_000, y: 0, capacity: 2 }];
    return { ...episode, layouts: thingsIn(episode, 'layouts').map((layout) => ({ ...layout, places })) };
  }),
  imported('a Tiled map of 129×129', '128', 'map', () =>
    tmx(layer(filled(129, 129)), { width: 129, height: 129 }),
  ),
  imported('a Tiled map of 2800×2800', '128', 'map', () =>
    tmx(layer(filled(2800, 2800)), { width: 2800, height: 2800 }),
  ),
  imported('a Tiled map of 1000×1000 tags', '128', 'map', () => {
    const data = `<data>${'<tile gid="1"/>'.repeat(1e6)}</data>`;
    return tmx(`<layer name="A" width="1000" height="1000">${data}</layer>`, { width: 1000, height: 1000 });
  }),
  imported('a compressed Tiled map of 5000×5000', '128', 'map', () => hugeLayer(5000)),
];

const CARDS = [
  ...AUTHORINGS.flatMap(({ ruleset: { id }, sheets: [{ list }] }) => {
    const [card] = thingsIn(specimenOf(id), list);
    const withCards = (cards: object[]): object => ({ ...starter(id), [list]: cards });
    const copies = (length: number): object[] => times(length, (index) => ({ ...card, id: `c${index}` }));
    const most = Math.floor(ROOM / (Buffer.byteLength(JSON.stringify(card)) + 10));
    return [
      validated(`${id}: 5,001 cards`, '5,000', () => withCards(copies(LIMITS.cards + 1))),
      validated(`${id}: 16 MB of cards`, '5,000', () => withCards(copies(most))),
      validated(`${id}: 200,000 empty cards`, '5,000', () => withCards(Array(200_000).fill({}))),
    ];
  }),
  ...[LIMITS.cards + 1, 1_000_000].map((rows) =>
    imported(`a sheet of ${rows} cards`, '5,000', 'champions', () =>
      ['name,health', ...times(rows, (index) => `c${index},5`)].join('\n'),
    ),
  ),
];

const PICTURES = [
  pictured('a picture over 30 MB', '30 MB', () => Buffer.concat([png(), Buffer.alloc(LIMITS.imageBytes)])),
  pictured('a picture over 64 megapixels', '64 megapixels', () => png(8001, 8000)),
];

const PACKS = [
  validated(
    'a pack of 10,001 entries',
    '10,000',
    () => zipOf(Object.fromEntries(times(LIMITS.packEntries + 1, (index) => [`art/${index}`, '']))),
    'a.ptpack',
  ),
  validated('a pack over 500 MB', '500 MB', hugePack, 'a.ptpack'),
];

export const EXCESSES: Excess[] = [...SIZE, ...NESTING, ...MAPS, ...CARDS, ...PICTURES, ...PACKS];
