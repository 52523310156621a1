// The builders, the lab, the print studio, sharing and installing, by keys alone.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './app';
import { autosavesIn } from './support/autosave';
import { Lab } from './support/lab';
import { episodeOf } from './support/scenes';
import { startTyping, times } from './support/typist';

test.use({ sharesApp: true });
test.describe.configure({ timeout: 300_000 });

const TRIAL = {
  'library/trial/episode.json': episodeOf({ rows: [`S${'.'.repeat(20)}T`], rules: { roundLimit: 5 } }),
};

test('a battlegroup and a dungeon are built by keys, and played with @long', async ({ launch, scratch }) => {
  const typist = await startTyping(launch);
  const { app, page } = typist;
  const status = (name: string) => typist.named('status', name);
  await typist.click('Play The Undercroft Wars', 'Red’s battlegroup', 'Build my own');
  await typist.write('Battlegroup’s name', 'Typists');
  await typist.tick('checkbox', /^Chivalry/);
  await typist.tick('checkbox', /^Mysticism/);
  await typist.click('Add the first character');
  await typist.write('Character’s name', 'Knight');
  for (const [table, option] of Object.entries({
    Races: 'Human',
    'Tarot cards': '5 of Swords',
    Weapons: 'Blade',
  })) {
    await typist.tick('radio', table);
    await typist.click(option);
  }
  await typist.write('Search the options', 'parry');
  await typist.click('Parry', 'Fill the rest for me', 'Done');
  await app.answerDialog(join(scratch, 'typists.ptroster'));
  await typist.click('Share as a file');
  await expect(typist.notices).toContainText('typists.ptroster');
  await typist.giveFile(typist.field('Open a battlegroup file'), join(scratch, 'typists.ptroster'));
  await typist.click('Choose for Red');

  await typist.tick('radio', 'Build a dungeon');
  await typist.click('Begin');
  await expect(status('Turn')).toHaveText('Red: lay a room');
  await typist.press('r', 'ArrowLeft', 'Enter');
  await expect(status('Last turn')).toContainText('Blue laid a room');
  await typist.click('This stage');
  await expect(status('Turn')).toHaveText('Red: dig a hallway');
  await typist.goTo('b2');
  await typist.press('Enter', ...times(3, 'ArrowRight'), 'Escape');
  await typist.click('This stage');
  await typist.tick('radio', 'Spring');
  await typist.goTo('b2');
  // The bot's dungeon differs each time, so go across it to a square that takes the piece.
  for (let step = 0; !(await status('Advice').innerText()).startsWith('Nothing may'); step++)
    await typist.press(step % 30 === 29 ? 'ArrowDown' : step % 60 < 30 ? 'ArrowRight' : 'ArrowLeft');
  await typist.press('Enter');
  await typist.click('Everything', 'Begin');

  await page.getByTestId('table').waitFor();
  await expect.poll(() => autosavesIn(app.home)).toHaveLength(1);
  const { red, map } = JSON.parse(readFileSync(autosavesIn(app.home)[0], 'utf8')).setup.choices;
  expect(red.characters[0]).toMatchObject({ name: 'Knight', card: '5-of-swords', skills: ['parry'] });
  expect(map.rows.join()).toContain('m');
});

test('the lab is read, and a scenario tuned, by keys @long', async ({ launch }) => {
  const typist = await startTyping(launch, TRIAL);
  const { page } = typist;
  await typist.click('Edit: Trial');
  await typist.status.waitFor();
  const lab = await Lab.open(typist);
  await typist.write('Games', '50\n');
  await lab.finished();
  await typist.click('As a table');
  await expect(typist.named('group', 'Games of each length')).toBeVisible();
  await typist.click(/A typical game/, 'To the end');
  await typist.press('F5');

  await typist.reach(lab.tab('Heat maps'));
  await typist.toPanel(page.getByRole('application'));
  await typist.goTo('b1');
  await typist.press('ArrowRight');
  await expect(page.getByTestId('heat-reading')).toHaveText(/c1 [\d.]+ times a game/);

  await typist.reach(lab.tab('Tune for me'));
  await typist.click(/^Tune to/);
  await typist.button('Apply').first().waitFor({ timeout: 120_000 });
  await expect(typist.button('Stop')).toBeHidden({ timeout: 120_000 });
  await typist.click('Apply');
  await expect(typist.status).toHaveText('Unsaved changes');
});

test('a pack is looked through and printed by keys @long', async ({ launch, scratch }) => {
  const typist = await startTyping(launch, TRIAL);
  const { app, page } = typist;
  await typist.press('Control+p');
  await typist.use(page.getByRole('dialog').getByRole('button', { name: 'Trial' }));
  for (const choice of ['US Letter', 'Fold and glue', 'Low ink']) await typist.tick('radio', choice);
  await expect(typist.named('region', 'Preview')).toHaveAttribute('aria-busy', 'false');
  await typist.click(/^Page 1:/);
  await typist.press('ArrowRight');
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('Page 2 of');
  await typist.press('Escape');

  await typist.tick('radio', 'What to print');
  await typist.click('Choose cards…');
  await typist.use(page.getByRole('dialog').getByRole('checkbox').first(), 'Space');
  await typist.use(page.getByRole('dialog').locator('.primary'));
  await app.answerDialog(join(scratch, 'pack.pdf'));
  await typist.click('Make the PDF…');
  await expect(typist.named('region', 'Last export')).toContainText('pack.pdf', { timeout: 90_000 });
  await typist.press('Tab');
  expect(readFileSync(join(scratch, 'pack.pdf'), 'latin1')).toMatch(/^%PDF/);
});

test('an episode is shared, and installed in another home, by keys @long', async ({ launch, scratch }) => {
  const pack = join(scratch, 'gift.ptpack');
  const author = await startTyping(launch, TRIAL);
  await author.click('Edit: Trial');
  await author.status.waitFor();
  await author.app.answerDialog(pack);
  await author.command('share');
  await expect.poll(() => existsSync(pack)).toBe(true);
  await author.app.quit();

  const friend = await startTyping((options) => launch({ ...options, home: join(scratch, 'friend') }));
  await friend.app.answerDialog(pack);
  await friend.page.keyboard.press('Control+o');
  await friend.click('Play Trial', 'Begin');
  await friend.button('Set out').waitFor();
  expect(readdirSync(join(friend.app.home, 'library'))).toEqual(['trial']);
});
