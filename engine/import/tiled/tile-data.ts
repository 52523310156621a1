// The tiles of a layer, from any of the ways in which Tiled writes them.
import { LIMITS } from '../../core/limits';
import { refuseFile } from '../../core/problems';
import { isKnownCompression, unpack } from './compression';
import { type Fields, quoted, recordsIn, textOf, wholeIn } from './fields';

declare function atob(text: string): string;

/** The four bits above these say how a tile is flipped or turned. */
const GID_BITS = 0x0fffffff;

/** How many cells are looked at, and how many are kept, over all layers: far more than any map that fits needs. */
const ALLOWANCES = { read: 16_000_000, kept: 1_000_000 };

/** Stops a small file from asking for a great deal of time or memory. */
export class Budget {
  private readonly left = { ...ALLOWANCES };

  spend(allowance: keyof typeof ALLOWANCES, cells: number, owner: string): void {
    this.left[allowance] -= cells;
    if (this.left[allowance] >= 0) return;
    const limit = `${LIMITS.mapSide}×${LIMITS.mapSide}`;
    refuseFile('limit', `${owner} makes the map too large to read. The limit is ${limit} cells.`);
  }
}

export function withoutFlips(gid: number): number {
  return gid & GID_BITS;
}

/** Calls `visit` for each cell that is not empty. An infinite map's layers come in chunks. */
export function eachTile(
  layer: Fields,
  owner: string,
  budget: Budget,
  visit: (column: number, row: number, gid: number) => void,
): void {
  const chunks: Fields[] = layer.chunks ? recordsIn(layer.chunks) : [{ ...layer, x: 0, y: 0 }];
  for (const chunk of chunks) {
    const [x, y] = ['x', 'y'].map((name) => wholeIn(chunk, name, owner));
    const [width, height] = ['width', 'height'].map((name) => wholeIn(chunk, name, owner, 0));
    budget.spend('read', width * height, owner);
    const gidAt = gidsOf(chunk.data, layer, { owner, width, height });
    for (let index = 0; index < width * height; index++) {
      const gid = withoutFlips(gidAt(index));
      if (gid === 0) continue;
      budget.spend('kept', 1, owner);
      visit(x + (index % width), y + Math.floor(index / width), gid);
    }
  }
}

interface Block {
  owner: string;
  width: number;
  height: number;
}

/** Reads a cell on demand, so that a layer which is too large is given up early. */
type Gids = (index: number) => number;

function gidsOf(data: unknown, { encoding, compression }: Fields, block: Block): Gids {
  if (Array.isArray(data)) return fromList(data, block);
  if (typeof data !== 'string') return refuseFile('tiled-data', `${block.owner} has no tile data.`);
  if (encoding === 'csv') return fromList(data.replace(/,\s*$/, '').split(','), block);
  if (encoding && encoding !== 'base64')
    refuseFile(
      'tiled-data',
      `${block.owner} has the encoding ${quoted(encoding)}. Save it as CSV or Base64.`,
    );
  return fromBase64(data, textOf(compression), block);
}

function refuseCount({ owner, width, height }: Block, amount: string | number): never {
  return refuseFile(
    'tiled-data',
    `${owner} is ${width}×${height}, which is ${width * height} cells, but it holds ${amount}.`,
  );
}

function fromList(entries: unknown[], block: Block): Gids {
  if (entries.length !== block.width * block.height) refuseCount(block, entries.length);
  return (index) => {
    const entry = entries[index];
    const text = textOf(entry);
    if (/^\d+$/.test(text) && Number(text) < 2 ** 32) return Number(text);
    const place = `row ${Math.floor(index / block.width) + 1}, column ${(index % block.width) + 1}`;
    return refuseFile(
      'tiled-data',
      `${block.owner} has ${quoted(entry)} in ${place}, which is not a tile’s number.`,
    );
  };
}

function fromBase64(text: string, compression: string, block: Block): Gids {
  const { owner, width, height } = block;
  if (!isKnownCompression(compression))
    refuseFile(
      'tiled-data',
      `${owner} has the compression ${quoted(compression)}. Use gzip, zlib, Zstandard or none.`,
    );
  const packed = bytesOf(text);
  const bytes = packed ? unpack(packed, compression, width * height * 4) : 'damaged';
  if (bytes === 'damaged')
    refuseFile('tiled-data', `${owner} has damaged tile data. Save the map again in Tiled.`);
  if (typeof bytes === 'string') refuseCount(block, bytes === 'too long' ? 'more' : 'fewer');
  const view = new DataView(bytes.buffer);
  return (index) => view.getUint32(index * 4, true);
}

function bytesOf(base64: string): Uint8Array | null {
  try {
    const letters = atob(base64);
    return new Uint8Array(letters.length).map((_, index) => letters.charCodeAt(index));
  } catch {
    return null;
  }
}
