import { expect, test } from 'vitest';
import type { Layout } from '../../../generated/labyrinth';
import { layoutProblems } from '../../checks/layouts';
import { authoring, HALLS, problemsOf } from '../testing/drafts';
import { addHole, addLine, addPlace, removePart } from './building';
import { capacityOf, scenariosOn, shareOut, tokensToHide } from './capacity';
import { movePart, partsOf, snapped } from './parts';

const bundled = (id: string): Layout => structuredClone(HALLS.layouts.find((layout) => layout.id === id)!);

test('a layout that is built by the buttons alone is valid, with its seats in clockwise order', () => {
  const layout: Layout = { ...bundled('square'), lines: [] };
  for (let seat = 0; seat < 4; seat++) addLine(layout);
  const middles = partsOf(layout).flatMap(({ field, box }) =>
    field === 'lines' ? Math.atan2(box.y + box.height / 2 - 7.5, box.x + box.width / 2 - 7.5) : [],
  );
  expect(middles.filter((angle, seat) => middles[(seat + 1) % 4] < angle)).toHaveLength(1);
  addPlace(layout);
  addHole(layout);
  expect(layoutProblems(layout, '')).toEqual([]);
});

test('the hole goes into the gap between the rooms', () => {
  const { hole, ...layout } = bundled('pinwheel');
  addHole(layout);
  expect(layout).toHaveProperty('hole', hole);
});

test('a dragged room is drawn into line, but can lie one square aside', () => {
  const layout = authoring.starter().layouts[0];
  const [room] = partsOf(layout);
  expect(snapped(layout, room, { x: 10.7, y: 5.8 })).toEqual({ x: 10, y: 5 });
  expect(snapped(layout, room, { x: 9.3, y: 6.1 })).toEqual({ x: 10, y: 6 });
});

test('a move past the edge of the coordinates shifts the whole layout', () => {
  const layout = authoring.starter().layouts[0];
  movePart(layout, '/places/1', { x: -5, y: 0 });
  expect(layout.places.map(({ x }) => x)).toEqual([4, -1, 4, 9]);
  expect(layout.lines.map(({ x }) => x)).toEqual([4, 4]);
});

test('when a room is removed, fixtures keep to their rooms', () => {
  const episode = authoring.starter();
  episode.scenarios![0].fixtures = [1, 2, 4].map((place) => ({ place, token: `was-${place}` }));
  removePart(episode, 0, partsOf(episode.layouts[0])[1]);
  expect(episode.scenarios![0].fixtures).toEqual([
    { place: 1, token: 'was-1' },
    { place: 3, token: 'was-4' },
  ]);
});

test('the tokens to hide are those that each bundled layout has room for', () => {
  for (const layout of HALLS.layouts)
    for (const scenario of scenariosOn(HALLS, layout))
      expect(tokensToHide(HALLS, layout, scenario), scenario.name).toBe(capacityOf(layout));
});

test('sharing out fills the inner rooms first', () => {
  const layout = bundled('two-players');
  shareOut(layout, 0, 8);
  expect(capacityOf(layout)).toBe(0);
  shareOut(layout, 20, 8);
  expect(layout).toEqual(bundled('two-players'));
});

test('numbers far out of range are reported, and the layout can still be drawn', () => {
  const episode = authoring.starter();
  const [layout] = episode.layouts;
  layout.places[0].x = 1e9;
  layout.lines[0].length = 1e9;
  expect(problemsOf(episode).map(({ path }) => path)).toEqual([
    '/layouts/0/places/0/x',
    '/layouts/0/lines/0/length',
  ]);
  expect(Math.max(...partsOf(layout).map(({ box }) => box.x + box.width))).toBe(64);
});
