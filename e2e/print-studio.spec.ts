import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { challenge, gold } from '../engine/expedition/testing/episodes';
import { type App, expect, test } from './app';
import { editEpisode } from './support/editor';
import { episodeOf } from './support/scenes';
import { launchWith } from './support/set-up';

/** 120 characters, no two alike, without a space. */
const CHINESE = String.fromCodePoint(...Array.from({ length: 120 }, (_, index) => 0x4e00 + 7 * index));
const HAN = /\p{Script=Han}/u;

const TRIAL = episodeOf({
  rules: { decks: { tile: { wilderness: 1 }, wilderness: { challenge: 1 } } },
  challenges: [{ ...challenge('wilderness', [gold()], []), text: CHINESE }],
});

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const choose = (page: Page, name: string | RegExp) => page.getByRole('radio', { name, exact: true }).check();
const previewOf = (page: Page) => page.getByRole('region', { name: 'Preview' });
const reportOf = (page: Page) => page.getByRole('region', { name: 'Last export' });

async function previewed(page: Page) {
  await expect(previewOf(page)).toHaveAttribute('aria-busy', 'false');
  await expect(previewOf(page).locator('[data-busy=true]')).toHaveCount(0);
  const [pages, sheets] = (await page.getByTestId('page-count').innerText()).match(/\d+/g)!.map(Number);
  return { pages, sheets };
}

async function readPdf(path: string) {
  const pdf = await getDocument({ data: new Uint8Array(readFileSync(path)), verbosity: 0 }).promise;
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const items = (await page.getTextContent()).items.filter((item) => 'str' in item);
    pages.push({ items, text: items.map(({ str }) => str).join(''), side: Math.min(...page.view.slice(2)) });
  }
  return { pages, labels: await pdf.getPageLabels(), text: pages.map(({ text }) => text).join('\n') };
}

async function makePdf(app: App, path: string) {
  await app.answerDialog(path);
  await button(app.page, 'Make the PDF…').click();
  await expect(reportOf(app.page)).toContainText(path, { timeout: 30_000 });
  return readPdf(path);
}

/** The Chinese characters of each line. The card may lie on its side, so a line is told by a step backwards. */
function linesOf(characters: { text: string; x: number; y: number }[]): string[] {
  const [first, second] = characters;
  const lines = [''];
  characters.forEach(({ text, x, y }, index) => {
    const before = characters[index - 1];
    const step = before ? (x - before.x) * (second.x - first.x) + (y - before.y) * (second.y - first.y) : 1;
    if (step < 0) lines.push('');
    lines[lines.length - 1] += text;
  });
  return lines;
}

function charactersIn(text: Locator) {
  return text.evaluate((element) => {
    const node = [...element.childNodes].find((child) => child.textContent!.length >= 120)!;
    return [...node.textContent!].map((character, index) => {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + 1);
      const { x, y } = range.getBoundingClientRect();
      return { text: character, x, y };
    });
  });
}

test('options change the preview, the PDF has its pages, and both are remembered', async ({
  launch,
  scratch,
}) => {
  test.slow();
  const app = await launchWith(launch, [{ ...TRIAL, title: 'Trial: 1/2' }]);
  const { page } = app;
  await button(page, 'Print Trial: 1/2').click();
  await choose(page, 'A4');
  const twoSided = await previewed(page);
  expect(twoSided.sheets).toBeLessThan(twoSided.pages);
  expect(await previewOf(page).locator('.page').count()).toBeLessThan(twoSided.pages);

  await choose(page, 'US Letter');
  await choose(page, 'Fold and glue');
  await choose(page, 'Low ink');
  const folded = await previewed(page);
  expect(folded.sheets).toBe(folded.pages);
  await expect(previewOf(page).locator('.page').first()).toHaveCSS('width', '816px');
  await expect(previewOf(page).locator('.face').first()).toHaveAttribute('data-ink', 'low');

  await test.step('cancelling leaves an old file, and records nothing', async () => {
    writeFileSync(join(scratch, 'pack.pdf'), 'old');
    await app.answerDialog(join(scratch, 'pack.pdf'));
    const pressOpened = app.electron.waitForEvent('window');
    await page.keyboard.press('Control+p');
    await pressOpened;
    await button(page, 'Cancel').click();
    await expect(page.locator('.notices')).toContainText('cancelled');
    await expect.poll(() => app.electron.windows().length).toBe(1);
    expect([readdirSync(scratch), readFileSync(join(scratch, 'pack.pdf'), 'utf8')]).toEqual([
      ['pack.pdf'],
      'old',
    ]);
    expect(JSON.parse(readFileSync(join(app.home, 'print.json'), 'utf8')).printed).toBeUndefined();
    expect(basename((await app.dialogsSeen()).suggestedPaths[0])).toBe('Trial 1 2.pdf');
  });

  const pdf = await makePdf(app, join(scratch, 'pack.pdf'));
  expect(pdf.pages.map(({ side }) => side)).toEqual(Array(folded.pages).fill(612));
  await page.getByRole('button', { name: /^Page 1:/ }).click();
  await page.keyboard.press('End');
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText(
    `Page ${folded.pages} of ${folded.pages} ${pdf.labels!.at(-1)}`,
  );
  await page.keyboard.press('Escape');

  await choose(page, 'Calibration');
  expect(await previewed(page)).toEqual({ pages: 2, sheets: 1 });
  const offset = page.getByLabel('Move backs right by');
  await offset.fill('25');
  await offset.blur();
  await expect(page.getByText('Enter a number from −10 to 10')).toBeVisible();
  await offset.fill('-1.5');
  await offset.blur();

  await test.step('closing the window in the middle of an export ends the app', async () => {
    await choose(page, 'Layout');
    await app.answerDialog(join(scratch, 'never.pdf'));
    const [pressOpened, ended] = [app.electron.waitForEvent('window'), app.electron.waitForEvent('close')];
    await button(page, 'Make the PDF…').click();
    await pressOpened;
    // The page may be gone before it can answer.
    await page.evaluate(() => void window.portal.closeWindow()).catch(() => {});
    await ended;
    expect(readdirSync(scratch)).toEqual(['pack.pdf']);
  });

  const { page: again } = await launch();
  await again.getByRole('button', { name: 'Print Trial: 1/2' }).waitFor();
  await again.keyboard.press('Control+p');
  await again.getByRole('dialog').getByRole('button', { name: 'Trial: 1/2' }).click();
  for (const name of ['US Letter', 'Fold and glue', 'Low ink'])
    await expect(again.getByRole('radio', { name })).toBeChecked();
  await choose(again, 'What to print');
  await expect(again.getByText('Nothing has changed.')).toBeVisible();
  await choose(again, 'Calibration');
  await expect(again.getByLabel('Move backs right by')).toHaveValue('-1.5');
});

test('the editor prints its unsaved draft, and then only what changed @long', async ({ launch, scratch }) => {
  test.slow();
  const author = await editEpisode(launch, TRIAL);
  const { app, page } = author;
  const writeStory = async (text: string) => {
    await author.open('Challenges');
    await author.field('Story').fill(text);
    await page.keyboard.press('Control+p');
  };

  await test.step('an error blocks printing, and leads to its field', async () => {
    await author.field('Title').fill('');
    await author.open('Print');
    await author.click('Show me');
    await expect(author.field('Title')).toBeFocused();
    await author.field('Title').fill('Trial');
    await author.open('Print');
  });

  await choose(page, 'What to print');
  await author.click('Choose cards…');
  await page.getByRole('searchbox').fill('riddle');
  await author.click('Tick all 1');
  await page.getByRole('searchbox').fill('ann champion card');
  await author.click('Tick all 1', 'Done');
  await previewed(page);
  const first = await makePdf(app, join(scratch, 'first.pdf'));
  expect([/Riddle/i.test(first.text), /Ann/i.test(first.text), /Wolf/i.test(first.text)]).toEqual([
    true,
    true,
    false,
  ]);

  await test.step('Chinese breaks at the same places in the preview and the PDF', async () => {
    await previewed(page);
    const onScreen = linesOf(await charactersIn(previewOf(page).getByText(CHINESE)));
    const inPdf = [''];
    for (const { str, hasEOL } of first.pages.flatMap(({ items }) => items)) {
      inPdf[inPdf.length - 1] += str.normalize('NFKC');
      if (hasEOL) inPdf.push('');
    }
    expect(onScreen.length).toBeGreaterThan(3);
    // A reader may run the text of one face on into that of the next.
    const chinese = inPdf.map((line) => [...line].filter((character) => HAN.test(character)).join(''));
    expect(chinese.filter(Boolean)).toEqual(onScreen);
  });

  await test.step('pictures go into a new folder, and never into one in use', async () => {
    for (const folder of [scratch, join(scratch, 'shop')]) {
      await app.answerDialog(folder);
      await author.click('Other exports…', 'Save the pictures…');
      await expect(reportOf(page)).toContainText(folder === scratch ? 'exists already' : folder, {
        timeout: 30_000,
      });
    }
    expect(readdirSync(join(scratch, 'shop'), { recursive: true }).join()).toMatch(/riddle.*\.png/i);
  });

  await choose(page, 'All that is ticked below');
  await makePdf(app, join(scratch, 'whole.pdf'));

  await test.step('text that does not fit stops the export, and leads to its card', async () => {
    await writeStory('The road goes on. '.repeat(110));
    await choose(page, /^Only what changed/);
    await app.answerDialog(join(scratch, 'long.pdf'));
    await author.click('Make the PDF…');
    await expect(reportOf(page)).toContainText(/stopped.*“Riddle” does not fit/s, { timeout: 30_000 });
    expect(existsSync(join(scratch, 'long.pdf'))).toBe(false);
    await reportOf(page).getByRole('button', { name: 'Show me' }).click();
    await expect(author.field('Name')).toHaveValue('Riddle');
  });

  await writeStory('A sphinx yawns.');
  await expect(page.getByText('1 item is new or changed.')).toBeVisible();
  const { pages } = await previewed(page);
  const changes = await makePdf(app, join(scratch, 'changes.pdf'));
  expect([pages, changes.pages.length]).toEqual([2, 2]);
  expect(changes.text).toContain('A sphinx yawns.');
  expect(changes.text).not.toMatch(/Ann|Wolf/);
  await expect(previewOf(page)).toContainText('Nothing to print');
  await expect(author.status).toHaveText('Unsaved changes');
});
