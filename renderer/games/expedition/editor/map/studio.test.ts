import { expect, test, vi } from 'vitest';
import { History } from '../../../../../engine/editing/history';
import { tidied } from '../../../../../engine/expedition/editing/map/draft';
import { sketchEpisode } from '../../../../../engine/expedition/testing/episodes';
import type { ExpeditionEpisode } from '../../../../../engine/generated/expedition';
import fc from 'fast-check';
import { between } from '../../../../board/geometry';
import { centreOf } from '../../../../board/layout';
import { SWATCHES } from './inks';
import { Studio } from './studio.svelte';

// Motifs are drawn with the browser's paths, and no test here paints.
vi.mock('../../art/themes', () => ({}));

const ROWS = ['S...####', '#..3..##', '#E.M.H.#', '###...T#', '########', '########'];

/** The real tools and the real history, without a window. */
function openStudio(grid: 'square' | 'hex' = 'square') {
  const history = new History(sketchEpisode({ grid, rows: ROWS }), undefined);
  const studio = new Studio({
    get episode() {
      return history.present;
    },
    place: { indexIn: () => 0, goTo: () => {} },
    remember: (_key: string, create: () => unknown) => create(),
    replace: (label: string, episode: ExpeditionEpisode, { gesture }: { gesture: string }) =>
      history.record(episode, label, '', gesture),
    finishGesture: () => history.finishGesture(),
    cancelGesture: () => history.cancelGesture(),
  } as never);
  const { easel } = studio;
  const touch = (cell: number, erases = false) => {
    const point = between(centreOf(easel.grid, cell), centreOf(easel.grid, cell + 1), cell % 8 < 7 ? 0.4 : 0);
    return { cell, point, erases, isInside: true, varies: false };
  };
  const hold = (tool: string, [first, ...rest]: number[], erases = false) => {
    easel.take(tool);
    easel.press(touch(first, erases));
    for (const cell of rest) easel.move(touch(cell, erases));
  };
  const drag = (...stroke: Parameters<typeof hold>) => {
    hold(...stroke);
    easel.release();
  };
  return { studio, easel, history, touch, hold, drag };
}

test('undoing a stroke leaves a link that was made before it', () => {
  const { studio, history, drag } = openStudio();
  drag('link', [0, 30]);
  drag('brush', [40, 43, 47]);
  expect(studio.map.rows[5]).toBe('........');
  history.undo();
  expect(studio.map).toMatchObject({ rows: ROWS, links: [['a1', 'g4']] });
});

test.each(['square', 'hex'] as const)(
  'each undo of 200 random edits of a %s map gives its snapshot',
  (grid) => {
    const { studio, history, drag } = openStudio(grid);
    const { selection } = studio;
    const commands = [
      () => selection.flip('horizontal'),
      () => selection.flip('vertical'),
      () => selection.turn(1),
      () => selection.shift({ column: 0, row: 0 }, { column: 1, row: 1 }),
      () => selection.cut(),
      () => selection.paste(19),
    ];
    const actions = fc.record({
      tool: fc.constantFrom(
        'brush',
        'line',
        'rectangle',
        'fill',
        'eraser',
        'wall',
        'link',
        'label',
        'select',
        'select',
      ),
      cells: fc.array(fc.nat(47), { minLength: 1, maxLength: 3 }),
      swatch: fc.oneof(fc.constant(SWATCHES[0]), fc.constantFrom(...SWATCHES)),
      erases: fc.nat(5).map((roll) => roll === 3),
      command: fc.constantFrom(...commands),
    });
    const snapshots = [JSON.stringify(history.present)];
    const edit = (act: () => void) => {
      const before = history.present;
      act();
      if (history.present !== before) snapshots.push(JSON.stringify(history.present));
      expect(tidied(studio.map), 'nothing is left out of place').toBe(studio.map);
    };
    for (const { tool, cells, swatch, erases, command } of fc.sample(actions, { seed: 11, numRuns: 600 })) {
      if (snapshots.length > 200) break;
      studio.swatch = swatch;
      edit(() => drag(tool, cells, erases));
      if (tool === 'select') edit(command);
    }
    expect(snapshots.length).toBeGreaterThan(200);
    for (const snapshot of snapshots.toReversed().slice(1))
      expect(JSON.stringify(history.undo()!.before)).toBe(snapshot);
    expect(history.nextUndo).toBeUndefined();
    for (const snapshot of snapshots.slice(1)) expect(JSON.stringify(history.redo()!.after)).toBe(snapshot);
  },
);

test('a cancelled stroke leaves no trace, and takes back no other', () => {
  const { studio, easel, history, hold, drag } = openStudio();
  drag('brush', [40]);
  const before = history.present;
  for (const cells of [[41, 47], [40]]) {
    hold('brush', cells);
    easel.cancel();
    expect(history.present).toBe(before);
  }
  expect([studio.map.rows[5], history.nextRedo]).toEqual(['.#######', undefined]);
});

test('an undo in the middle of a stroke ends it', () => {
  const { studio, easel, history, touch, hold } = openStudio();
  hold('brush', [40, 42]);
  history.undo();
  easel.move(touch(47));
  easel.release();
  expect(studio.map.rows).toEqual(ROWS);
});

test('what is moved over other things, or over the edge, harms neither', () => {
  const { studio, drag } = openStudio();
  drag('select', [0, 3]);
  drag('select', [0, 22]);
  expect([studio.map.rows[2], studio.selection.hangsOver]).toEqual(['#E.M.HS.', true]);
  drag('select', [22, 40]);
  expect(studio.map.rows).toEqual(ROWS.with(0, '########').with(5, 'S...####'));
});
