import { expect, test } from 'vitest';
import { power, sketchEpisode } from '../../../engine/expedition/testing/episodes';
import { folderWith } from '../../files/testing/folders';
import { run } from '../testing/run';

/** Ann must pass a test at her first stop, which the rope makes certain. Bob, who stays at home, always passes. */
const gorge = sketchEpisode({
  rows: ['S...TTTTTT'],
  rules: { decks: { tile: { rockfall: 1 } } },
  events: [
    { id: 'rockfall', effects: [{ type: 'test', rating: 10, failure: [{ type: 'health', amount: -5 }] }] },
  ],
  ann: {
    items: [{ ...power('always', { type: 'stat', stat: 'skill', amount: 9 }, { id: 'rope' }), price: 2 }],
  },
  bob: { skill: 9 },
});
gorge.champions.length = 2;
gorge.scenarios = [{ id: 'alone', name: 'Alone', map: 'road', party: ['ann'] }];

test('simulate --worth weighs champions and purchases, as JSON and as text', () => {
  const home = folderWith({ 'gorge.json': gorge });
  const command = ['simulate', 'gorge.json', '--worth', '--bot', 'random', '--games', '200', '--seed', '3'];

  const [study] = run([...command, '--json', '--workers', '2'], { home }).json();
  expect(study).toMatchObject({ scenario: 'alone', seed: 3, games: 200 });
  expect(study.breakdowns).toMatchObject([
    { id: 'line-up', rows: [{ values: { verdict: 'no good' } }, { values: { verdict: 'always right' } }] },
    { id: 'purchases', rows: [{ id: 'ann/rope', values: { verdict: 'helps' } }] },
  ]);

  const { stdout } = run([...command, '--workers', '1'], { home });
  const gain = study.breakdowns[1].rows[0].values.gain.value.toFixed(1);
  expect(stdout).toMatch(new RegExp(`Rope +2 gold +${gain} ±.* helps`));
  expect(stdout).toContain('Bob is always the right choice');
});
