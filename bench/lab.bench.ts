import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator } from '@playwright/test';
import { expect, test } from '../e2e/app';
import { Gauge } from '../e2e/support/gauge';
import type { ExpeditionEpisode } from '../engine/generated/expedition';
import { ROOT } from '../scripts/programs.js';
import { report } from './figures';
import { median } from './timing';

const EDITS = 5;
const EPISODES = {
  Sample: 'electron/cli/testing/conformance/episode.json',
  Bundled: 'content/borrowed-summer/episode.json',
};

interface Answer {
  /** In seconds from the edit. */
  first: number;
  last: number;
  /** In points, two seconds after the edit. */
  margin: number;
  /** The longest that the window went without a frame meanwhile, in milliseconds. */
  stall: number;
}

/** Types a number, and watches the gauge frame by frame until it has played all its games. */
function timeEdit(field: Locator, value: number): Promise<Answer> {
  return field.evaluate(async (input: HTMLInputElement, to) => {
    const part = (id: string) => document.querySelector<HTMLElement>(`[data-testid=${id}]`);
    const started = performance.now();
    input.valueAsNumber = to;
    input.dispatchEvent(new Event('input', { bubbles: true }));
    const answer = { first: 0, last: 0, margin: 100, stall: 0 };
    for (let drawn = started; answer.last === 0;) {
      await new Promise(requestAnimationFrame);
      answer.stall = Math.max(answer.stall, performance.now() - drawn);
      drawn = performance.now();
      const seconds = (drawn - started) / 1000;
      const games =
        part('gauge-edit')?.textContent.endsWith(`→ ${to}`) && Number(part('gauge')!.dataset.games);
      if (!games) continue;
      answer.first ||= seconds;
      if (seconds <= 2) answer.margin = parseFloat(part('shift')!.textContent.split('±')[1]);
      if (games === 2000) answer.last = seconds;
    }
    return answer;
  }, value);
}

for (const [name, file] of Object.entries(EPISODES)) {
  const episode: ExpeditionEpisode = { ...JSON.parse(readFileSync(join(ROOT, file), 'utf8')), id: 'mine' };

  test(`${name}: from an edit to its answer`, async ({ launch }) => {
    const gauge = await Gauge.open(launch, episode);
    const [champion] = episode.champions;
    await gauge.author.open('Champions', champion.name);
    await gauge.settled();
    const answers: Answer[] = [];
    for (let edit = 1; edit <= EDITS; edit++)
      answers.push(await timeEdit(gauge.author.field('Health'), champion.health + edit));

    const usual = (figure: keyof Answer): number => median(answers.map((answer) => answer[figure]));
    report(`${name}: the first answer to an edit`, usual('first'), 's', { atMost: 1 });
    report(`${name}: its margin after two seconds`, usual('margin'), 'points', { atMost: 5 });
    report(`${name}: all 2,000 games`, usual('last'), 's', { atMost: 6 });
    report(`${name}: the longest frame meanwhile`, usual('stall'), 'ms', { atMost: 100 });
  });

  test(`${name}: tuning to 35%`, async ({ launch }) => {
    const gauge = await Gauge.open(launch, episode);
    const { author } = gauge;
    const proposals = author.page.getByRole('region', { name: 'Proposals' });
    await gauge.settled();
    await author.open('Lab');
    await author.page.getByRole('tab', { name: 'Tune for me' }).click();
    await author.click('Hard', 'Tune to 35%');
    const started = performance.now();
    const seconds = (): number => (performance.now() - started) / 1000;
    await proposals.getByTestId('proposal').first().waitFor({ timeout: 500_000 });
    report(`${name}: the first proposal`, seconds(), 's', { atMost: 30 });
    await proposals.and(author.page.locator('[aria-busy=false]')).waitFor({ timeout: 500_000 });
    report(`${name}: the whole tuning`, seconds(), 's', { atMost: 45 });
    await expect(proposals).toContainText('35% can be reached');
  });
}
