import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { layer, TILES, tmx } from '../../../engine/import/tiled/testing/maps';
import { labyrinthAuthoring } from '../../../engine/labyrinth/editing/authoring';
import { folderWith } from '../../files/testing/folders';
import { sampleEpisode } from '../../files/testing/samples';
import { run } from '../testing/run';

function importing(map: string, times = 1) {
  const home = folderWith({
    'mine/episode.json': sampleEpisode({ 'x-note': 'kept' }),
    'tiled/maps/Old Vale.tmx': map,
    'tiled/land.tsx': `<tileset name="Land">${TILES}</tileset>`,
  });
  const text = () => readFileSync(join(home, 'mine/episode.json'), 'utf8');
  const before = text();
  const results = Array.from({ length: times }, () =>
    run(['import', 'mine', 'tiled/maps/Old Vale.tmx', '--as', 'map'], { home }),
  );
  return { ...results.at(-1), before, after: text() };
}

const tilesets = (second: string) =>
  `<tileset firstgid="1" source="../land.tsx"/><tileset firstgid="9" source="${second}"/>`;
const GROUND = layer([
  [2, 9, 0],
  [5, 1, 3],
]);

test('each import appends a map, and says what it made and what it left out', () => {
  const { status, stdout, before, after } = importing(tmx(GROUND, {}, tilesets('gone.tsx')), 2);
  const original = JSON.parse(before);
  const added = { grid: 'square', rows: ['S.#', '3.T'] };
  expect(status).toBe(0);
  expect(JSON.parse(after)).toEqual({
    ...original,
    maps: [
      ...original.maps,
      { id: 'old-vale', name: 'Old Vale', ...added },
      { id: 'old-vale-2', name: 'Old Vale 2', ...added },
    ],
  });
  expect(stdout).toContain('Added the map “Old Vale 2” (old-vale-2): 3×2, square.\n  Tile: 2\n  Entry: 1');
  expect(stdout).toMatch(/The tileset “gone.tsx” is left out.*it does not exist/);
  expect(stdout).toContain('The episode cannot be played yet');
});

test('a tileset that is not on this computer is not fetched', () => {
  const { status, stdout } = importing(tmx(GROUND, {}, tilesets('https://tiles.invalid/set.tsx')));
  expect(status).toBe(0);
  expect(stdout).toContain('nothing is ever fetched');
});

test('a kind that cannot be used is refused by name, and nothing changes', () => {
  const { status, stderr, before, after } = importing(tmx(GROUND, { orientation: 'isometric' }));
  expect(status).toBe(1);
  expect(stderr).toMatch(/Old Vale.tmx.*This is an isometric map/);
  expect(after).toBe(before);
});

test('a game without maps says so, and says what it does take', () => {
  const home = folderWith({ 'mine/episode.json': labyrinthAuthoring.starter() });
  const { status, stderr } = run(['import', 'mine', 'vale.tmx', '--as', 'map'], { home });
  expect(status).toBe(2);
  expect(stderr).toContain(
    'Labyrinth has no maps to import. For its episodes, --as takes characters or objects.',
  );
});
