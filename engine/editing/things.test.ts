import { describe, expect, test } from 'vitest';
import { expeditionAuthoring as authoring } from '../expedition/editing/authoring';
import { slugOf } from './ids';
import {
  addThing,
  changeEpisodeId,
  changeId,
  deleteThing,
  episodesNeededBy,
  freeId,
  picturesOf,
  usesOf,
  whyNotId,
} from './things';

function episode() {
  const omen = {
    id: 'omen',
    name: 'Omen',
    trigger: 'draw',
    conditions: [{ type: 'card', card: 'storm' }],
    effects: [],
  };
  return {
    ...authoring.blank(),
    id: 'tale',
    rules: { decks: { wilderness: { portal: 1, storm: 2, caravan: 1 } } },
    champions: [
      { id: 'ann', name: 'Ann', health: 1, skill: 0, energy: 0, talents: [omen], art: 'art/a.png' },
    ],
    opponents: [{ id: 'wolf', name: 'Wolf', face: 'art/b.png' }],
    events: [
      { id: 'storm', effects: [] },
      { id: 'caravan', effects: [] },
    ],
    scenarios: [
      { id: 'one', name: 'One', map: 'new-map', party: ['ann'], opponents: ['wolf', 'other/wolf'] },
      {
        id: 'two',
        name: 'Two',
        map: 'tale/new-map',
        opponents: ['tale/wolf'],
        rules: { decks: { tile: { storm: 1 } } },
      },
    ],
  };
}

describe('a new id', () => {
  test('keeps every reference, also once another thing has the old one', () => {
    const tale = episode();
    changeId(authoring, tale, 'opponents', 0, 'hound');
    addThing(authoring, tale, 'opponents', { name: 'Wolf!' });
    expect(tale.opponents.map(({ id }) => id)).toEqual(['hound', 'wolf']);
    expect(tale.scenarios.map(({ opponents }) => opponents)).toEqual([['hound', 'other/wolf'], ['hound']]);
  });

  test('of an event keeps its place in each deck, and the conditions that name it', () => {
    const tale = episode();
    changeId(authoring, tale, 'events', 0, 'gale');
    expect(Object.entries(tale.rules.decks.wilderness)).toEqual([
      ['portal', 1],
      ['gale', 2],
      ['caravan', 1],
    ]);
    expect(tale.scenarios[1].rules.decks.tile).toEqual({ gale: 1 });
    expect(tale.champions[0].talents[0].conditions[0].card).toBe('gale');
  });

  test('of the episode keeps the references that spell it out', () => {
    const tale = episode();
    changeEpisodeId(authoring, tale, 'saga');
    expect([tale.scenarios[1].map, episodesNeededBy(authoring, tale)]).toEqual(['new-map', ['other']]);
  });

  test('of the second of two twins leaves the references with the first', () => {
    const tale = episode();
    tale.opponents.push({ ...tale.opponents[0] });
    changeId(authoring, tale, 'opponents', 1, 'cub');
    expect(tale.scenarios[0].opponents[0]).toBe('wolf');
  });

  test('is refused if it is malformed, or taken on either side', () => {
    const reasons = ['Wolf', 'ann', 'wolf', 'cub'].map((id) =>
      whyNotId(authoring, episode(), 'opponents', 0, id),
    );
    expect(reasons).toEqual([
      expect.stringContaining('small letters'),
      '“Ann” has that id already.',
      null,
      null,
    ]);
  });
});

test.each([
  ['opponents', 'Ann', 'ann-2'],
  ['opponents', 'Minion 3', 'opponent-minion-3'],
  ['opponents', 'Дракон', 'opponent'],
  ['events', 'Portal', 'event-portal'],
])('among the %s, “%s” gets the id %s', (list, name, id) => {
  expect(freeId(authoring, episode(), list, name)).toBe(id);
});

test('a new thing does not take over a reference that leads nowhere', () => {
  const tale = episode();
  tale.scenarios[0].party.push('bob');
  expect(freeId(authoring, tale, 'champions', 'Bob')).toBe('bob-2');
});

test('names become ids', () => {
  expect(['Zoë’s Café', '../../etc', ' A  &  B '].map(slugOf)).toEqual(['zoes-cafe', 'etc', 'a-b']);
});

test('deleting says what uses a thing, and takes it out of lists and decks', () => {
  const tale = episode();
  expect(usesOf(authoring, tale, 'events', 0).map(({ where }) => where)).toEqual([
    'the wilderness deck of the episode',
    'the tile deck of the scenario “Two”',
    'a condition of “Omen”',
  ]);
  for (const list of ['events', 'events', 'champions', 'opponents']) deleteThing(authoring, tale, list, 0);
  // The built-in caravan is back, and an emptied deck is not the default deck.
  expect([tale.rules.decks.wilderness, tale.scenarios[1].rules.decks.tile]).toEqual([
    { portal: 1, caravan: 1 },
    {},
  ]);
  expect(tale.scenarios[0]).toEqual({ id: 'one', name: 'One', map: 'new-map', opponents: ['other/wolf'] });
});

test('every picture is found through the schema', () => {
  expect(picturesOf(authoring, { ...episode(), cover: 'art/a.png', 'x-art': 'art/c.png' })).toEqual([
    'art/a.png',
    'art/b.png',
  ]);
});
