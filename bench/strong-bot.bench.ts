import { test } from '../e2e/app';
import { begin, launchWith, openSetUp, seat } from '../e2e/support/set-up';
import { report } from './figures';

const DECISIONS = 80;

interface Thinking {
  /** How long each decision took, in milliseconds. */
  waits: number[];
  /** The longest time between two turns of the page's event loop, within one decision. */
  longestStall: number;
}

/** Runs in the page, and watches the prompt until so many decisions are made or the game ends. */
function watchThinking(decisions: number): Promise<Thinking> {
  const seen: Thinking = { waits: [], longestStall: 0 };
  let since: number | null = null;
  let lastTick = 0;
  const ticker = setInterval(() => {
    if (since !== null)
      seen.longestStall = Math.max(seen.longestStall, performance.now() - Math.max(since, lastTick));
    lastTick = performance.now();
  }, 5);
  return new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (document.querySelector('[data-testid=thinking]')) since ??= performance.now();
      else if (since !== null) {
        seen.waits.push(performance.now() - since);
        since = null;
      }
      if (seen.waits.length < decisions && !document.querySelector('[inert]')) return;
      observer.disconnect();
      clearInterval(ticker);
      resolve(seen);
    }).observe(document.querySelector('[data-testid=table]')!, { subtree: true, childList: true });
  });
}

test('the strong bot at the table', async ({ launch }) => {
  const app = await launchWith(launch, []);
  await openSetUp(app.page, 'The Borrowed Summer', { ticks: ['Versus'], fields: { Seed: '1' } });
  for (const side of ['Champions', 'Opponents']) await seat(app.page, side, 'Strong');
  const table = await begin(app);
  await table.button('Set out').click();

  const { waits, longestStall } = await app.page.evaluate(watchThinking, DECISIONS);
  report('Decisions timed', waits.length, '', { atLeast: DECISIONS / 2 });
  report('The strong bot’s slowest answer', Math.max(...waits), 'ms', { atMost: 1200 });
  report('The window’s longest stall meanwhile', longestStall, 'ms', { atMost: 100 });
});
