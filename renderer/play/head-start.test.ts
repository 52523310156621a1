import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { HeadStart } from './head-start.svelte';

const page = new EventTarget();
let frame: (() => void)[] = [];

async function drawFrame() {
  for (const callback of frame.splice(0)) callback();
  await vi.advanceTimersByTimeAsync(0);
}

beforeEach(() => {
  frame = [];
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  vi.stubGlobal('requestAnimationFrame', (callback: () => void) => frame.push(callback));
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('removeEventListener', page.removeEventListener.bind(page));
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A panel has shown round 1, and a decision has just made it 2. */
function afterDecision() {
  const headStart = new HeadStart();
  const game = {
    round: 1,
    nextRound() {
      this.round++;
    },
  };
  const trailing = headStart.trailing(game);
  const panel = headStart.trailing({ game });
  expect(panel.game.round).toBe(1);
  headStart.begin();
  trailing.nextRound();
  return { headStart, game, panel };
}

test('the panels follow a decision one frame after the board', async () => {
  const { headStart, game, panel } = afterDecision();
  void headStart.end();
  await drawFrame();
  expect([game.round, panel.game.round]).toEqual([2, 1]);
  await drawFrame();
  expect(panel.game.round).toBe(2);
});

test('what is done through a view is done to the object as it is now', () => {
  const { game, panel } = afterDecision();
  panel.game.nextRound();
  expect(game.round).toBe(3);
  panel.game.round = 7;
  expect([game.round, panel.game.round]).toEqual([7, 1]);
});

test.each(['keydown', 'pointerdown'])('a %s finds the panels up to date', (input) => {
  const { panel } = afterDecision();
  page.dispatchEvent(new Event(input));
  expect(panel.game.round).toBe(2);
});

test('the panels follow in a window that draws no frames', async () => {
  const { headStart, panel } = afterDecision();
  void headStart.end();
  await vi.advanceTimersByTimeAsync(1000);
  expect(panel.game.round).toBe(2);
});
