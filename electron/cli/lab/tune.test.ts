import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sketchEpisode } from '../../../engine/expedition/testing/episodes';
import { hareAndTortoise } from '../../../engine/labyrinth/balance/testing/sprint';
import { longHall } from '../../../engine/skirmish/balance/testing/yard';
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

test('between rivals, tune aims at an even share for the usual side', async () => {
  const home = folderWith({ 'hall.json': longHall(), 'race.json': hareAndTortoise() });
  const tuned = (...args: string[]) =>
    run(['tune', ...args, '--seed', '1', '--workers', '1', '--json'], { home }).json()[0];

  // Random bots would never find the door, and then there would be no proposal.
  const hall = tuned('hall.json', '--allow', 'rules.turns');
  expect(hall).toMatchObject({ side: { id: 'attacker' }, target: 0.5, tolerance: 0.05, measuredGames: 400 });
  expect(hall.proposals[0].sides).toHaveLength(2);
  await expectShape('skirmish/tune', () => [hall]);

  const race = tuned('race.json', ...BOT, '--side', 'yellow', '--set', 'roundLimit=1');
  expect(race).toMatchObject({ status: 'met', side: { id: 'yellow' }, tolerance: 0.06, games: 300 });
  await expectShape('labyrinth/tune', () => [race]);
});

test('tune needs a win rate where no share is the fair one', () => {
  expect(run(['tune', 'borrowed-summer'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--win-rate'),
  });
});

test('tune refuses an unknown group, and saving into a bundled episode', () => {
  const unknown = run(['tune', 'borrowed-summer', '--win-rate', '50', '--allow', 'rules,dragons']);
  expect([unknown.status, unknown.stderr]).toEqual([2, expect.stringContaining('no “dragons” to tune')]);
  const bundled = run(['tune', 'borrowed-summer', '--win-rate', '50', '--apply']);
  expect([bundled.status, bundled.stderr]).toEqual([1, expect.stringContaining('comes with the app')]);
});
