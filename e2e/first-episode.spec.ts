// A new user's first episode, from an empty home to a friend's table. The tutorials have tests of their own.
import { join } from 'node:path';
import { OUTCOME_NAMES } from '../engine/expedition/text/log';
import { expect, test } from './app';
import { group, pick } from './support/card-editor';
import { type Author, newEpisode } from './support/editor';
import { MOUSE } from './support/hands';
import { MapEditor } from './support/map-editor';
import { play } from './support/player';
import { readPdf, squeezed } from './support/printed-pdf';
import { begin, launchWith, openSetUp } from './support/set-up';

const TITLE = 'The Lost Kite';
const ABILITY = 'Before a step: ignore hazards this turn.';
const CHALLENGES = {
  Bog: 'Wilderness',
  Briars: 'Wilderness',
  Gust: 'Wilderness',
  Well: 'Dungeon',
  Stair: 'Dungeon',
};

/** Goes wherever the episode's checklist leads. */
async function make(author: Author): Promise<void> {
  const { page } = author;
  async function follow(task: RegExp): Promise<void> {
    await author.open('Episode');
    await author.click(task);
  }
  await author.field('Title').fill(TITLE);
  await (await MapEditor.open(author)).drawRoad();
  await follow(/^Draw a map.*needs a name/);
  await expect(author.field('Name')).toBeFocused();
  await author.field('Name').fill('The Marsh');

  await follow(/^Make champions/);
  await author.click('Make a champion');
  await page.keyboard.type('Wren');
  await pick(page, 'Add an ability', 'A blank ability');
  await page.keyboard.type('Tailwind');
  await pick(group(page, 'Then'), 'Add an effect', 'Ignore hazards');

  await follow(/^Make opponents/);
  await author.click('Add an opponent');
  await page.keyboard.type('Crow');

  await follow(/^Write challenges/);
  for (const [name, deck] of Object.entries(CHALLENGES)) {
    await author.click('Add a challenge');
    await page.keyboard.type(name);
    await author.field('Deck').selectOption({ label: deck });
  }
  await expect(author.problems).toContainText('Ready to play');
}

async function balance(author: Author): Promise<void> {
  const { page } = author;
  const proposals = page.getByRole('region', { name: 'Proposals' });
  await author.open('Lab');
  await page.getByRole('tab', { name: 'Tune for me' }).click();
  await author.click('Gentle', /^Tune to/);
  await expect(proposals).toHaveAttribute('aria-busy', 'false', { timeout: 150_000 });
  await author.button('Apply').first().click();
  await expect(proposals).toContainText('The edits are in your draft');
}

async function print(author: Author, path: string): Promise<string> {
  await author.open('Print');
  await author.app.answerDialog(path);
  await author.click('Make the PDF…');
  await author.button('Open the PDF').waitFor({ timeout: 90_000 });
  const { pages } = await readPdf(path);
  return pages.flatMap(({ faces }) => faces.map(({ text }) => text)).join('\n');
}

test('a first episode is made, balanced, printed, sent to a second home and played there @long', async ({
  launch,
  scratch,
}) => {
  test.setTimeout(360_000);
  const author = await newEpisode(await launchWith(launch, []), 'Blank page');
  await make(author);
  const untuned = await author.saved('the-lost-kite');
  await balance(author);
  const tuned = await author.saved('the-lost-kite');
  expect(tuned).not.toEqual(untuned);

  const printed = await print(author, join(scratch, 'kite.pdf'));
  for (const words of [TITLE, 'The Marsh', 'Wren', 'Crow', ABILITY, ...Object.keys(CHALLENGES)])
    expect(printed).toContain(squeezed(words));

  const pack = join(scratch, 'kite.ptpack');
  await author.click('Library');
  await author.app.answerDialog(pack);
  await pick(author.page, `Share or remove “${TITLE}”`, 'Share…');
  await expect(author.notices).toContainText(pack);
  await author.app.quit();

  const friend = await launchWith(launch, [], { home: join(scratch, 'friend') });
  await friend.answerDialog(pack);
  await friend.page.getByRole('button', { name: 'Open a file' }).click();
  await openSetUp(friend.page, TITLE, { fields: { Seed: '3' } });
  const table = await begin(friend);
  await table.click('Set out');
  expect(table.saved().game.table.episode).toMatchObject(tuned);
  const outcome = (await play(table, MOUSE)).state.outcome!;
  await expect(friend.page.getByRole('region', { name: OUTCOME_NAMES[outcome] })).toContainText('Wren');
});
