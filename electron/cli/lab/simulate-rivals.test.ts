import { expect, test } from 'vitest';
import { starterEpisode } from '../../../engine/labyrinth/editing/starter';
import { folderWith } from '../../files/testing/folders';
import { run } from '../testing/run';

const short = (roundLimit: number) => ({
  ...starterEpisode(),
  rules: { ...starterEpisode().rules, roundLimit },
});
const inHome = (...args: string[]) =>
  run(args, { home: folderWith({ 'mine.json': short(2), 'old.json': short(1) }) });
const simulate = (...args: string[]) =>
  inHome('simulate', 'mine.json', '--games', '2', '--seed', '1', ...args);

test('the report of a game between rivals has its seats, its cards and the heat of its rooms', () => {
  const { stdout } = simulate();
  for (const part of [
    /Wins by seat\n +Blue .*\n +Yellow .*\n +Who plays first/,
    /\nCharacters +Fielded/,
    /Each as it is drawn/,
  ])
    expect(stdout).toMatch(part);
  expect(Math.max(...stdout.split('\n').map(({ length }) => length))).toBeLessThanOrEqual(100);
});

test('its worth study says that it drew the teams, and its comparison has the length', () => {
  expect(simulate('--worth', '--json').json()).toMatchObject([
    { mode: 'total-random', games: 2, breakdowns: [{ id: 'characters' }, { id: 'objects' }] },
  ]);
  expect(simulate('--against', 'old.json').stdout).toMatch(
    /Length in rounds +1\.0 +2\.0 +\+1[^]*Last round 1 → 2/,
  );
});

test.each([
  [['simulate', 'mine.json', '--campaign'], 'Labyrinth has no campaigns.'],
  [['tune', 'mine.json', '--side', 'red'], 'There is no side “red”. Choose blue or yellow.'],
])('%j is refused', (args, words) => {
  expect(inHome(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
});
