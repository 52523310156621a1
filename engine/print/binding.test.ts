import { expect, test } from 'vitest';
import { bind } from './binding';
import { calibrationPages } from './calibration';
import { isFooter } from './furniture';
import { DEFAULT_SETTINGS } from './job';
import { MILLIMETRE, PAPERS, TOKEN } from './sizes';
import { imposed, numbered } from './testing/cutouts';

function bound(settings) {
  const page = (label) => ({
    ...PAPERS.a4,
    label,
    lines: [],
    placements: [
      { face: { design: 'test', content: label, ...TOKEN }, x: 0, y: 0, owner: { name: 'The Fen' } },
    ],
  });
  const cutouts = [...numbered(10), ...numbered(2, TOKEN, { shape: 'standee', back: undefined })];
  return bind(
    { booklet: [page('Cover')], sheets: imposed(cutouts, settings), boards: [page('Map A1')] },
    { episode: { title: 'Title' }, settings: { ...DEFAULT_SETTINGS, ...settings } },
  );
}

const labelsOf = (pages) => pages.map(({ label }) => label).join(' | ');

test('in duplex every front is on an odd page, and no page is empty', () => {
  const pages = bound({});
  expect(labelsOf(pages)).toBe(
    'Cover | Notes | Cards 1 | Cards 1, back | Cards 2 | Cards 2, back | Standees 1 | Standees 1, back | Map A1 | Map A1, back',
  );
  expect(pages.filter(({ placements }) => placements.every(isFooter))).toEqual([]);
  expect(pages.at(-1).placements[0].face.content).toEqual({ heading: 'The Fen', caption: 'Map A1' });
});

test('for feeding by hand, the backs come last and the sheets say which go in again', () => {
  const pages = bound({ order: 'fronts-first', flip: 'short' });
  expect(labelsOf(pages)).toBe(
    'Cover | Map A1 | Standees 1 | Cards 1 | Cards 2 | Cards 1, back | Cards 2, back',
  );
  const noteOn = (number) => pages[number - 1].placements.find(isFooter).face.content.note;
  expect(noteOn(5)).toBe('Feed again, turned over its short edge, for page 7');
  expect(noteOn(7)).toBe('Print on the back of page 5');
  expect(pages[5].bookmarks).toEqual([['Backs: feed pages 4–5 again and print pages 6–7']]);
});

test.each(['fold', 'single'])('the %s layout adds no backs', (layout) => {
  expect(labelsOf(bound({ layout }))).not.toMatch(/back|Notes/);
});

test.each(['long', 'short'])(
  'over the %s edge, the calibration sheet reads the offset that undoes a drift',
  (flip) => {
    const [front, back] = calibrationPages({ ...DEFAULT_SETTINGS, flip, backOffsetX: 4 });
    const rulings = (page, axis) =>
      page.lines
        .filter(({ from, to }) => from[axis] === to[axis] && Math.abs(from[1] - page.height / 2) < 100)
        .map(({ from }) => from[axis]);
    const [x, y] = [rulings(front, 0)[0], rulings(front, 1)[0]];
    const cross = flip === 'long' ? [front.width - x, y] : [x, front.height - y];
    // This printer puts its backs 3 mm too far right and 2 mm too high.
    const readings = [3, -2].map(
      (drift, axis) =>
        rulings(back, axis).findIndex((at) => Math.abs(at + drift * MILLIMETRE - cross[axis]) < 0.01) - 10,
    );
    expect(readings).toEqual([-3, 2]);
  },
);
