import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sketchEpisode } from '../../../engine/expedition/testing/episodes';
import { folderWith } from '../../files/testing/folders';
import { run } from '../testing/run';
import { expectShape } from '../testing/shapes';

/** One champion on a short road, so that games are quick and only the clock can beat it. */
const dash = sketchEpisode({ rows: ['S..T'], rules: { roundLimit: 3 } });
dash.champions.length = 1;
const BOT = ['--bot', 'random'];

test('tune --apply saves edits whose rate simulate repeats on the fresh seed', async () => {
  const home = folderWith({ 'dash.json': dash });
  const wish = ['--win-rate', '75', '--allow', 'rules.roundLimit', '--seed', '4', '--workers', '1'];
  const [tuning] = run(['tune', 'dash.json', ...wish, ...BOT, '--apply', '--json'], { home }).json();
  expect(tuning).toMatchObject({ status: 'reached', applied: true });
  await expectShape('expedition/tune', () => [tuning]);
  const [{ edits, winRate }] = tuning.proposals;
  expect(edits).toMatchObject([{ name: 'Last round', path: '/rules/roundLimit', from: 3 }]);
  expect(JSON.parse(readFileSync(join(home, 'dash.json'), 'utf8')).rules.roundLimit).toBe(edits[0].to);

  const again = ['--games', '2000', '--seed', String(tuning.freshSeed), '--workers', '1', '--json'];
  const [{ outcomes }] = run(['simulate', 'dash.json', ...BOT, ...again], { home }).json();
  expect(outcomes.victory / 2000).toBe(winRate.value);
});

test('tune refuses an unknown group, and saving into a bundled episode', () => {
  const unknown = run(['tune', 'borrowed-summer', '--win-rate', '50', '--allow', 'rules,dragons']);
  expect([unknown.status, unknown.stderr]).toEqual([2, expect.stringContaining('no “dragons” to tune')]);
  const bundled = run(['tune', 'borrowed-summer', '--win-rate', '50', '--apply']);
  expect([bundled.status, bundled.stderr]).toEqual([1, expect.stringContaining('comes with the app')]);
});
