import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { trimBoxOf } from './artwork';
import { isFooter } from './furniture';
import { offsetProblems } from './imposition';
import { INCH, MARGIN, MILLIMETRE, POKER, TAROT, TOKEN } from './sizes';
import { imposed, numbered } from './testing/cutouts';

const piecesOn = (page) => page.placements.filter((each) => !isFooter(each));
const contentsOf = (pages) => pages.flatMap(piecesOn).map(({ face }) => face.content);
const grown = ({ x, y, width, height }, by) => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const boxOfLine = ({ from, to }) => ({
  x: Math.min(from[0], to[0]),
  y: Math.min(from[1], to[1]),
  width: Math.abs(from[0] - to[0]),
  height: Math.abs(from[1] - to[1]),
});

/** The middle of a face and of its top edge. */
function landmarks(placement) {
  const { x, y, width, height } = trimBoxOf(placement);
  const angle = ((placement.turn ?? 0) * Math.PI) / 180;
  const middle = [x + width / 2, y + height / 2];
  return [middle, [middle[0] + Math.sin(angle), middle[1] - Math.cos(angle)]];
}

function expectBackToBack(front, back, page, swapsSides) {
  const through = landmarks(back).map(([x, y]) => (swapsSides ? [page.width - x, y] : [x, page.height - y]));
  expect(through.flat()).toEqual(
    landmarks(front)
      .flat()
      .map((value) => expect.closeTo(value, 6)),
  );
}

test.each([
  ['poker', POKER, false, [9, 8, 9, 8]],
  ['poker', POKER, true, [4, 8, 4, 6]],
  ['tarot', TAROT, false, [4, 4, 4, 3]],
  ['tarot', TAROT, true, [4, 3, 4, 3]],
  ['token', TOKEN, false, [77, 77, 80, 80]],
  ['token', TOKEN, true, [48, 48, 48, 48]],
])('a sheet holds as many as fit: %s %j, bleed %s', (_name, size, bleed, expected) => {
  const held = (paper, orientation) =>
    piecesOn(imposed(numbered(90, size), { paper, orientation, bleed })[0]).length;
  const papers = ['a4', 'letter'];
  expect(papers.flatMap((paper) => [held(paper, 'portrait'), held(paper, 'landscape')])).toEqual(expected);
  expect(papers.map((paper) => held(paper, 'auto'))).toEqual([
    Math.max(...expected.slice(0, 2)),
    Math.max(...expected.slice(2)),
  ]);
});

test('whatever the settings, all is there once, inside the margins and clear of the rest', () => {
  const settings = fc.record({
    paper: fc.constantFrom('a4', 'letter'),
    layout: fc.constantFrom('duplex', 'fold', 'single'),
    flip: fc.constantFrom('long', 'short'),
    orientation: fc.constantFrom('auto', 'portrait', 'landscape'),
    bleed: fc.boolean(),
  });
  const size = fc.constantFrom(
    POKER,
    TAROT,
    TOKEN,
    { width: INCH, height: 4 * INCH },
    { width: 150, height: 150 },
  );
  const shape = fc.constantFrom('card', 'disc');
  const holds = (settings, size, shape, amount) => {
    const pages = imposed(numbered(amount, size, { shape }), settings);
    expect(new Set(contentsOf(pages)).size).toBe(2 * amount);
    expect(contentsOf(pages)).toHaveLength(2 * amount);
    expect(new Set(pages.map(({ label }) => label)).size).toBe(pages.length);
    for (const page of pages) {
      const inked = page.placements.map((each) => grown(trimBoxOf(each), (each.bleed ?? 0) - 0.01));
      const marks = page.lines.filter(({ style }) => style !== 'rule').map(boxOfLine);
      const clearances = [...inked, ...page.lines.map(boxOfLine)].map(({ x, y, width, height }) =>
        Math.min(x, y, page.width - x - width, page.height - y - height),
      );
      expect(Math.min(...clearances)).toBeGreaterThan(MARGIN - 0.01);
      expect(inked.some((a, at) => inked.slice(0, at).some((b) => overlap(a, b)))).toBe(false);
      const art = page.placements.map((each) => grown(trimBoxOf(each), -0.01));
      expect(marks.some((mark) => art.some((box) => overlap(mark, box)))).toBe(false);
      expect(page.placements.filter(isFooter)).toHaveLength(1);
    }
  };
  fc.assert(fc.property(settings, size, shape, fc.integer({ min: 1, max: 85 }), holds), {
    seed: 4,
    numRuns: 150,
  });
});

describe('duplex', () => {
  const cases = ['portrait', 'landscape', 'auto'].flatMap((orientation) =>
    ['long', 'short'].map((flip) => ({ orientation, flip })),
  );
  test.each(cases)('each back lands on its front, the same way up: %j', (settings) => {
    const pages = imposed(numbered(10), { ...settings, bleed: true });
    const swapsSides = (settings.orientation !== 'landscape') === (settings.flip === 'long');
    for (let leaf = 0; leaf < pages.length; leaf += 2) {
      const [fronts, backs] = [piecesOn(pages[leaf]), piecesOn(pages[leaf + 1])];
      for (const front of fronts) {
        const back = backs.find(({ face }) => face.content === front.face.content.replace('front', 'back'));
        expectBackToBack(front, back, pages[leaf], swapsSides);
      }
    }
  });

  test('the offset moves only the backs, and warns once they leave the paper', () => {
    const [front, back] = imposed(numbered(9));
    const shifted = imposed(numbered(9), { backOffsetX: 2, backOffsetY: -1 });
    expect(shifted[0]).toEqual(front);
    expect(shifted[1].placements[0].x - back.placements[0].x).toBeCloseTo(2 * MILLIMETRE);
    expect(shifted[1].placements[0].y - back.placements[0].y).toBeCloseTo(-MILLIMETRE);
    expect(offsetProblems(shifted)).toEqual([]);
    expect(offsetProblems(imposed(numbered(9), { paper: 'letter', backOffsetY: 7 }))).toHaveLength(1);
  });
});

test.each([
  ['a4', false, 4],
  ['a4', true, 4],
  ['letter', false, 4],
  ['letter', true, 3],
])('a fold brings each back onto its front: %s, bleed %s', (paper, bleed, held) => {
  const [page] = imposed(numbered(4), { layout: 'fold', paper, bleed });
  const pieces = piecesOn(page);
  const { from, to } = page.lines.find(({ style }) => style === 'fold');
  const isUpright = from[0] === to[0];
  expect(isUpright ? from[0] : from[1]).toBe((isUpright ? page.width : page.height) / 2);
  expect(pieces).toHaveLength(2 * held);
  for (let at = 0; at < held; at++) expectBackToBack(pieces[at], pieces[held + at], page, isUpright);
});

test('one-sided printing keeps the backs that matter, and prints every copy', () => {
  const cutouts = [
    ...numbered(1, POKER, { count: 2 }),
    ...numbered(1, POKER, { count: 3, hasPlainBack: true }),
  ];
  expect(contentsOf(imposed(cutouts, { layout: 'single' })).join()).toBe(
    'front 0,back 0,front 0,back 0,front 0,front 0,front 0',
  );
});

test('like sizes share a sheet, and each deck is bookmarked where it begins', () => {
  const cutouts = [
    ...numbered(2, POKER, { group: 'Events', hasPlainBack: true }),
    ...numbered(1, TAROT, { group: 'Heroes' }),
    ...numbered(8, POKER, { group: 'Spawns', hasPlainBack: true }),
  ];
  expect(
    imposed(cutouts, { layout: 'single' }).map(({ label, bookmarks }) => [label, bookmarks.join(' ')]),
  ).toEqual([
    ['Cards 1', 'Cards,Events Cards,Spawns'],
    ['Cards 2', ''],
    ['Cards 3', 'Cards,Heroes'],
  ]);
});

test('every cut is marked, even where nine cards fill the height, unless marks are off', () => {
  const cutsOn = (settings) => imposed(numbered(9), settings)[0].lines.filter(({ style }) => style === 'cut');
  const distinct = (lines, axis) =>
    new Set(lines.filter(({ from, to }) => from[axis] === to[axis]).map(({ from }) => from[axis])).size;
  for (const paper of ['a4', 'letter'])
    expect([0, 1].map((axis) => distinct(cutsOn({ paper }), axis))).toEqual([4, 4]);
  expect(cutsOn({ cutMarks: false })).toEqual([]);
});

test('discs leave paper between them for a punch', () => {
  const [first, second] = piecesOn(imposed(numbered(2, TOKEN, { shape: 'disc' }))[0]);
  expect(second.x - first.x - INCH).toBeGreaterThan(MILLIMETRE);
});

test('a piece too large for the paper is named', () => {
  expect(() => imposed(numbered(1, { width: 9 * INCH, height: 9 * INCH }))).toThrow('“Card 0” is too large');
});

test('a piece that is too long to lie across the page lies along it, with its back behind it', () => {
  const [front, back] = imposed(numbered(1, { width: 10 * INCH, height: INCH }), { orientation: 'portrait' });
  expect(trimBoxOf(piecesOn(front)[0])).toMatchObject({ width: INCH, height: 10 * INCH });
  expectBackToBack(piecesOn(front)[0], piecesOn(back)[0], front, true);
});
