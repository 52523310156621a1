import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { LIMITS } from '../../engine/core/limits';
import { fault } from './testing/faulty-disk';
import { folderWith } from './testing/folders';
import { Writer } from './writer';

vi.mock('node:fs/promises', async (real) => (await import('./testing/faulty-disk')).faultyDisk(await real()));

afterEach(() => void Object.assign(fault, { operation: '' }));

function fileWith(text: string) {
  const folder = folderWith({ 'a.json': text });
  const path = join(folder, 'a.json');
  return { folder, path, writer: new Writer(), content: () => readFileSync(path, 'utf8') };
}

test('overlapping writes land in order, and the file is whole at every moment', async () => {
  const { path, writer, content } = fileWith('[-1]');
  const seen: number[] = [];
  for (let n = 0; n < 20; n++) void writer.writeJson(path, `[${n}]${' '.repeat((20 - n) * 20_000)}`);
  while (writer.isBusy) {
    seen.push(JSON.parse(content())[0]);
    await new Promise(setImmediate);
  }
  expect(seen).toEqual(seen.toSorted((a, b) => a - b));
  expect(JSON.parse(content())).toEqual([19]);
});

const CAUSES = {
  ENOSPC: 'the disk is full',
  EBUSY: 'another program is using it',
  EROFS: 'the disk is read-only',
};

test.each(['mkdir', 'open', 'write', 'sync', 'close', 'rename'])(
  'when %s fails, the old file stays whole and the cause is plain',
  async (operation) => {
    const { folder, path, writer, content } = fileWith('["old"]');
    for (const [code, cause] of Object.entries(CAUSES)) {
      Object.assign(fault, { operation, code, times: Infinity });
      await expect(writer.writeJson(path, '["new"]')).rejects.toThrow(
        `${path} could not be saved: ${cause}.`,
      );
      expect(content()).toBe('["old"]');
      expect(readdirSync(folder)).toEqual(['a.json']);
    }
    fault.times = 0;
    await writer.writeJson(path, '["new"]');
    expect(content()).toBe('["new"]');
  },
);

test('a file that is locked for a moment is waited for', async () => {
  const { path, writer, content } = fileWith('["old"]');
  Object.assign(fault, { operation: 'rename', code: 'EBUSY', times: 2 });
  await writer.writeJson(path, '["new"]');
  expect(content()).toBe('["new"]');
});

test('a file of a newer format is never replaced, even one that arrives between two writes', async () => {
  const { path, writer, content } = fileWith('{"format": 1}');
  await writer.writeJson(path, '{"format": 1, "n": 1}');
  writeFileSync(path, '{"format": 2}');
  await expect(writer.writeJson(path, '{"format": 1}')).rejects.toThrow('newer Portal Tales');
  expect(content()).toBe('{"format": 2}');
});

test('a file too large to open again does not replace one that opens', async () => {
  const { path, writer, content } = fileWith('[]');
  await expect(writer.writeJson(path, `"${'x'.repeat(LIMITS.jsonBytes)}"`)).rejects.toThrow('16 MB');
  expect(content()).toBe('[]');
});
