// Files for tests of the readers, the command line and the window.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { crc32, deflateSync } from 'node:zlib';
import { type Zippable, zipSync } from 'fflate';
import { Random } from '../../../engine/core/random';
import { lookUpIn } from '../../../engine/core/ruleset';
import { rulesetOf } from '../../../engine/episodes';
import type { SaveFile } from '../../../engine/generated/save';

export const CONFORMANCE = fileURLToPath(new URL('../../cli/testing/conformance/', import.meta.url));

export function sampleEpisode(changes: object = {}) {
  return { ...JSON.parse(readFileSync(join(CONFORMANCE, 'episode.json'), 'utf8')), ...changes };
}

/** A game of the sample episode that has just begun. */
export function sampleSave(changes: object = {}): SaveFile {
  const episode = sampleEpisode();
  const ruleset = rulesetOf(episode);
  const setup = { episode: 'sample', scenario: 'marsh', mode: 'solo', seed: 1 };
  return {
    format: 1,
    ruleset: ruleset.id,
    id: 'game-1',
    savedAt: '2026-01-01T12:00:00.000Z',
    summary: { title: 'Sample Crossing', scenario: 'The Marsh Road', status: 'Round 1', finished: false },
    content: ruleset.contentFor(setup, lookUpIn([episode])) as unknown as SaveFile['content'],
    setup,
    stateVersion: ruleset.stateVersion,
    state: ruleset.createGame(setup, lookUpIn([episode])).start() as SaveFile['state'],
    generator: Random.seeded(1).state,
    history: [{ kind: 'start', events: [] }],
    ...changes,
  };
}

function bytesOf(content: unknown): Uint8Array {
  if (content instanceof Uint8Array) return content;
  return Buffer.from(typeof content === 'string' ? content : JSON.stringify(content));
}

/** By path within the folder. Anything but text or bytes is written as JSON. */
export function writeFiles(folder: string, files: Record<string, unknown>): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytesOf(content));
  }
}

export function zipOf(files: Record<string, unknown>, rawEntries: Zippable = {}): Buffer {
  const entries = Object.entries(files).map(([name, content]) => [name, bytesOf(content)]);
  return Buffer.from(zipSync({ ...Object.fromEntries(entries), ...rawEntries }));
}

function pngChunk(type: string, data: Buffer): Buffer {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

/** All black, at one bit a pixel. */
export function png(width = 3, height = 2): Buffer {
  const header = Buffer.alloc(13);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  header[8] = 1;
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    pngChunk('IHDR', header),
    pngChunk('IDAT', deflateSync(Buffer.alloc(height * (1 + Math.ceil(width / 8))))),
    pngChunk('IEND', Buffer.alloc(0)),
  ]);
}
