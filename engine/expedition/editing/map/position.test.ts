import { expect, test } from 'vitest';
import { lookUpIn } from '../../../core/ruleset';
import { Session } from '../../../core/session';
import { expedition } from '../../ruleset';
import { layTable } from '../../set-up';
import { sketchEpisode } from '../../testing/episodes';
import { changesFor, type Position, scenarioFor, withPiece } from './position';

const episode = sketchEpisode({ rows: ['S...EMH.T#'] });

function placesAfter(position: Position): Record<string, string> {
  const setup = { episode: episode.id, scenario: episode.maps[0].id, mode: 'solo', seed: 1 };
  const table = layTable(setup, lookUpIn([episode]));
  const session = Session.begin(expedition.createGame(setup, lookUpIn([episode])), 1);
  for (const change of changesFor(table, position)) expect(session.referee(change)).not.toBeTypeOf('string');
  const units = [...session.state.champions, ...session.state.enemies].filter(({ at }) => at >= 0);
  return Object.fromEntries(units.map(({ id, at }) => [table.board.names[at], id]));
}

test.each<[string, Position, Position]>([
  ['nothing set out', {}, { e1: 'wolf' }],
  [
    'champions and enemies',
    { b1: 'bob', c1: 'lich', d1: 'minion', h1: 'minion' },
    { b1: 'bob', c1: 'lich', d1: 'minion-1', e1: 'wolf', h1: 'minion-2' },
  ],
  ['a champion where the first enemy would start', { e1: 'ann' }, { e1: 'ann' }],
  ['that enemy elsewhere', { e1: 'ann', b1: 'wolf' }, { e1: 'ann', b1: 'wolf' }],
  ['pieces that have lost their tile or their card', { j1: 'ann', i1: 'bob', b1: 'gone' }, { e1: 'wolf' }],
])('a playtest starts from %s', (_, position, places) => {
  expect(placesAfter(position)).toEqual(places);
});

test('only a minion can be set out twice', () => {
  expect(withPiece({ a1: 'ann' }, 'ann', 'b1')).toEqual({ b1: 'ann' });
  expect(withPiece({ a1: 'minion' }, 'minion', 'b1')).toEqual({ a1: 'minion', b1: 'minion' });
});

test('a map is played in the preferred scenario only if that uses it', () => {
  const [map] = episode.maps;
  const scenarios = ['other', map.id, `${episode.id}/${map.id}`].map((used, index) => ({
    id: `s${index}`,
    name: 'S',
    map: used,
  }));
  const chosen = (preferred: number, id = map.id) =>
    scenarioFor({ ...episode, scenarios }, { ...map, id }, preferred).id;
  expect([chosen(0), chosen(2), chosen(2, 'unused')]).toEqual(['s1', 's2', 's0']);
});
