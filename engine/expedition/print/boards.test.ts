import { expect, test } from 'vitest';
import bundled from '../../../content/borrowed-summer/episode.json';
import { lookUpIn } from '../../core/ruleset';
import type { ExpeditionEpisode } from '../../generated/expedition';
import { boardsOf } from './boards';
import { stockOf } from './stock';

const lender = bundled as unknown as ExpeditionEpisode;
const [woods, sands] = lender.maps;
const episode: ExpeditionEpisode = {
  ...lender,
  id: 'mine',
  maps: [woods, sands],
  scenarios: [
    { id: 'one', name: 'One', map: sands.id },
    { id: 'two', name: 'Two', map: `mine/${sands.id}` },
    { id: 'three', name: 'Three', map: `${lender.id}/${sands.id}` },
  ],
};
const boardsFor = (scenarios: string[] | null) =>
  boardsOf(stockOf(episode, lookUpIn([episode, lender]), scenarios)).map(({ id, path, content }) => [
    id,
    path,
    content.owner,
  ]);

test('the whole episode has each map once, borrowed and unused ones too', () => {
  expect(boardsFor(null)).toEqual([
    [`maps/${sands.id}`, '/maps/1', 'mine'],
    [`maps/${lender.id}/${sands.id}`, undefined, lender.id],
    [`maps/${woods.id}`, '/maps/0', 'mine'],
  ]);
});

test('a scenario has only its own map', () => {
  expect(boardsFor(['two'])).toEqual([[`maps/${sands.id}`, '/maps/1', 'mine']]);
});
