import { describe, expect, test } from 'vitest';
import { lookUpIn } from '../../core/ruleset';
import { BUNDLED } from '../../core/testing/bundled';
import type { Effect, ExpeditionEpisode, Scenario } from '../../generated/expedition';
import { fingerprintOf } from '../../print/choosing';
import type { Cutout } from '../../print/components';
import { DECK_IDS } from '../content/decks';
import { TOKEN_KINDS } from '../rules/tokens';
import { challenge, gifted, gold, power, type Sketch, sketchEpisode } from '../testing/episodes';
import { cutoutsOf } from './cutouts';
import type { Faces } from './pieces/faces';
import { runsOf } from './pieces/tracks';
import { stockOf } from './stock';

const bundled = BUNDLED.find(({ id }) => id === 'borrowed-summer') as ExpeditionEpisode;

const stock = (episode: ExpeditionEpisode, chosen: string[] | null = null) =>
  stockOf(episode, lookUpIn([episode, ...BUNDLED.filter(({ id }) => id !== episode.id)]), chosen);
const cut = (episode: ExpeditionEpisode, chosen: string[] | null = null) => cutoutsOf(stock(episode, chosen));
const sketched = (sketch: Sketch) => cut(sketchEpisode(sketch));

const countsOf = (cutouts: Cutout[], prefix = '') =>
  Object.fromEntries(cutouts.filter(({ id }) => id.startsWith(prefix)).map(({ id, count }) => [id, count]));
const piece = (cutouts: Cutout[], id: string) => cutouts.find((each) => each.id === id)!;
const unitFront = (cutouts: Cutout[], id: string) => piece(cutouts, id).front.content as Faces['unit-front'];
const ruleOf = (cutouts: Cutout[], id: string) =>
  (piece(cutouts, id).front.content as Faces['deck-card']).card.text;

function withScenarios(sketch: Sketch, ...scenarios: Partial<Scenario>[]): ExpeditionEpisode {
  const numbered = scenarios.map((each, index) => ({
    id: `s${index}`,
    name: `Day ${index}`,
    map: 'road',
    ...each,
  }));
  return { ...sketchEpisode(sketch), scenarios: numbered };
}

function changedBy(edit: (episode: ExpeditionEpisode) => unknown): string[] {
  const episode = structuredClone(bundled);
  edit(episode);
  const before = new Set(cut(bundled).map(fingerprintOf));
  return cut(episode).flatMap((each) => (before.has(fingerprintOf(each)) ? [] : each.id));
}

describe('the bundled episode', () => {
  const scenarios = bundled.scenarios!.map(({ id }) => id);

  test.each(scenarios)('%s alone gets exactly its own decks, supplies and cast', (scenario) => {
    const [table] = stock(bundled, [scenario]).tables;
    const cutouts = cut(bundled, [scenario]);
    const decks = DECK_IDS.flatMap((deck) =>
      table.decks[deck].cards.map(({ id, challenge }, index) => [
        challenge ? `challenges/${id}` : `decks/${deck}/${id}`,
        table.decks[deck].counts[index],
      ]),
    );
    expect({ ...countsOf(cutouts, 'decks/'), ...countsOf(cutouts, 'challenges/') }).toEqual(
      Object.fromEntries(decks),
    );
    for (const kind of TOKEN_KINDS)
      expect(piece(cutouts, `tokens/${kind}`).count).toBe(table.rules.supply[kind]);
    expect(Object.keys(countsOf(cutouts, 'tokens/minion/'))).toHaveLength(table.rules.supply.minion);

    const { party, opponents } = table.scenario;
    const cast = [
      ...party.map((id) => `champions/${id}`),
      ...opponents.map((id) => `opponents/${id}`),
    ].sort();
    for (const stem of ['', 'tokens/', 'standees/']) {
      const found = ['champions/', 'opponents/'].flatMap((shelf) =>
        Object.keys(countsOf(cutouts, stem + shelf)),
      );
      expect(found.sort()).toEqual(cast.map((id) => stem + id));
    }
    expect(countsOf(cutouts)).toMatchObject({
      'markers/health': cast.length,
      'markers/energy': party.length,
    });
  });

  test('the whole pack has of each piece the most that any scenario needs, and it looks the same in each', () => {
    const [whole, singles] = [cut(bundled), scenarios.flatMap((id) => cut(bundled, [id]))];
    expect(new Set(whole.map(({ id }) => id)).size).toBe(whole.length);
    for (const { id, count, front, back } of whole) {
      const same = singles.filter((each) => each.id === id);
      expect(count, id).toBe(Math.max(...same.map((each) => each.count)));
      for (const each of same) expect([each.front, each.back], id).toEqual([front, back]);
    }
  });

  test('every card has a back, and each deck has its own', () => {
    const cards = cut(bundled).filter(({ shape }) => shape === 'card');
    expect(cards.filter(({ back }) => !back)).toEqual([]);
    const drawn = cards.filter(({ group }) => group.endsWith(' deck'));
    expect(new Set(drawn.map(({ back }) => JSON.stringify(back))).size).toBe(DECK_IDS.length);
    expect(new Set(drawn.map(({ back, group }) => JSON.stringify([back, group]))).size).toBe(DECK_IDS.length);
  });

  test.each<[string, (episode: ExpeditionEpisode) => unknown, string[]]>([
    ['a price', ({ champions }) => champions[0].items![0].price++, ['champions/mrs-oddie']],
    [
      'a name',
      ({ opponents }) => (opponents[1].name = 'The Nipper'),
      ['opponents/the-nip', 'tokens/opponents/the-nip', 'standees/opponents/the-nip'],
    ],
    ['a rating', ({ challenges }) => challenges![2].rating++, ['challenges/sheep-in-session']],
    ['flavour that is not printed', ({ champions }) => (champions[0].items![0].flavour = 'Hot.'), []],
    ['the id of a power', ({ champions }) => (champions[0].talents![0].id = 'other'), []],
    ['the order of the lists', (episode) => [episode.champions.reverse(), episode.challenges!.reverse()], []],
    ['the version', (episode) => (episode.version = '2'), []],
  ])('changing %s reprints only what shows it', (_, edit, changed) => {
    expect(changedBy(edit)).toEqual(changed);
  });
});

describe('the cast', () => {
  test('a guest is printed once, under its own episode, and those in no scenario only with the whole', () => {
    const party = ['ann', 'borrowed-summer/wilf'];
    const episode = withScenarios({}, { party }, { party });
    expect(Object.keys(countsOf(cut(episode), 'champions/'))).toEqual(
      ['ann', 'bob', 'cat', 'borrowed-summer/wilf'].map((id) => `champions/${id}`),
    );
    const chosen = cut(episode, ['s1']);
    expect(Object.keys(countsOf(chosen, 'champions/'))).toEqual(party.map((id) => `champions/${id}`));
    expect(piece(chosen, 'champions/ann').path).toBe('/champions/0');
    expect(piece(chosen, 'champions/borrowed-summer/wilf').path).toBeUndefined();
    expect(unitFront(chosen, 'champions/borrowed-summer/wilf').imprint).toBe(bundled.title);
  });

  test('each distinct minion has a card, and a hardy one has numbered health markers', () => {
    const rules = { minion: { health: 3, emblem: 'bat' }, supply: { minion: 2 } };
    const episode = withScenarios({}, {}, { rules }, { rules }, { rules: { supply: { minion: 0 } } });
    expect(countsOf(cut(episode), 'minion')).toEqual({ minion: 1, 'minion/s1': 1 });
    expect(unitFront(cut(episode), 'minion/s1').imprint).toBe('Trial · Day 1 · Day 2');
    const idsIn = (scenario: string) =>
      Object.keys(countsOf(cut(episode, [scenario]))).filter((id) => id.includes('minion'));
    expect(idsIn('s2')).toEqual([
      'minion/s1',
      'tokens/minion/bat/1',
      'tokens/minion/bat/2',
      'markers/health/minion/1',
      'markers/health/minion/2',
    ]);
    expect(idsIn('s3')).toEqual([]);
  });

  test('a picture of the whole front sends the tracks to the back, which one-sided printing must then keep', () => {
    const cutouts = sketched({ wolf: { face: 'art/wolf.png' } });
    expect(piece(cutouts, 'opponents/wolf')).toMatchObject({
      hasPlainBack: false,
      back: { content: { tracks: [{ resource: 'health', most: 2 }] } },
    });
    expect(piece(cutouts, 'opponents/ogre')).toMatchObject({
      hasPlainBack: true,
      back: { content: { tracks: [] } },
    });
  });
});

describe('tracks', () => {
  const raise = (amount: number, more = {}): Effect => ({
    type: 'stat',
    stat: 'max-health',
    amount,
    ...more,
  });

  test('go as far as a unit’s own powers, its allies’ and the cards can raise it', () => {
    const cutouts = sketched({
      ann: gifted('always', raise(2)),
      ogre: gifted('spawn', raise(4, { target: 'ally', lasts: 'game' })),
      challenges: [challenge('dungeon', [raise(1, { lasts: 'game' })], [raise(-1, { lasts: 'game' })])],
    });
    const mostOf = (id: string) => unitFront(cutouts, id).tracks.map(({ most }) => most);
    expect(['champions/ann', 'champions/bob', 'opponents/wolf'].map(mostOf)).toEqual([[8, 3], [6, 3], [6]]);
  });

  test('can show every value, with one marker on each run at most and no more than 20 spaces', () => {
    for (let most = 0; most < 200; most++) {
      const runs = runsOf({ resource: 'health', usual: most, most });
      const sums = runs.reduce(
        (so, run) => so.flatMap((sum) => [0, ...run].map((value) => sum + value)),
        [0],
      );
      expect([...new Set(sums)].filter((sum) => sum <= most)).toHaveLength(most + 1);
      expect(runs.flat().length).toBeLessThanOrEqual(20);
    }
  });

  test('of 99 take a second marker, and of 0 none', () => {
    expect(countsOf(sketched({ ann: { health: 99, energy: 0 } }))).toMatchObject({
      'markers/health': 7,
      'markers/energy': 2,
    });
  });
});

describe('markers', () => {
  const extras = (sketch: Sketch) => {
    const all = Object.entries(countsOf(sketched(sketch), 'markers/'));
    return Object.fromEntries(all.filter(([id]) => !/^markers\/(health|energy|round)$/.test(id)));
  };

  test.each<[string, Sketch, Record<string, number>]>([
    ['plain rules', {}, {}],
    ['exploring once', { rules: { exploreOnce: true } }, { 'markers/explored': 10 }],
    [
      'exploring once in a short game',
      { rules: { exploreOnce: true, roundLimit: 4 } },
      { 'markers/explored': 4 },
    ],
    [
      'stunning enemies',
      { ann: gifted('hit', { type: 'stun', target: 'all-foes' }) },
      { 'markers/stunned': 9 },
    ],
    [
      'a lost turn',
      { challenges: [challenge('dungeon', [], [{ type: 'lose-turn' }])] },
      { 'markers/stunned': 3 },
    ],
    [
      'a power for once a game',
      { ann: gifted('explore', gold(), { conditions: [{ type: 'once', per: 'game' }] }) },
      { 'markers/used/champions/ann/knack': 1 },
    ],
    [
      'a lasting curse',
      { wolf: gifted('hit', { type: 'stat', stat: 'skill', amount: -1, target: 'other', lasts: 'game' }) },
      { 'markers/skill/minus-1': 3 },
    ],
    [
      'a bonus for later',
      { ann: gifted('explore', { type: 'test-bonus', amount: 2 }) },
      { 'markers/test-bonus/plus-2': 1 },
    ],
    ['a bonus that is spent at once', { ann: gifted('test', { type: 'test-bonus', amount: 2 }) }, {}],
  ])('with %s, there are those needed and no others', (_, sketch, expected) => {
    expect(extras(sketch)).toEqual(expected);
  });
});

test('every champion can save up for the dearest item', () => {
  const cutouts = sketched({ ann: { items: [{ ...power('explore', gold()), price: 99 }] } });
  expect(countsOf(cutouts, 'tokens/gold')).toEqual({
    'tokens/gold/1': 12,
    'tokens/gold/5': 9,
    'tokens/gold/20': 12,
  });
});

test('a built-in card says its whole rule, with the episode’s numbers', () => {
  const rules = { restHealing: 3, hazardRating: 11, decks: { tile: { settlement: 1 } } };
  const cutouts = cut(withScenarios({ rules }, {}, { rules: { hazardRating: 5 } }));
  expect(ruleOf(cutouts, 'decks/tile/settlement')).toContain('1 energy and 3 health, then you may shop');
  expect(ruleOf(cutouts, 'decks/wilderness/hazard')).toContain('against 11 (or as the set-up page says)');
  expect(ruleOf(cutouts, 'decks/dungeon/challenge')).toContain('Draw a dungeon challenge');
  expect(ruleOf(cutouts, 'decks/spawn/hard')).toContain('on the hard spawn tile');
});
