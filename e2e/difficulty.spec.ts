import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUNDLED_FIGURES, bundledFigureOf } from '../engine/balance/difficulty/bundled';
import { markOf } from '../engine/balance/difficulty/grades';
import { BUNDLED } from '../engine/core/testing/bundled';
import { hareAndTortoise } from '../engine/labyrinth/balance/testing/sprint';
import { expect, test } from './app';
import { episodeOf } from './support/scenes';
import { begin, launchWith, openSetUp } from './support/set-up';

test.use({ sharesApp: true });

test('the library and the set-up show how hard each scenario was measured to be @long', async ({
  launch,
  home,
}) => {
  // Any bot wins the first, on an empty road, and none the second, whose target is out of reach in time.
  const rules = { decks: { tile: {} }, roundLimit: 100 };
  const episode = episodeOf({ rows: ['S.......TTTTTT'], rules });
  const [stroll] = episode.scenarios!;
  stroll.opponents = [];
  episode.scenarios!.push({
    ...stroll,
    id: 'dash',
    name: 'Dash',
    party: ['ann', 'bob'],
    rules: { roundLimit: 1 },
  });
  const app = await launchWith(launch, [episode], { size: { width: 1920, height: 1080 } });
  const { page } = app;
  const tiles = page.getByRole('button', { name: /^Play / });

  await test.step('the bundled episodes come first, from the gentlest', async () => {
    const winsOf = (id: string, figure = bundledFigureOf(id)!) => ('wins' in figure ? figure.wins : -1);
    const [gentlest] = BUNDLED.toSorted((a, b) => winsOf(b.id) - winsOf(a.id));
    const { word, caption, evidence } = markOf(BUNDLED_FIGURES.find((each) => each.episode === gentlest.id)!);
    const tile = page.getByRole('region', { name: 'Episodes' }).getByRole('listitem').locator(tiles).first();
    await expect(tile).toHaveAccessibleName(`Play ${gentlest.title}`);
    await expect(tile.getByText(caption)).toBeVisible();
    await tile.getByText(word, { exact: true }).hover();
    await expect(page.getByRole('tooltip')).toContainText(`${evidence} Bots are not people`);
  });

  const own = page.getByRole('button', { name: 'Play Trial' });
  await own.scrollIntoViewIfNeeded();
  await expect(own).toHaveAccessibleDescription(
    /Gentle\. The quick bot won 100% of 400 .*Bots are not people/,
  );

  await test.step('what was measured is remembered, and the rest is measured when it is shown', async () => {
    await openSetUp(page, 'Trial');
    await expect(page.getByRole('radio', { name: 'Dash' })).toHaveAccessibleDescription(
      /Very hard.* won 0% /,
    );
    await page.reload();
    let hired = 0;
    page.on('worker', () => hired++);
    await openSetUp(page, 'Trial');
    await expect(page.getByRole('radio', { name: stroll.name })).toHaveAccessibleDescription(/Gentle/);
    await expect(page.getByRole('radio', { name: 'Dash' })).toHaveAccessibleDescription(/Very hard/);
    expect(hired).toBe(0);
  });

  await test.step('an episode that changes on disk is measured again', async () => {
    episode.rules!.roundLimit = 1;
    writeFileSync(join(home, 'library', episode.id, 'episode.json'), JSON.stringify(episode));
    await page.reload();
    await own.scrollIntoViewIfNeeded();
    await expect(own).toHaveAccessibleDescription(/Very hard/);
  });
});

test('games between rivals are marked by their fairness @long', async ({ launch }) => {
  const race = hareAndTortoise();
  const { page } = await launch({ files: { [`library/${race.id}/episode.json`]: race } });
  const own = page.getByRole('button', { name: `Play ${race.title}` });
  await own.scrollIntoViewIfNeeded();
  await expect(own).toHaveAccessibleDescription(/Favours Yellow\. In 100 games .* Blue won 0%/, {
    timeout: 60_000,
  });

  for (const { id, title } of BUNDLED.filter(({ ruleset }) => ruleset !== 'expedition')) {
    await page.reload();
    await openSetUp(page, title);
    const { word, evidence } = markOf(bundledFigureOf(id)!);
    await page.getByRole('button', { name: 'Fairness' }).getByText(word, { exact: true }).hover();
    await expect(page.getByRole('tooltip')).toContainText(evidence);
  }
});

test('measuring stops when play begins @long', async ({ launch }) => {
  // Nobody finds a way through this in a hurry, so the measuring would go on for minutes.
  const episode = episodeOf({
    rows: [`S${'.6'.repeat(60)}.T`],
    rules: { roundLimit: 1000, decks: { tile: {} } },
  });
  episode.scenarios![0].opponents = [];
  const app = await launchWith(launch, [episode]);
  await openSetUp(app.page, 'Trial');
  await expect(app.page.getByText('Measuring…')).toBeVisible();
  const worker = app.page.workers()[0] ?? (await app.page.waitForEvent('worker'));
  await begin(app);
  await expect.poll(() => app.page.workers().includes(worker)).toBe(false);
});
