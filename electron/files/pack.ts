// A .ptpack is read in place, an entry at a time. No name in it ever becomes a path on the disk.
import { isUtf8 } from 'node:buffer';
import { posix } from 'node:path';
import { crc32 } from 'node:zlib';
import { type Entry, getFileNameLowLevel, openPromise, validateFileName, type ZipFile } from 'yauzl';
import { LIMITS } from '../../engine/core/limits';
import { ProblemError, refuseFile } from '../../engine/core/problems';
import type { Container } from './container';
import { fileAt, type StoredFile } from './disk';
import { causeOf } from './failures';

const UTF8_NAME_FLAG = 0x800;
const UNIX_FILE_TYPE = 0o170000;
const UNIX_LINK = 0o120000;

async function withZip<Value>(path: string, use: (zip: ZipFile) => Promise<Value>): Promise<Value> {
  // Names are decoded here instead, since yauzl takes the unmarked UTF-8 of macOS and Linux for code page 437.
  const zip = await openPromise(path, { autoClose: false, decodeStrings: false });
  try {
    return await use(zip);
  } finally {
    zip.close();
  }
}

/** As opposed to a fault in the pack's bytes, which may have a code too. */
const isFromDisk = (thrown: unknown): boolean => 'syscall' in Object(thrown);

function nameOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  const flags = generalPurposeBitFlag | (isUtf8(fileNameRaw) ? UTF8_NAME_FLAG : 0);
  return getFileNameLowLevel(flags, fileNameRaw, extraFields, false).normalize();
}

export function requirePackLimits(entryCount: number, unpackedBytes: number): void {
  if (entryCount > LIMITS.packEntries)
    refuseFile(
      'limit',
      `The pack has more than the limit of ${LIMITS.packEntries.toLocaleString('en')} entries.`,
    );
  if (unpackedBytes > LIMITS.packBytes)
    refuseFile('limit', `The pack unpacks to more than the limit of ${LIMITS.packBytes / 2 ** 20} MB.`);
}

/** Judges the whole pack by its table of contents. yauzl holds each entry to the size that it claims there. */
async function entriesOf(zip: ZipFile): Promise<Map<string, Entry>> {
  requirePackLimits(zip.entryCount, 0);
  const entries = new Map<string, Entry>();
  let unpackedBytes = 0;
  for await (const entry of zip.eachEntry()) {
    const name = nameOf(entry);
    if (validateFileName(name))
      refuseFile('unsafe-pack', `The pack’s entry “${name}” leads out of its folder.`);
    if (((entry.externalFileAttributes >>> 16) & UNIX_FILE_TYPE) === UNIX_LINK) {
      refuseFile('unsafe-pack', `The pack’s entry “${name}” is a link. A pack holds only files.`);
    }
    if (entry.isEncrypted())
      refuseFile('bad-pack', `The pack’s entry “${name}” has a password. Zip it again without one.`);
    unpackedBytes += entry.uncompressedSize;
    requirePackLimits(zip.entryCount, unpackedBytes);
    entries.set(posix.normalize(name), entry);
  }
  return entries;
}

/** What comes before episode.json: nothing, or the folder that was zipped along with it. */
function prefixOf(names: string[]): string {
  if (names.includes('episode.json')) return '';
  const found = names.filter((name) => /^[^/]+\/episode\.json$/.test(name));
  if (found.length === 0)
    refuseFile('bad-pack', 'The pack has no episode.json, at its top or in a folder there.');
  if (found.length > 1) refuseFile('bad-pack', `The pack holds ${found.length} episodes. Give each its own.`);
  return found[0].slice(0, -'episode.json'.length);
}

function storedFile(path: string, entry: Entry): StoredFile {
  return {
    size: entry.uncompressedSize,
    read: (bytes = Infinity) =>
      withZip(path, async (zip) => {
        const chunks: Buffer[] = [];
        let length = 0;
        for await (const chunk of await zip.openReadStreamPromise(entry)) {
          chunks.push(chunk);
          length += chunk.length;
          if (length > bytes) return Buffer.concat(chunks);
        }
        const whole = Buffer.concat(chunks);
        if (crc32(whole) !== entry.crc32) throw new Error('its checksum is wrong');
        return whole;
      }).catch((thrown) => {
        if (isFromDisk(thrown)) throw thrown;
        return refuseFile(
          'bad-pack',
          `The pack’s entry “${nameOf(entry)}” is damaged. Ask for a new copy of the pack.`,
        );
      }),
  };
}

export async function openPack(path: string): Promise<Container> {
  await fileAt(path);
  const entries = await withZip(path, entriesOf).catch((thrown) => {
    if (thrown instanceof ProblemError || isFromDisk(thrown)) throw thrown;
    return refuseFile('bad-pack', `The pack is not a zip file, or is damaged (${causeOf(thrown)}).`);
  });
  const prefix = prefixOf([...entries.keys()]);
  return {
    json: storedFile(path, entries.get(`${prefix}episode.json`)!),
    async art(name) {
      const entry = entries.get(prefix + name.normalize());
      if (!entry) throw Object.assign(new Error(`${name} is not in the pack`), { code: 'ENOENT' });
      return storedFile(path, entry);
    },
  };
}
