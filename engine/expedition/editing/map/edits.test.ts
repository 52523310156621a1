import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellNamed } from '../../../core/grid';
import { flip, pivotOf, shift, turn } from '../../../editing/grid/motions';
import { rectangleBetween } from '../../../editing/grid/shapes';
import { spotOf } from '../../../editing/grid/spots';
import type { MapContent } from '../../../generated/expedition';
import { copied, dropped, lifted, moved } from './clips';
import { draftGrid, tidied } from './draft';
import { whyNoLinkAt, withGridKind, withLink, withWalls } from './features';
import { erased, painted, patchAround } from './painting';
import { resized } from './resize';
import { Survey } from './survey';

const mapOf = (rows: string[], more: object = {}): MapContent => ({
  id: 'm',
  name: 'M',
  grid: 'square',
  rows,
  ...more,
});
const at = (map: MapContent, name: string) => cellNamed(draftGrid(map), name);
const area = (map: MapContent, from: string, to = from) =>
  rectangleBetween(draftGrid(map), at(map, from), at(map, to));
const NO_MARGINS = { top: 0, left: 0, right: 0, bottom: 0 };

function carried(map: MapContent, cells: number[], from: string, to: string): MapContent {
  const grid = draftGrid(map);
  const { clip, rest } = lifted(map, cells);
  return dropped(rest, moved(clip, shift(grid.kind, spotOf(grid, at(map, from)), spotOf(grid, at(map, to)))));
}

const FULL = mapOf(['S..#', '###.', '####'], {
  walls: [['a1', 'b1']],
  links: [
    ['a1', 'c1'],
    ['b1', 'd2'],
  ],
  tokens: [{ at: 'b1', kind: 'ruin', 'x-note': 'kept' }],
  labels: [{ at: 'b1', text: 'Mill' }],
  'x-author': 'kept',
});

describe('painting', () => {
  test('a spawn tile moves, and leaves a plain tile', () => {
    const map = mapOf(['E.##']);
    expect(painted(map, area(map, 'c1', 'd1'), { symbol: 'E' }).rows).toEqual(['..#E']);
  });

  test('takes away only what can no longer be there', () => {
    const { tokens, ...withoutTokens } = FULL;
    const over = (symbol: string) => painted(FULL, area(FULL, 'b1'), { symbol });
    expect(over('T')).toEqual({ ...withoutTokens, rows: ['ST.#', '###.', '####'] });
    expect(over('3')).toEqual({ ...withoutTokens, rows: ['S3.#', '###.', '####'], links: [['a1', 'c1']] });
    expect(erased(FULL, area(FULL, 'b1'))).toEqual(
      mapOf(['S#.#', '###.', '####'], { links: [['a1', 'c1']], 'x-author': 'kept' }),
    );
  });

  test('a token brings its tile, and replaces another', () => {
    const map = painted(FULL, area(FULL, 'b1', 'b2'), { symbol: '.', token: 'hazard' });
    expect(map.rows[1]).toBe('#.#.');
    expect(map.tokens).toEqual([
      { at: 'b1', kind: 'hazard' },
      { at: 'b2', kind: 'hazard' },
    ]);
  });

  test('what changes nothing is no edit, and what is left alone is shared', () => {
    expect(painted(FULL, area(FULL, 'b1'), { symbol: '.', token: 'ruin' })).toBe(FULL);
    expect(withWalls(FULL, [[1, 0]], true)).toBe(FULL);
    expect(withLink(FULL, [2, 0])).toBe(FULL);
    expect(painted(FULL, area(FULL, 'a3'), { symbol: '.' }).tokens).toBe(FULL.tokens);
  });

  test('a fill stops at walls, tokens and other symbols', () => {
    const map = mapOf(['S......'], { walls: [['b1', 'c1']], tokens: [{ at: 'f1', kind: 'ruin' }] });
    expect(patchAround(map, at(map, 'd1')).sort()).toEqual(area(map, 'c1', 'e1'));
  });
});

test('a link needs two tiles, and a tile takes eight', () => {
  let map = mapOf(['..........#']);
  for (let other = 1; other <= 10; other++) map = withLink(map, [0, other]);
  expect(map.links).toHaveLength(8);
  expect(whyNoLinkAt(map, 0)).toContain('limit');
  expect(whyNoLinkAt(map, 10)).toContain('k1 is not a tile');
});

test('squares have no place for a wall between diagonal hexes', () => {
  const map = mapOf(['..', '..'], {
    grid: 'hex',
    walls: [
      ['b1', 'a2'],
      ['a1', 'b1'],
    ],
  });
  expect(withGridKind(map, 'square').walls).toEqual([['a1', 'b1']]);
});

describe('moving and copying', () => {
  test('a move carries everything, and stretches a link that leads out', () => {
    expect(carried(FULL, area(FULL, 'a1', 'c1'), 'a1', 'b3')).toEqual({
      ...FULL,
      rows: ['####', '###.', '#S..'],
      walls: [['b3', 'c3']],
      links: [
        ['b3', 'd3'],
        ['c3', 'd2'],
      ],
      tokens: [{ at: 'c3', kind: 'ruin', 'x-note': 'kept' }],
      labels: [{ at: 'c3', text: 'Mill' }],
    });
  });

  test('a copy on another map has only the links that lie within it, and rubs out nothing', () => {
    const pasted = dropped(mapOf(['####', 'TTTT']), copied(FULL, area(FULL, 'a1', 'c2')));
    expect(pasted).toMatchObject({ rows: ['S..#', 'TTTT'], links: [['a1', 'c1']], walls: FULL.walls });
  });

  test('hexes keep their shape when they move by one row', () => {
    const map = mapOf(['.##', '.##', '###'], { grid: 'hex', walls: [['a1', 'a2']] });
    expect(carried(map, area(map, 'a1', 'a2'), 'a1', 'a2')).toMatchObject({
      rows: ['###', '.##', '#.#'],
      walls: [['a2', 'b3']],
    });
  });
});

describe('resizing', () => {
  test('names follow their cells, and so does the picture', () => {
    const art = { picture: 'art/a.png', left: -0.5, top: 0, width: 4, height: 3 };
    expect(resized({ ...FULL, art }, { top: 1, left: 2, right: -1, bottom: -2 })).toMatchObject({
      lost: 1,
      map: {
        rows: ['#####', '##S..'],
        walls: [['c2', 'd2']],
        links: [['c2', 'e2']],
        tokens: [{ at: 'd2', 'x-note': 'kept' }],
        labels: [{ at: 'd2' }],
        art: { ...art, left: 1.5, top: 1 },
      },
    });
  });

  test('a row on top of hexes loses nothing, even of a full map', () => {
    const art = { picture: 'art/a.png', left: 0, top: 0, width: 2, height: 2 };
    const { map, lost } = resized(mapOf(['S.', '.T'], { grid: 'hex', art }), { ...NO_MARGINS, top: 1 });
    expect([map.rows, lost, map.art]).toEqual([['###', 'S.#', '#.T'], 0, { ...art, left: 0.5, top: 0.866 }]);
  });
});

describe('the overlays’ survey', () => {
  test('counts steps and jumps, and finds what is cut off, on a map without spawn tiles', () => {
    const survey = new Survey(mapOf(['S.3.T#.']));
    expect([...survey.waysToTarget()].find(([tile]) => tile === 0)?.[1]).toEqual({ steps: 2, jumps: 1 });
    expect(survey.cutOff()).toEqual([6]);
    expect(survey.landings(1, 3).map(({ to }) => to)).toEqual([3]);
  });

  test('does not take a long walk for a jump', () => {
    expect(new Survey(mapOf([`S${'.'.repeat(119)}T`])).waysToTarget().get(0)).toEqual({
      steps: 120,
      jumps: 0,
    });
  });
});

describe('any draft', () => {
  const names = fc.constantFrom('a1', 'b1', 'a2', 'b2', 'c2', 'c3', 'z99', '', 'B!');
  const pairs = fc.array(fc.array(names, { maxLength: 3 }), { maxLength: 5 });
  const drafts = fc
    .record({
      grid: fc.constantFrom('square', 'hex', 'triangle'),
      rows: fc.array(fc.string({ unit: fc.constantFrom(...'....##STE3x🙂'), maxLength: 5 }), {
        maxLength: 4,
      }),
      walls: pairs,
      links: pairs,
      tokens: fc.array(fc.record({ at: names, kind: fc.constantFrom('ruin', 'portal', 'moat') }), {
        maxLength: 4,
      }),
      labels: fc.array(fc.record({ at: names, text: fc.constant('Mill') }), { maxLength: 2 }),
    })
    .map((draft) => mapOf([], draft));
  const everyCell = (map: MapContent) => [...Array(draftGrid(map).width * draftGrid(map).height).keys()];

  test('can be edited and surveyed, and one tidying is enough', () => {
    fc.assert(
      fc.property(drafts, (map) => {
        const cells = everyCell(map);
        expect(tidied(tidied(map))).toEqual(tidied(map));
        expect(erased(map, cells).rows.join('')).toMatch(/^#+$/);
        expect(patchAround(map, 0)).toContain(0);
        expect(draftGrid(resized(map, { ...NO_MARGINS, top: 1 }).map).height).toBe(draftGrid(map).height + 1);
        expect(draftGrid(carried(map, cells, 'a1', 'a1'))).toEqual(draftGrid(map));
        const survey = new Survey(map);
        expect(survey.board.tiles).toEqual(
          expect.arrayContaining([...survey.cutOff(), ...survey.waysToTarget().keys()]),
        );
      }),
      { seed: 5, numRuns: 300 },
    );
  });

  test('keeps every way between its tiles through a resize, a flip and a turn', () => {
    const margin = fc.integer({ min: 6, max: 9 });
    const ways = (map: MapContent) => {
      const { symbols, tiles, neighbours, jumps } = new Survey(map).board;
      return [
        map.tokens?.length ?? 0,
        ...tiles.map((tile) => `${symbols[tile]} ${neighbours[tile].length} ${jumps[tile].length}`).sort(),
      ];
    };
    fc.assert(
      fc.property(drafts, margin, margin, (draft, top, left) => {
        const small = tidied(draft);
        const { map, motion, lost } = resized(small, { top, left, right: 6, bottom: 6 });
        expect([lost, ways(map)]).toEqual([0, ways(small)]);
        const { kind } = draftGrid(map);
        const spots = everyCell(small).map((cell) => motion(spotOf(draftGrid(small), cell)));
        const pivot = pivotOf(kind, spots);
        const { clip, rest } = lifted(map, everyCell(map));
        for (const each of [flip(kind, spots, pivot, 'vertical'), turn(kind, spots, pivot, 1)])
          expect(ways(dropped(rest, moved(clip, each)))).toEqual(ways(small));
      }),
      { seed: 7, numRuns: 150 },
    );
  });
});
