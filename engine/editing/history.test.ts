import { expect, test } from 'vitest';
import { History } from './history';

test('undoing back to the last save is clean again, and going past it is not', () => {
  const history = new History('a', 'a');
  history.record('b', 'b', '');
  history.markSaved('b');
  history.record('c', 'c', '');
  const unsaved = ['undo', 'undo', 'redo', 'redo'].map((step) => (history[step](), history.isUnsaved));
  expect(unsaved).toEqual([false, true, false, true]);
});

test('a gesture is one step, until it is finished, saved or interrupted', () => {
  const history = new History(0, 0);
  const stroke = (...values: number[]) =>
    values.forEach((value) => history.record(value, 'brush', '', 'stroke'));
  stroke(1, 2);
  history.finishGesture();
  stroke(3, 4);
  history.markSaved(4);
  stroke(5);
  history.record(6, 'link', '');
  stroke(7);
  expect([1, 2, 3, 4, 5, 6].map(() => (history.undo(), history.present))).toEqual([6, 5, 4, 2, 0, 0]);
});

test('a cancelled gesture leaves no trace, and cancels nothing else', () => {
  const history = new History(0, 0);
  history.record(1, 'link', '');
  history.record(2, 'brush', '', 'stroke');
  history.cancelGesture();
  history.cancelGesture();
  expect([history.present, history.nextRedo, history.nextUndo?.label]).toEqual([1, undefined, 'link']);
});

test('an edit that changes nothing keeps what can be redone, and any other drops it', () => {
  const history = new History(0, 0);
  history.record(1, 'one', '');
  history.undo();
  history.record(0, 'nothing', '');
  expect(history.nextRedo?.label).toBe('one');
  history.record(2, 'two', '');
  expect(history.nextRedo).toBeUndefined();
});

test('undo has no limit', () => {
  const history = new History(0, 0);
  for (let value = 1; value <= 20_000; value++) history.record(value, '', '');
  while (history.undo());
  expect(history.present).toBe(0);
});
