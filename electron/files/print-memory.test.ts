import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../engine/print/job';
import { placesIn } from './places';
import { PrintMemory, printSettingsIn } from './print-memory';
import { folderWith } from './testing/folders';
import { Writer } from './writer';

function homeWith(content?: unknown) {
  const home = folderWith(content === undefined ? {} : { 'print.json': content });
  const text = (name = 'print.json') => readFileSync(join(home, name), 'utf8');
  return { home, text, read: () => PrintMemory.read(placesIn(home), new Writer()) };
}

test('a first start has the defaults, and nothing printed', async () => {
  const memory = await homeWith().read();
  expect([memory.settings, memory.notice]).toEqual([DEFAULT_SETTINGS, undefined]);
  expect(memory.printed('constructor')).toEqual({});
});

test('two programs keep each other’s changes, and unknown fields', async () => {
  const { read, text } = homeWith({ format: 1, theme: 'dusk' });
  const [app, command] = [await read(), await read()];
  await command.recordPrinted('tale', { ann: '1', bo: '1' });
  await Promise.all([app.remember({ paper: 'letter' }), app.recordPrinted('tale', { bo: '2' })]);
  await command.remember({ backOffsetX: 1.5 });
  const later = await read();
  expect(later.settings).toEqual({ ...DEFAULT_SETTINGS, paper: 'letter', backOffsetX: 1.5 });
  expect(later.printed('tale')).toEqual({ ann: '1', bo: '2' });
  expect(JSON.parse(text()).theme).toBe('dusk');
});

test('a damaged file is set aside, with a notice that says where', async () => {
  const { home, read, text } = homeWith('{"format": 1, "settings": {"paper": "a0"}}');
  const memory = await read();
  const [aside] = readdirSync(home);
  expect(memory.notice).toContain(aside);
  expect(memory.settings).toEqual(DEFAULT_SETTINGS);
  expect(text(aside)).toContain('a0');
});

test('the file of a newer app is left alone', async () => {
  const { read, text } = homeWith('{"format": 2}');
  await expect((await read()).remember({ bleed: true })).rejects.toThrow('newer');
  expect(text()).toBe('{"format": 2}');
});

test('settings that do not fit the schema are refused', async () => {
  const memory = await homeWith().read();
  await expect(memory.remember({ backOffsetY: 11 })).rejects.toThrow('from -10 to 10');
  expect(memory.settings).toEqual(DEFAULT_SETTINGS);
  expect(() => printSettingsIn({ ink: 'gold' })).toThrow('must be colour or low');
});
