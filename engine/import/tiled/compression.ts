// Unpacking a layer's bytes. Each way works in small pieces, so that it stops once there are too many.
import { Gunzip, Unzlib } from 'fflate';
import { Decompress } from 'fzstd';

type Unpack = (packed: Uint8Array, take: (piece: Uint8Array) => void, size: number) => void;

/** Deflate grows at most a thousandfold, so one push gives at most a megabyte. */
const PUSH_BYTES = 1024;
const LARGEST_WINDOW = 2 ** 24;
const ZSTD_MAGIC = 0xfd2fb528;

function inflateWith(Stream: typeof Gunzip | typeof Unzlib): Unpack {
  return (packed, take) => {
    const stream = new Stream(take);
    for (let at = 0; at < packed.length; at += PUSH_BYTES)
      stream.push(packed.subarray(at, at + PUSH_BYTES), at + PUSH_BYTES >= packed.length);
  };
}

/** The decoder takes as much memory as a header asks for, so we first see that there is one frame, and a modest one. */
function isModestFrame(packed: Uint8Array, size: number): boolean {
  const numberAt = (at: number, length: number): number =>
    packed.subarray(at, at + length).reduceRight((sum, byte) => sum * 256 + byte, 0);
  const flags = packed[4];
  const isOneSegment = (flags & 0x20) !== 0;
  const sizeAt = (isOneSegment ? 5 : 6) + [0, 1, 2, 4][flags & 3];
  const sizeLength = [isOneSegment ? 1 : 0, 2, 4, 8][flags >> 6];
  const window = isOneSegment ? numberAt(sizeAt, sizeLength) : 2 ** (10 + (packed[5] >> 3));
  if (numberAt(0, 4) !== ZSTD_MAGIC || window > LARGEST_WINDOW) return false;

  let at = sizeAt + sizeLength;
  for (let blocks = 0; blocks < 16 + size / 1024; blocks++) {
    const header = numberAt(at, 3);
    const isRun = ((header >> 1) & 3) === 1;
    at += 3 + (isRun ? 1 : header >> 3);
    if (header & 1) return at + (flags & 4) === packed.length;
  }
  return false;
}

const WAYS = new Map<string, Unpack>([
  ['', (packed, take) => take(packed)],
  ['gzip', inflateWith(Gunzip)],
  ['zlib', inflateWith(Unzlib)],
  [
    'zstd',
    (packed, take, size) => {
      if (!isModestFrame(packed, size)) throw new Error('The frame is damaged or too large.');
      new Decompress(take).push(packed, true);
    },
  ],
]);

export function isKnownCompression(compression: string): boolean {
  return WAYS.has(compression);
}

/** Exactly `size` bytes, or else what is wrong. */
export function unpack(
  packed: Uint8Array,
  compression: string,
  size: number,
): Uint8Array | 'too long' | 'too short' | 'damaged' {
  const bytes = new Uint8Array(size);
  let length = 0;
  const take = (piece: Uint8Array): void => {
    length += piece.length;
    // Past the end this throws, which stops the stream.
    bytes.set(piece, length - piece.length);
  };
  try {
    WAYS.get(compression)!(packed, take, size);
  } catch {
    return length > size ? 'too long' : 'damaged';
  }
  return length < size ? 'too short' : bytes;
}
