import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Trial } from '../../engine/balance/playing';
import { formulaCrew } from '../../engine/balance/testing/formula-crew';
import { type Answer, Inquiry } from './inquiry.svelte';

const newTrial = (): Trial => ({ bots: { champions: 'quick' } }) as unknown as Trial;
const after = (games: number): Answer => ({ games, caveat: '' });
const aMoment = (): Promise<unknown> => vi.advanceTimersByTimeAsync(1000);

interface Run {
  tell(result: Answer): void;
  finish(result: Answer | null): void;
  fail(cause: Error): void;
  isAborted(): boolean;
}

/** An inquiry whose runs do what the test says. */
function puppet(): { inquiry: Inquiry; runs: Run[] } {
  const runs: Run[] = [];
  const inquiry = new Inquiry<Answer>(
    formulaCrew(1, () => 0).crew,
    (_trial, _games, { signal }, tell) =>
      new Promise((finish, fail) => runs.push({ tell, finish, fail, isAborted: () => signal!.aborted })),
  );
  return { inquiry, runs };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('the answer sharpens until the games are played, and is not asked for twice', async () => {
  const [{ inquiry, runs }, trial] = [puppet(), newTrial()];
  inquiry.ask(trial, 100);
  runs[0].tell(after(40));
  await aMoment();
  expect([inquiry.status, inquiry.played]).toEqual(['running', 40]);

  runs[0].finish(after(100));
  await aMoment();
  inquiry.pause();
  inquiry.ask(trial, 100);
  expect([inquiry.status, inquiry.played, runs.length]).toEqual(['done', 100, 1]);
});

test('a late answer about an earlier draft is never shown as the new one', async () => {
  const { inquiry, runs } = puppet();
  inquiry.ask(newTrial(), 100);
  runs[0].tell(after(40));
  await aMoment();

  inquiry.ask(newTrial(), 100);
  runs[0].finish(after(90));
  await aMoment();
  expect(runs[0].isAborted()).toBe(true);
  expect([inquiry.status, inquiry.isStale, inquiry.played]).toEqual(['running', true, 0]);

  runs[1].tell(after(5));
  await aMoment();
  expect([inquiry.isStale, inquiry.played]).toEqual([false, 5]);
});

test('the bots play on after a pause, but not after a stop', async () => {
  const [{ inquiry, runs }, trial] = [puppet(), newTrial()];
  inquiry.ask(trial, 100);
  inquiry.pause();
  inquiry.ask(trial, 100);
  expect(runs.map((run) => run.isAborted())).toEqual([true, false]);

  inquiry.stop();
  runs[1].finish(after(30));
  await aMoment();
  inquiry.pause();
  inquiry.ask(trial, 100);
  expect([inquiry.status, inquiry.played, runs.length]).toEqual(['stopped', 30, 2]);
});

test('a study with nothing to play is shown all the same', async () => {
  const { inquiry, runs } = puppet();
  inquiry.ask(newTrial(), 100);
  runs[0].finish(after(0));
  await aMoment();
  expect(inquiry.shown?.result).toEqual(after(0));
});

test('a failure is told with its cause', async () => {
  const { inquiry, runs } = puppet();
  inquiry.ask(newTrial(), 100);
  runs[0].fail(new Error('The worker ran out of memory.'));
  await aMoment();
  expect([inquiry.status, inquiry.failure]).toEqual(['failed', 'The worker ran out of memory.']);
});
