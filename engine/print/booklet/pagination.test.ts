import { expect, test } from 'vitest';
import { bulleted, glossary, numbered, ours, paragraph } from '../../core/rulebook';
import type { Leaflet } from '../components';
import { typewriter } from '../testing/typewriter';
import type { LeafletBlock, Section } from './blocks';
import { isText, type Item, textOf } from './items';
import { BAND_GAP, columnWidth, paginate, type SetPage, SPACE_ABOVE, TYPE_SIZE } from './pagination';

const AREA = { width: 500, height: 400 };

const leafletOf = (sections: Section[], isOnePage = false): Leaflet => ({
  id: 'a',
  name: 'Title',
  part: 'rules',
  sections,
  isOnePage,
});
const story = (text: string): Section[] => [{ blocks: [{ kind: 'story', text }] }];
const textsOf = (pages: SetPage[]) => pages.flatMap(({ bands }) => bands.flat(2)).filter(isText);

function depthOf({ bands, typeSize }: SetPage): number {
  const depths = bands.map((columns) => {
    const width = columnWidth(AREA.width, columns.length);
    const heightOf = (item: Item, index: number) =>
      (item.kind === 'figure' ? width / 2 : typewriter(item, width, typeSize)) +
      (index && SPACE_ABOVE[item.kind] * typeSize);
    return Math.max(...columns.map((items) => items.map(heightOf).reduce((a, b) => a + b, 0)));
  });
  return depths.reduce((sum, depth) => sum + BAND_GAP * typeSize + depth);
}

/** Every word is a serial number. Those in rulings start with an r. */
function generated(seed: number): { sections: Section[]; words: string[] } {
  const below = (limit: number) => (seed = (seed * 48271) % 2147483647) % limit;
  const words: string[] = [];
  const text = (most: number, letter = 'w') =>
    Array.from({ length: 1 + below(most) }, () => words[words.push(`${letter}${words.length}`) - 1]).join(
      ' ',
    );
  const makers: (() => LeafletBlock)[] = [
    () => paragraph(text(60), ours(text(60, 'r')), text(9)),
    () => numbered([text(40)], [ours(text(90, 'r'))]),
    () => bulleted([text(5)], [text(50)]),
    () => glossary({ term: 'Term', prose: [text(80)] }),
    () => ({ kind: 'story', text: `${text(900)}\n\n${text(30)}` }),
    () => ({ kind: 'figure', face: { design: 'any', content: null, width: 2, height: 1 } }),
  ];
  const sections = Array.from({ length: 8 }, () => ({
    title: text(3),
    blocks: Array.from({ length: 1 + below(4) }, () => makers[below(makers.length)]()),
    isWide: below(4) === 0,
    startsPage: below(8) === 0,
  }));
  return { sections, words };
}

test.each(Array.from({ length: 25 }, (_, index) => index + 1))(
  'leaflet %i keeps every word, once, in order and on the page',
  (seed) => {
    const { sections, words } = generated(seed * 7919);
    const pages = paginate(leafletOf(sections), AREA, typewriter);
    const passages = textsOf(pages).flatMap((item) => item.passages);
    expect(passages.flatMap(({ text }) => text.split(' '))).toEqual(['Title', ...words]);
    expect(passages.flatMap(({ text, ours }) => (ours ? text.split(' ') : []))).toEqual(
      words.filter((word) => word[0] === 'r'),
    );
    expect(Math.max(...pages.map(depthOf))).toBeLessThanOrEqual(AREA.height + 0.01);
    expect(
      pages.flatMap(({ bands }) => bands.flat()).filter((column) => column.at(-1)?.kind === 'heading'),
    ).toEqual([]);
  },
);

test.each(['x', '龍', '👩‍🚀'])(
  'a story of 5,000 × %s without a break flows on, and breaks no character',
  (letter) => {
    const pages = paginate(
      leafletOf(story(letter.repeat(5000)), true),
      { width: 300, height: 300 },
      typewriter,
    );
    const parts = textsOf(pages).slice(1).map(textOf);
    expect(pages.length).toBeGreaterThan(2);
    expect(parts.join('')).toBe(letter.repeat(5000));
    expect(parts.filter((part) => part.replaceAll(letter, '') !== '')).toEqual([]);
  },
);

test('what is meant for one page shrinks to fit, but not past legibility', () => {
  const sizes = (words: number, isOnePage: boolean) =>
    paginate(leafletOf(story('word '.repeat(words)), isOnePage), AREA, typewriter).map(
      ({ typeSize }) => typeSize,
    );
  expect(sizes(100, true)).toEqual([TYPE_SIZE]);
  expect(sizes(720, false)).toEqual([TYPE_SIZE, TYPE_SIZE]);
  expect(sizes(720, true)).toEqual([9]);
  expect(sizes(1240, true)).toEqual([TYPE_SIZE, TYPE_SIZE]);
});

test('the last columns are evened out', () => {
  const [{ bands }] = paginate(leafletOf(story('word '.repeat(200))), AREA, typewriter);
  const [left, right] = bands[1].map((column) => column.filter(isText).map(textOf).join('').length);
  expect(right / left).toBeGreaterThan(0.8);
});

test('a figure taller than a page is reported', () => {
  const face = { design: 'any', content: null, width: 1, height: 9 };
  const pages = paginate(leafletOf([{ blocks: [{ kind: 'figure', face }] }]), AREA, typewriter);
  expect(pages.map(({ overflows }) => overflows)).toEqual([false, true]);
});

test('a table that runs over has its titles on every page, and each row once', () => {
  const rows = Array.from({ length: 80 }, (_, row) => [String(row)]);
  const blocks: LeafletBlock[] = [{ kind: 'table', columns: [{ title: 'Number', share: 1 }], rows }];
  const pages = paginate(leafletOf([{ isWide: true, blocks }]), AREA, typewriter).map(({ bands }) =>
    bands.flat(2).flatMap((item) => (item.kind === 'row' ? [item.cells] : [])),
  );
  expect(pages.map(([first]) => first)).toEqual([undefined, undefined, undefined]);
  expect(pages.flatMap((page) => page.slice(1))).toEqual(rows);
});
