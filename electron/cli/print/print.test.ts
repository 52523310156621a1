import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../../engine/print/job';
import { settingsFrom } from './print-settings';
import { run, SAMPLE } from '../testing/run';

test.each([
  ['--out a.pdf --paper a3', 'a4, letter'],
  ['--out a.pdf --back-offset 2', 'two numbers from -10 to 10'],
  ['--out a.pdf --back-offset 2,11', 'two numbers from -10 to 10'],
  ['--out a.pdf --scenario moon', 'no scenario “moon”. Choose from marsh'],
  ['--out a.pdf --parts maps,hats', 'no part “hats”. Choose from cover'],
  ['--out a.pdf --only champions/nobody', '--list'],
  ['--out a.pdf --calibration --parts maps', 'cannot be used with'],
  ['--out episode.json', 'ends in .pdf'],
  ['--out a.pdf --roster a.ptroster --scenario marsh', 'cannot be used with'],
  ['--bleed', '--out'],
])('print %s is wrong usage', (flags, advice) => {
  const { status, stderr } = run(['print', SAMPLE, ...flags.split(' ')]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(advice)]);
});

test('--list shows ids that --only takes', () => {
  const listed = (...flags) =>
    run(['print', SAMPLE, '--list', ...flags])
      .stdout.trimEnd()
      .split('\n');
  const champions = listed('--parts', 'champions');
  const [id, part] = champions[1].split(/ +/);
  expect(part).toBe('champions');
  expect(listed('--only', id).map((line) => line.split(' ')[0])).toEqual([id]);
});

test('only the back offset is kept unasked, and a flag goes over what --last brings', () => {
  const remembered = { ...DEFAULT_SETTINGS, paper: 'letter', bleed: true, backOffsetX: 2 };
  expect(settingsFrom({ out: 'a.pdf' }, remembered)).toEqual({ ...DEFAULT_SETTINGS, backOffsetX: 2 });
  expect(settingsFrom({ last: true, bleed: false }, remembered)).toEqual({ ...remembered, bleed: false });
});
