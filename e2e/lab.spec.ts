import type { Locator } from '@playwright/test';
import { OUTCOME_NAMES } from '../engine/expedition/text/log';
import { gifted } from '../engine/expedition/testing/episodes';
import type { ExpeditionEpisode } from '../engine/generated/expedition';
import { expect, test } from './app';
import { Chart } from './support/chart';
import { editEpisode } from './support/editor';
import { Lab } from './support/lab';
import { overflowsOn } from './support/overflow';
import { type Colour, pixelsOf } from './support/pixels';
import { episodeOf } from './support/scenes';

test.use({ sharesApp: true });

const ROWS = ['S.........E..T', '##############', 'M#H###########'];
const GRID = { kind: 'square', width: 14, height: 3 } as const;
const HOTTEST: Colour = (red, green, blue) => red < 150 && green < 75 && blue > green + 25 && red > blue - 10;

/** A wolf guards the only road. Ann sets out with Bob, whose talent is left to the referee. */
const ROAD: ExpeditionEpisode = episodeOf({
  rows: ROWS,
  party: ['ann', 'bob'],
  ann: { name: '<b>Ann</b>' },
  bob: gifted('always', { type: 'manual', text: 'Sing.' }, { id: 'singing' }),
  wolf: { dice: 2, rating: 6 },
});

async function shareIn(figure: Locator): Promise<number> {
  return parseFloat((await figure.innerText()).replace(/[<>]/, ''));
}

test('an author reads the report, follows a link, and sees what an edit did', async ({ launch }) => {
  const author = await editEpisode(launch, ROAD);
  const { page, app } = author;
  const lab = await Lab.open(author);
  await lab.set('Games', 200);
  await lab.finished();
  const before = await shareIn(lab.winRate);

  await test.step('the overview', async () => {
    const games = await lab.answer
      .getByRole('table', { name: 'Outcomes' })
      .locator('td:last-child')
      .allInnerTexts();
    expect(games.map(Number).reduce((sum, each) => sum + each)).toBe(200);
    expect(Math.abs(before - Number(games[0]) / 2)).toBeLessThanOrEqual(0.5);
    await expect(page.getByText('Played by the quick bot as champions. Bots are not people')).toBeVisible();
    await expect(page.getByRole('region', { name: 'Not modelled' })).toContainText('Singing');
    expect((await overflowsOn(page)).filter((fault) => fault.includes('outside'))).toEqual([]);
    await author.click('As a table');
    await expect(page.getByRole('group', { name: 'Games of each length' })).toContainText('Victory');
  });

  await test.step('a typical game is the one that the report describes', async () => {
    const watch = author.button(/A typical game/);
    const [, outcome, rounds] = /: (\w+) after (\d+)/.exec(await watch.innerText())!;
    await watch.click();
    await author.click('To the end');
    await expect(page.getByTestId('progress')).toContainText(`Round ${rounds}`);
    await expect(page.getByRole('log')).toContainText(OUTCOME_NAMES[outcome as keyof typeof OUTCOME_NAMES], {
      ignoreCase: true,
    });
    await page.keyboard.press('Escape');
    await expect(watch).toBeFocused();
  });

  await test.step('the heat map lies on the board, and is read by pointer and keys', async () => {
    await lab.tab('Heat maps').click();
    const chart = new Chart(app, GRID);
    const reading = page.getByTestId('heat-reading');
    await chart.pointAt('a3');
    await expect(reading).toHaveText('a3 never');
    const busiest = await page
      .getByRole('list', { name: 'Most often' })
      .locator('strong')
      .first()
      .innerText();
    const { x, y } = await chart.pointOf(busiest);
    const middle = { x: x - 5, y: y - 5, width: 10, height: 10 };
    await expect.poll(async () => (await pixelsOf(app, HOTTEST, middle)).length).toBeGreaterThan(50);

    await chart.pointAt('b1');
    await page.getByRole('application', { name: 'Heat map' }).press('ArrowRight');
    await expect(reading).toHaveText(/c1 [\d.]+ times a game/);
    await page.keyboard.press('Enter');
    await expect(author.field('Name')).toHaveValue('Road');
    await author.open('Lab');
  });

  await test.step('the details lead to the wolf, and a fiercer one wins more', async () => {
    await lab.tab('Heat maps').press('ArrowLeft');
    await expect(lab.rowsOf('Champions')).toHaveText(['<b>Ann</b>', 'Bob']);
    await lab.choose('Opponents');
    await lab.rowsOf('Opponents').getByRole('button', { name: 'Wolf' }).click();
    await expect(author.field('Name')).toHaveValue('Wolf');
    await author.field('Damage').fill('9');
    await author.field('Rating').fill('12');
    await author.open('Lab');
    await lab.tab('Overview').click();
    await expect.poll(() => shareIn(lab.winRate)).toBeLessThan(before - 10);
    await page.getByRole('list', { name: 'Findings' }).getByRole('button').first().click();
    await expect(author.field('Name')).toHaveValue('Road');
    await expect(page.getByRole('radio', { name: 'Map and pieces' })).toBeFocused();
  });

  await test.step('an error stops the bots until it is mended', async () => {
    await author.open('Opponents', 'Wolf');
    await author.field('Health').fill('0');
    await author.open('Lab');
    await expect(page.getByRole('heading', { name: 'Mend 1 error before the bots can play' })).toBeVisible();
    await author.click('Show me');
    await expect(author.field('Health')).toBeFocused();
    await page.keyboard.type('3');
    await author.open('Lab');
    await lab.finished();
  });
});

test('the bots can be stopped, sent on, and given other things to play @long', async ({ launch }) => {
  const author = await editEpisode(launch, ROAD);
  const { page } = author;
  const lab = await Lab.open(author);

  await test.step('stopping keeps the games so far', async () => {
    await lab.set('Games', 0);
    await expect(page.getByRole('alert')).toContainText('Give a whole number from 1 to');
    await lab.set('Games', 1e9);
    await expect.poll(() => lab.gamesSoFar()).toBeGreaterThan(100);
    await author.click('Stop');
    await expect(lab.progress).toContainText('Stopped after');
    await expect(lab.winRate).toBeVisible();
    const stoppedAt = await lab.gamesSoFar();
    await page.keyboard.press('Enter');
    await expect.poll(() => lab.gamesSoFar()).toBeGreaterThan(stoppedAt);
    await lab.set('Games', 100);
    await expect(lab.progress).toHaveText('100 games played');
  });

  await test.step('versus, with a bot for each side', async () => {
    await lab.choose('Versus');
    await author.field('Opponents').selectOption('Random bot');
    await expect(page.getByText('the quick bot as champions and the random bot as opponents')).toBeVisible();
    await expect(page.getByRole('list', { name: 'Wins by side' }).getByRole('listitem')).toHaveText([
      /Champions.*% to/,
      /Opponents.*% to/,
    ]);
    await lab.choose('Solo');
  });

  await test.step('another party leaves the episode as it is', async () => {
    await lab.tab('Details').click();
    await author.field('Cat').check();
    await author.field('Bob').uncheck();
    await expect(lab.rowsOf('Champions')).toHaveText(['<b>Ann</b>', 'Cat']);
    await expect(author.status).toHaveText('Saved');
    await author.click('Use the scenario’s party');
    await expect(lab.rowsOf('Champions')).toHaveText(['<b>Ann</b>', 'Bob']);
  });

  await test.step('the studies', async () => {
    await lab.tab('Parties').click();
    await expect(lab.progress).toHaveText('100 games played for each party');
    await lab.choose('Parties');
    await expect(lab.rowsOf('Parties')).toHaveCount(3);
    await lab.tab('Worth').click();
    await expect(lab.progress).toHaveText('100 games played for each thing');
    await expect(lab.answer.getByRole('rowheader', { name: 'Cat' })).toBeVisible();

    await lab.tab('Campaign').click();
    await expect(lab.answer).toContainText('A campaign needs two scenarios or more');
    await author.open('Scenarios');
    await author.click('Add a scenario');
    await page.keyboard.type('Homeward');
    await author.open('Lab');
    await expect(lab.progress).toHaveText('100 campaigns played');
    await expect(lab.rowsOf('Scenarios')).toHaveText(['Road', 'Homeward']);
  });
});
