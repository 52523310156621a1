import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SettingsFile } from './settings';
import { folderWith } from './testing/folders';
import { Writer } from './writer';

async function settingsFrom(content?: unknown) {
  const home = folderWith(content === undefined ? {} : { 'settings.json': content });
  const settings = await SettingsFile.read(join(home, 'settings.json'), new Writer());
  return { home, settings, text: (name = 'settings.json') => readFileSync(join(home, name), 'utf8') };
}

test('a first start has the defaults, and no notice', async () => {
  const { settings } = await settingsFrom();
  expect([settings.current, settings.notice]).toEqual([{ format: 1 }, undefined]);
});

test('overlapping changes all arrive, and unknown fields stay', async () => {
  const { settings, text } = await settingsFrom({ format: 1, theme: 'dusk' });
  await Promise.all([settings.change({ muted: true }), settings.change({ players: ['Ada'] })]);
  expect(JSON.parse(text())).toEqual({ format: 1, theme: 'dusk', muted: true, players: ['Ada'] });
});

test.each(['{"format": 1, "muted": tr', '{"format": 1, "muted": "yes"}', '', 'null'])(
  'the damaged file %j is set aside, with a notice that says where',
  async (damaged) => {
    const { home, settings, text } = await settingsFrom(damaged);
    const [aside] = readdirSync(home);
    expect(settings.notice).toContain(aside);
    await settings.change({ muted: true });
    expect(text(aside)).toBe(damaged);
    expect(JSON.parse(text())).toEqual({ format: 1, muted: true });
  },
);

test('the settings of a newer app are left alone', async () => {
  const { settings, text } = await settingsFrom('{"format": 2}');
  expect(settings.notice).toContain('newer');
  await expect(settings.change({ muted: true })).rejects.toThrow('newer');
  expect(text()).toBe('{"format": 2}');
});

test('a value that does not fit the schema is refused', async () => {
  const { settings } = await settingsFrom();
  await expect(settings.change({ motion: 'wild' as 'full' })).rejects.toThrow('motion must be');
  expect(settings.current).toEqual({ format: 1 });
});
