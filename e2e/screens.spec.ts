import { bundledLookUp } from '../engine/core/testing/bundled';
import { challenge, gifted } from '../engine/expedition/testing/episodes';
import type { ExpeditionEpisode } from '../engine/generated/expedition';
import { expect, test } from './app';
import { overflowsOn } from './support/overflow';
import { episodeOf } from './support/scenes';
import { begin, launchWith, openSetUp, startGame } from './support/set-up';

test.use({ sharesApp: true });

const SIZES = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];

for (const size of SIZES) {
  test(`no screen of a bundled episode scrolls at ${size.width}×${size.height} @long`, async ({ launch }) => {
    test.slow();
    const { title, scenarios = [] } = bundledLookUp('borrowed-summer') as ExpeditionEpisode;
    const app = await launchWith(launch, [], { size });
    const { page } = app;
    const expectToFit = (screen: string) => expect.soft.poll(() => overflowsOn(page), screen).toEqual([]);

    for (const { name } of scenarios) {
      await page.getByRole('button', { name: `Play ${title}` }).waitFor();
      await expectToFit('the library');
      await openSetUp(page, title, { ticks: [name, 'Versus', 'Match', 'Use my own dice and cards'] });
      await expectToFit(`the set-up of ${name}`);
      const table = await begin(app);
      await expectToFit(`the opening of ${name}`);
      await table.click('Set out');
      await expectToFit(`the table of ${name}`);

      // The referee brings everybody to safety, which is the quickest way to the ending.
      await table.click('Referee');
      await expectToFit(`the referee in ${name}`);
      for (const { id } of table.saved().state.champions) {
        await page.getByLabel('Piece', { exact: true }).selectOption(id);
        await table.click('Safe');
      }
      await table.click('Back to the game');
      const ending = page.getByRole('region', { name: 'Victory' });
      await ending.waitFor();
      await expectToFit(`the ending of ${name}`);
      await ending.getByRole('button', { name: 'Library' }).click();
    }
  });
}

test('the largest party fits the table', async ({ launch }) => {
  const party = [...'abcdefgh'].map((letter) => `ann-${letter}`);
  const episode = episodeOf({ party, rules: { movementDice: 2 } });
  episode.champions = party.map((id) => ({ ...episode.champions[0], id, name: `Champion ${id}` }));
  const table = await startGame(await launchWith(launch, [episode]), 'Trial');
  const prompt = table.page.getByRole('region', { name: 'Prompt' });
  const last = (await prompt.getByRole('button', { name: 'Champion ann-h' }).boundingBox())!;
  const bar = (await prompt.boundingBox())!;
  expect(last.x + last.width).toBeLessThan(bar.x + bar.width);
  expect(await overflowsOn(table.page)).toEqual([]);
});

test('markup in authors’ and players’ text stays text', async ({ launch }) => {
  const marked = (word: string) => `<marquee>${word}</marquee>`;
  const episode = episodeOf({
    rows: ['S..T'],
    rules: { decks: { tile: { wilderness: 1 }, wilderness: { challenge: 1 } } },
    ann: { name: marked('Ann'), ...gifted('explore', { type: 'manual', text: marked('rule') }) },
    wolf: { name: marked('Wolf') },
    challenges: [{ ...challenge('wilderness', [], []), name: marked('Riddle'), text: marked('asks') }],
  });
  Object.assign(episode, { title: marked('Trial'), description: marked('blurb') });
  Object.assign(episode.scenarios![0], {
    name: marked('Road'),
    story: { intro: marked('intro'), victory: marked('victory') },
  });
  const app = await launchWith(launch, [episode]);
  const { page } = app;
  async function expectAsText(...words: string[]) {
    for (const word of words) await expect(page.locator('body')).toContainText(marked(word));
    await expect(page.locator('marquee')).toHaveCount(0);
  }

  await expectAsText('Trial', 'blurb');
  await openSetUp(page, marked('Trial'), {
    ticks: ['Use my own dice and cards'],
    fields: { 'Your name': marked('Ida') },
  });
  await expectAsText('Road', 'Ann', 'Wolf');
  const table = await begin(app);
  await expectAsText('intro');
  await table.click('Set out');
  await table.enterDice(2);
  await expectAsText('Ida', 'rule');
  await table.click('Done');
  await table.chart.pointAt('b1');
  await expectAsText('Riddle', 'asks');
  await table.enterDice(6, 6);
  await table.click('Continue');
  await table.enterDice(2);
  await expectAsText('victory');
  await app.chooseMenuItem('library');
  await table.button(`Review ${marked('Road')}`).waitFor();
  await expectAsText('Road');
});
