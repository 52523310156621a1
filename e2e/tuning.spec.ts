import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { sketchEpisode } from '../engine/expedition/testing/episodes';
import type { ExpeditionEpisode } from '../engine/generated/expedition';
import { expect, test } from './app';
import { Gauge } from './support/gauge';
import { overflowsOn } from './support/overflow';

test.use({ sharesApp: true });

/** Each scenario is one champion on an empty road, so that games are quick and only the clock can beat her. */
function dash(roundLimit: number): ExpeditionEpisode {
  return {
    ...sketchEpisode({ rows: [`S${'.'.repeat(20)}T`], rules: { roundLimit } }),
    scenarios: [
      { id: 'out', name: 'Out', map: 'road', party: ['ann'] },
      { id: 'back', name: 'Back', map: 'road', party: ['bob'] },
    ],
  };
}

/** The jobs that the page has given its workers. While `isHolding`, they are kept back. */
declare const jobs: { given: number; isHolding: boolean; held: (() => void)[] };

function watchJobs(page: Page): Promise<void> {
  return page.evaluate(() => {
    Object.assign(globalThis, { jobs: { given: 0, isHolding: false, held: [] } });
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (job: unknown) {
      const give = (): void => postMessage.call(this, job);
      jobs.given++;
      if (jobs.isHolding) jobs.held.push(give);
      else give();
    };
  });
}

const jobsGiven = (page: Page): Promise<number> => page.evaluate(() => jobs.given);

test('the gauge says what each edit did, plays nothing twice, and leads to the lab', async ({ launch }) => {
  const gauge = await Gauge.open(launch, dash(5));
  const { author } = gauge;
  const { page } = author;
  await watchJobs(page);
  await gauge.settled();
  const before = await gauge.rate.innerText();
  await expect(gauge.shift).toBeHidden();

  await author.open('Rules');
  await author.field('Last round').fill('7');
  await gauge.settled('Last round 5 → 7');
  // All that is typed in one field is one edit, even by way of a draft with errors.
  await author.field('Last round').fill('0');
  await expect(gauge.region).toContainText('wait for a playable draft');
  await author.field('Last round').fill('9');
  await gauge.settled('Last round 5 → 9');
  await expect(gauge.shift).toHaveAttribute('data-verdict', 'easier');
  const after = await gauge.rate.innerText();
  await expect(gauge.shift).toContainText(`+${parseInt(after) - parseInt(before)} ±`);

  const played = await jobsGiven(page);
  expect(played).toBeGreaterThan(0);
  await page.keyboard.press('Control+z');
  await gauge.settled('Last round 9 → 5');
  await expect(gauge.shift).toHaveAttribute('data-verdict', 'harder');
  await page.keyboard.press('Control+Shift+z');
  await gauge.settled('Last round 5 → 9');
  await author.open('Champions', 'Ann');
  await author.field('Name').fill('Anna');
  await gauge.settled('Last round 5 → 9');

  await gauge.reading.click();
  await expect(page.getByRole('heading', { name: 'Easier for the champions' })).toBeVisible();
  await expect(page.getByTestId('rate-before')).toHaveText(before);
  await expect(page.getByTestId('rate-after')).toHaveText(after);
  expect(await jobsGiven(page)).toBe(played);
  expect(await overflowsOn(page)).toEqual([]);
  await page.getByRole('list', { name: 'What changed' }).getByRole('button').click();
  await expect(author.field('Last round')).toBeFocused();

  // Bob is in the other scenario only.
  await author.open('Champions', 'Bob');
  await author.field('Health').fill('6');
  await gauge.settled('Bob’s health 5 → 6');
  await expect(gauge.reading).toContainText('Back');
  await expect(gauge.shift).toHaveAttribute('data-verdict', 'unclear');

  await gauge.reading.click();
  await page.getByRole('radio', { name: 'As last saved' }).check();
  await expect(page.getByRole('list', { name: 'What changed' }).getByRole('button')).toHaveCount(2);
  await author.saved('trial');
  await expect(page.getByText('This scenario plays just as it did')).toBeVisible();
});

test('the gauge can be turned off, which ends its workers and is remembered @long', async ({
  launch,
  home,
}) => {
  const gauge = await Gauge.open(launch, dash(5));
  const { author } = gauge;
  const { page } = author;
  await gauge.reading.waitFor();
  expect(page.workers()).not.toEqual([]);
  await page.getByRole('switch', { name: 'Live win rate' }).click();
  await expect.poll(() => page.workers()).toEqual([]);
  await expect.poll(() => readFileSync(join(home, 'settings.json'), 'utf8')).toMatch(/"liveGauge": ?false/);

  await author.open('Rules');
  await author.field('Last round').fill('7');
  await expect(author.problems).toHaveAttribute('aria-busy', 'false');
  expect(page.workers()).toEqual([]);
  await author.app.chooseMenuItem('live-gauge');
  await expect(gauge.edit).toHaveText('Last round 5 → 7', { timeout: 60_000 });

  await author.click('Library', 'Don’t save');
  await expect.poll(() => page.workers()).toEqual([]);
});

test('tune for me stops, owns up to a target out of reach, and applies as one step @long', async ({
  launch,
}) => {
  const { author } = await Gauge.open(launch, dash(1));
  const { page } = author;
  const proposals = page.getByRole('region', { name: 'Proposals' });
  const says = (text: string) => expect(proposals).toContainText(text, { timeout: 60_000 });
  await watchJobs(page);
  await author.open('Lab');
  await page.getByRole('tab', { name: 'Tune for me' }).click();
  await author.field('The win rate you want').fill('97');
  for (const group of ['Opponents', 'Champions', 'Decks', 'Rules'])
    await page.getByRole('checkbox', { name: group }).uncheck();
  await expect(author.button('Tick something that may change')).toBeDisabled();
  await author.click('Rules, one by one');
  await author.field('Last round').check();

  await page.evaluate(() => (jobs.isHolding = true));
  await author.click('Tune to 97%');
  await says('Looking for a way to 97%');
  await author.click('Stop');
  await says('Nothing was confirmed yet');
  await page.evaluate(() => {
    jobs.isHolding = false;
    for (const give of jobs.held) give();
  });

  await author.click('Tune to 97%');
  await says('97% was not reached');
  await expect(author.status).toHaveText('Saved');

  await author.field('Movement dice').check();
  await author.click('Rules, one by one');
  await author.click('Tune to 97%');
  await says('97% can be reached');
  expect(await overflowsOn(page)).toEqual([]);
  await author.button('Apply').first().click();
  await says('The edits are in your draft');
  const { rules } = (await author.saved('trial')).scenarios![0];
  expect(rules).toEqual({ movementDice: 2, roundLimit: expect.any(Number) });
  await expect(page.getByTestId('proposal').first()).toContainText(`Last round 1 → ${rules!.roundLimit}`);

  await page.keyboard.press('Control+z');
  await expect(author.button('Apply').first()).toBeEnabled();
  expect((await author.saved('trial')).scenarios).toEqual(dash(1).scenarios);

  // Figures about an earlier draft cannot be applied.
  await author.open('Champions', 'Ann');
  await author.field('Health').fill('6');
  await author.open('Lab');
  await says('The game has changed since this search');
  await expect(author.button('Apply').first()).toBeDisabled();
});
