import { expect, test } from 'vitest';
import type { Game, GameEvent } from '../../../engine/core/game';
import type { Entry } from '../../../engine/core/session';
import { News } from './news';

/** An event's type is its words. Only "ann" sees those that start with "secret". */
const GAME = {
  describe: ({ type }: GameEvent) => type,
  witnessed: (events: GameEvent[], seat: string | null) =>
    events.map((event) =>
      event.type.startsWith('secret') && seat !== 'ann' ? { type: 'something' } : event,
    ),
} as unknown as Game;

const entry = (...types: string[]): Entry => ({ kind: 'choice', events: types.map((type) => ({ type })) });
const after = (...history: Entry[]) => ({ history, told: { entry: history.length, events: 0 } });

const [START, MOVE] = [entry('start'), entry('walks', 'falls')];

test('each line is told once, and no sooner than the table shows it', () => {
  const news = new News(GAME, after(START));
  news.gather({ history: [START, MOVE], told: { entry: 1, events: 1 } }, null);
  expect(news.take()).toEqual(['walks']);
  news.gather(after(START, MOVE), null);
  news.gather(after(START, MOVE), 'ann');
  expect(news.take()).toEqual(['falls']);
  expect(news.take()).toEqual([]);
});

test('a secret is told only to its owner, and not afterwards when the hearer changes', () => {
  const [toAnn, toAll] = [new News(GAME, after(START)), new News(GAME, after(START))];
  const later = after(START, entry('secret 6'));
  toAnn.gather(later, 'ann');
  toAll.gather(later, null);
  toAll.gather(later, 'ann');
  expect([toAnn.take(), toAll.take()]).toEqual([['secret 6'], ['something']]);
});

test('an undo is told, and what is done in its place', () => {
  const news = new News(GAME, after(START, MOVE));
  news.gather(after(START, entry('runs')), null);
  expect(news.take()).toEqual(['Taken back.', 'runs']);
});

test('of a flood only the latest lines are kept, and the rest are counted', () => {
  const news = new News(GAME, after(START));
  news.gather(after(START, entry(...Array.from({ length: 50 }, (_, nth) => `${nth + 1}`))), null);
  expect(news.take(2)).toEqual(['The chronicle has 40 earlier lines.', '41', '42']);
  expect(news.take()).toEqual(['43', '44', '45', '46', '47', '48', '49', '50']);
});
