import { expect, test } from 'vitest';
import { sketchEpisode } from '../../../engine/expedition/testing/episodes';
import { folderWith } from '../../files/testing/folders';
import { run } from '../testing/run';

/** A short road, where only the clock can beat a random walker. */
const dash = (roundLimit: number) => sketchEpisode({ rows: ['S..T'], rules: { roundLimit } });
const files = { 'old.json': dash(2), 'new.json': dash(8) };
const GAMES = ['--bot', 'random', '--games', '200', '--seed', '7'];

test('simulate --against gives the difference, and the rates that simulate gives alone', () => {
  const home = folderWith(files);
  const command = ['simulate', 'new.json', '--against', 'old.json', ...GAMES];
  const [comparison] = run([...command, '--json'], { home }).json();
  const [alone] = run(['simulate', 'old.json', ...GAMES, '--json'], { home }).json();
  expect(comparison).toMatchObject({
    games: 200,
    verdict: 'easier',
    before: alone.wins.champions,
    changes: [{ kind: 'changed', name: 'Last round', path: '/rules/roundLimit', from: 2, to: 8 }],
  });
  expect(comparison.difference.value).toBeCloseTo(comparison.after.value - comparison.before.value);

  const { stdout } = run(command, { home });
  expect(stdout).toContain('Easier for the champions. The win rate rose from');
  expect(stdout).toContain('Last round 2 → 8 [/rules/roundLimit]');
});

test('an episode without the scenario is refused by name', () => {
  const refused = run(['simulate', 'new.json', '--against', 'borrowed-summer'], { home: folderWith(files) });
  expect(refused.status).toBe(2);
  expect(refused.stderr).toContain('error: --against borrowed-summer: There is no scenario “road”.\n');
});
