import { expect, test } from 'vitest';
import { lookUpIn } from '../../core/ruleset';
import { EMBLEMS } from '../../generated/emblems';
import type { Rules, Scenario } from '../../generated/expedition';
import { isText, runsOf, textOf } from '../../print/booklet/items';
import { textAreaOf } from '../../print/booklet/leaflet-pages';
import { paginate } from '../../print/booklet/pagination';
import type { Leaflet } from '../../print/components';
import { PAPERS } from '../../print/sizes';
import { typewriter } from '../../print/testing/typewriter';
import { sketchEpisode } from '../testing/episodes';
import { leafletsOf } from './leaflets';
import { stockOf } from './stock';

function leaflets(rules: Rules = {}, ...scenarios: Partial<Scenario>[]): Record<string, Leaflet> {
  const episode = { ...sketchEpisode({ tokens: { c1: 'hazard', e1: 'hazard' } }), rules };
  episode.scenarios = (scenarios.length > 0 ? scenarios : [{}]).map((each, index) => ({
    ...{ id: `s${index}`, name: `Part ${index}`, map: episode.maps[0].id },
    ...each,
  }));
  return Object.fromEntries(
    leafletsOf(stockOf(episode, lookUpIn([episode]), null)).map((each) => [each.id, each]),
  );
}

const itemsOf = (leaflet: Leaflet) =>
  runsOf(leaflet)
    .flat()
    .flatMap(({ items }) => items);
const wordsOf = (leaflet: Leaflet) => itemsOf(leaflet).filter(isText).map(textOf).join('\n');

test.each<[Rules, string, string]>([
  [{ hazardRating: 11 }, 'test against 11', 'test against 11'],
  [{ movementDice: 3 }, 'Roll 3 dice', 'roll 3 dice'],
  [{ portalRoll: 4 }, 'With a 4', 'takes a 4'],
  [{ restHealing: 3 }, 'and 3 health', 'heals 3 health'],
  [{ exploreOnce: true }, 'if none was drawn here before', 'only one tile card'],
  [{ stopAfterAttack: true }, 'first attack ends its turn', 'first attack ends its turn'],
  [{ struck: 'stand' }, 'stays put', 'stands their ground'],
])(
  '%j is on the reference as the episode’s rule, and on the set-up page as a scenario’s',
  (rules, onReference, onSetUp) => {
    const [ofEpisode, ofScenario] = [leaflets(rules), leaflets({}, { rules })];
    expect(wordsOf(ofEpisode.reference)).toContain(onReference);
    expect(wordsOf(ofEpisode['set-up/s0'])).not.toContain(onSetUp);
    expect(wordsOf(ofScenario.reference)).not.toContain(onReference);
    expect(wordsOf(ofScenario['set-up/s0'])).toContain(onSetUp);
  },
);

test('a set-up page has the scenario’s own decks, supply and limits', () => {
  const rules = {
    decks: { spawn: { easy: 5, medium: 0, hard: 2 } },
    supply: { hazard: 3 },
    lossLimit: 2,
    roundLimit: 12,
  };
  const page = leaflets({}, { rules })['set-up/s0'];
  expect(wordsOf(page)).toMatch(/7 cards: Easy\s×5, Hard\s×2\./);
  expect(wordsOf(page)).toMatch(/2 hazards on c1 and e1[^]*supply is .* 1 hazard and/);
  expect(wordsOf(page)).toContain('2 champions are out, or if the game is not over after round 12');
  expect(itemsOf(page)).toContainEqual({ kind: 'track', length: 12 });
});

test.each(Object.entries(PAPERS))(
  'on %s the reference is one page, and the endings have their own',
  (_, paper) => {
    const all = leaflets({}, { story: { intro: 'Once.', victory: 'Hurrah.' } });
    const pagesOf = (id: string) =>
      paginate(all[id], textAreaOf(paper), typewriter).map((page) => JSON.stringify(page));
    expect(pagesOf('reference')).toHaveLength(1);
    expect(pagesOf('set-up/s0').map((page) => page.includes('Hurrah'))).toEqual([false, true]);
  },
);

test('the printed rules leave nothing to the app, and their emblems exist', () => {
  const { rules, reference } = leaflets({ exploreOnce: true });
  expect(wordsOf(rules)).not.toMatch(/game shows|the log|takes care|referee|you are asked|offered|undo/i);
  expect(wordsOf(rules)).toContain('shuffle all its cards');
  const emblems = [rules, reference].flatMap(itemsOf).flatMap((item) => (isText(item) && item.emblem) || []);
  expect(emblems.filter((emblem) => !emblem.includes(':') && !EMBLEMS.includes(emblem))).toEqual([]);
});

test('only several scenarios have a campaign record', () => {
  expect(leaflets()['campaign-record']).toBeUndefined();
  expect(wordsOf(leaflets({}, {}, {})['campaign-record'])).toMatch(/Ann, Bob and Cat[^]*Part 0[^]*Part 1/);
});
