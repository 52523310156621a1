import { expect, test } from 'vitest';
import { paragraph } from '../../core/rulebook';
import type { Episode } from '../../core/ruleset';
import type { Cutout, Inventory } from '../components';
import { DEFAULT_SETTINGS, type PrintSettings, type Selection } from '../job';
import type { Page } from '../pages';
import { PAPERS, POKER } from '../sizes';
import { typewriter } from '../testing/typewriter';
import { setBooklet } from './booklet';
import { hasCover, type Imprint } from './cover';

const imprint: Imprint = {
  credit: 'By a designer.',
  needs: () => ['a hat'],
  painting: () => ({ design: 'any', content: null }),
};
const card = (id: string, count: number): Cutout => ({
  ...{ id, name: id, part: 'decks', shape: 'card', group: 'Weather', count },
  front: { design: 'any', content: id, ...POKER },
});
const chapter = (title: string) => ({ title, blocks: [paragraph('word '.repeat(900))] });
const chosen: Inventory = {
  leaflets: [
    { id: 'rules', name: 'Rules', part: 'rules', sections: [chapter('Moving'), chapter('Fighting')] },
  ],
  cutouts: [card('rain', 9), card('sun', 2)],
  boards: [],
};
const sheets: Page[] = chosen.cutouts.map(({ front }, index) => ({
  ...PAPERS.a4,
  placements: [{ face: front, x: 0, y: 0 }],
  lines: [],
  label: `Cards ${index + 3}`,
}));

function booklet(
  settings: Partial<PrintSettings> = {},
  more: Partial<Episode> = {},
  selection: Selection = {},
  inventory = chosen,
): Page[] {
  const episode: Episode = { format: 1, ruleset: 'any', id: 'tale', title: 'Tale', ...more };
  const job = { episode, library: [], settings: { ...DEFAULT_SETTINGS, ...settings }, selection };
  return setBooklet(inventory, job, sheets, imprint, typewriter);
}

test.each<[Selection, boolean]>([
  [{}, true],
  [{ scenarios: ['one'] }, true],
  [{ parts: ['rules'] }, false],
  [{ only: ['rules'] }, false],
  [{ printedBefore: {} }, false],
  [{ printedBefore: {}, parts: ['cover', 'rules'] }, false],
  [{ printedBefore: {}, parts: ['cover'] }, true],
])('with %j there is a cover: %s', (selection, expected) => {
  expect(hasCover(selection)).toBe(expected);
  expect(booklet({}, {}, selection)[0].label).toBe(expected ? 'Cover' : 'Booklet 1');
});

test('pages are labelled, and every chapter has a bookmark', () => {
  const pages = booklet();
  expect(pages.map(({ label }) => label)).toEqual(['Cover', 'Contents 1', 'Booklet 1', 'Booklet 2']);
  expect(pages.flatMap(({ bookmarks }) => bookmarks)).toEqual([
    ['Cover'],
    ['In this pack'],
    ['Rules'],
    ['Rules', 'Moving'],
    ['Rules', 'Fighting'],
  ]);
});

test('two pages that lie on the table together are not printed back to back', () => {
  const leaflets = ['a', 'b'].map((id) => ({ id, name: id, part: 'rules', sections: [], isOnePage: true }));
  const labels = (layout: PrintSettings['layout']) =>
    booklet({ layout }, {}, { parts: ['rules'] }, { ...chosen, leaflets }).map(({ label }) => label);
  expect(labels('duplex')).toEqual(['Booklet 1', 'Booklet 1, back', 'Booklet 2']);
  expect(labels('fold')).toEqual(['Booklet 1', 'Booklet 2']);
});

test('the parts list counts copies, and says where they are', () => {
  const contents = JSON.stringify(booklet()[1]);
  expect(contents).toContain('["Weather","11 cards","Cards 3 to 4"]');
  expect(contents).toContain('["Rules","2 pages","Booklet 1 to 2"]');
  expect(contents).toContain('you need a hat');
  expect(contents).not.toContain('Standees');
});

test.each<[Partial<PrintSettings>, string]>([
  [{ flip: 'short' }, 'flipping on the short edge'],
  [{ order: 'fronts-first' }, 'Feed again'],
  [{ layout: 'fold' }, 'Glue the halves'],
  [{ layout: 'single' }, 'Glue them back to back'],
  [{ paper: 'letter' }, 'Use Letter paper'],
  [{ bleed: true }, 'past each cut'],
])('the assembly notes follow %j', (settings, words) => {
  expect(JSON.stringify(booklet())).not.toContain(words);
  expect(JSON.stringify(booklet(settings))).toContain(words);
});

test('the credits are complete, and a description too long for the cover goes behind it', () => {
  const pages = booklet({}, { description: 'far '.repeat(200), licence: 'CC0', credits: 'Art by me.' });
  const [cover, contents] = pages.map((page) => JSON.stringify(page));
  expect(cover).toMatch(/By a designer.*independent work.*game-icons\.net.*Alegreya/);
  expect(cover).not.toContain('far far');
  expect(contents.match(/\bfar\b/g)).toHaveLength(200);
  expect(contents).toMatch(/Licence: CC0.*Art by me/);
});
