// Writes a PNG band by band. The ready-made encoders all want the whole picture in memory, and a map may take a gigabyte.
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { crc32, createDeflate } from 'node:zlib';
import type { Size } from '../../engine/print/sizes';

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const INCHES_A_METRE = 1 / 0.0254;
const EIGHT_BIT_RGB = [8, 2, 0, 0, 0];
/** Each byte is stored as its difference from the same colour of the pixel to its left. */
const SUB_FILTER = 1;

/** Pixels as Electron gives them: blue, green, red and alpha, with `stride` bytes from row to row. */
export interface Bitmap extends Size {
  bytes: Uint8Array;
  stride: number;
}

function numbers(...values: number[]): Buffer {
  const bytes = Buffer.alloc(values.length * 4);
  values.forEach((value, index) => bytes.writeUInt32BE(value, index * 4));
  return bytes;
}

function chunk(type: string, ...data: Uint8Array[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...data]);
  return Buffer.concat([numbers(body.length - type.length), body, numbers(crc32(body))]);
}

/** The rows of bitmaps that lie side by side. */
function rowsOf(band: readonly Bitmap[]): Buffer {
  const width = band.reduce((sum, bitmap) => sum + bitmap.width, 0);
  const rows = Buffer.allocUnsafe(band[0].height * (1 + 3 * width));
  for (let y = 0, to = 0; y < band[0].height; y++) {
    rows[to++] = SUB_FILTER;
    let [red, green, blue] = [0, 0, 0];
    for (const { bytes, stride, width: across } of band) {
      for (let from = y * stride, end = from + 4 * across; from < end; from += 4) {
        rows[to++] = bytes[from + 2] - red;
        rows[to++] = bytes[from + 1] - green;
        rows[to++] = bytes[from] - blue;
        red = bytes[from + 2];
        green = bytes[from + 1];
        blue = bytes[from];
      }
    }
  }
  return rows;
}

/** `bands` come from top to bottom, each as bitmaps from left to right. */
export async function writePng(
  path: string,
  { width, height, dpi }: Size & { dpi: number },
  bands: AsyncIterable<readonly Bitmap[]>,
): Promise<void> {
  const density = Math.round(dpi * INCHES_A_METRE);
  await pipeline(
    async function* () {
      for await (const band of bands) yield rowsOf(band);
    },
    createDeflate({ level: 3, chunkSize: 2 ** 18 }),
    async function* (deflated: AsyncIterable<Buffer>) {
      yield SIGNATURE;
      yield chunk('IHDR', numbers(width, height), Buffer.from(EIGHT_BIT_RGB));
      yield chunk('sRGB', Buffer.of(0));
      yield chunk('pHYs', numbers(density, density), Buffer.of(1));
      for await (const data of deflated) yield chunk('IDAT', data);
      yield chunk('IEND');
    },
    createWriteStream(path, { flush: true }),
  );
}
