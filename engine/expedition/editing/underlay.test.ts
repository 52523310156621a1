import { expect, test } from 'vitest';
import { layUnder } from '../../editing/maps';
import type { MapContent } from '../../generated/expedition';
import { playabilityProblems } from '../checks/episode';
import { sketchEpisode } from '../testing/episodes';
import { UNDERLAY } from './underlay';

const ART = { picture: 'art/board.png', left: 0, top: 0, width: 3, height: 2 };

function laidUnder(fields: object): MapContent {
  const map = { id: 'vale', name: 'Vale', grid: 'square', ...fields } as MapContent;
  layUnder(UNDERLAY, map, { kind: 'hex', width: 3, height: 2 }, ART);
  return map;
}

test('a blank map takes the grid of the picture', () => {
  expect(laidUnder({ rows: ['#####', '#####', '#####'] })).toMatchObject({
    grid: 'hex',
    rows: ['###', '###'],
    art: ART,
  });
});

test('a map with tiles grows, and loses nothing', () => {
  expect(laidUnder({ rows: ['S..T'] })).toMatchObject({ grid: 'square', rows: ['S..T', '####'] });
});

test('a new alignment replaces the old one, but not unknown fields', () => {
  const art = { ...ART, rotation: 3, tracingOnly: true, 'x-scanner': 'attic' };
  expect(laidUnder({ rows: ['S'], art }).art).toEqual({ ...ART, 'x-scanner': 'attic' });
});

test.each([
  [false, 'error'],
  [true, 'warning'],
])('with tracingOnly %s, a missing picture is of severity %s', (tracingOnly, severity) => {
  const episode = sketchEpisode();
  episode.maps[0].art = { ...ART, tracingOnly };
  const problems = playabilityProblems(episode, {
    lookUp: () => undefined,
    artFault: () => 'does not exist',
  });
  expect(problems.filter(({ code }) => code === 'bad-art')).toMatchObject([
    { severity, path: '/maps/0/art/picture' },
  ]);
});
