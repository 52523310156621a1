// Several people at one screen, in the game that has secrets: the curtain, and the turn timer.
import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { CHANCE } from '../engine/core/game';
import type { Setup } from '../engine/core/ruleset';
import { bundledLookUp } from '../engine/core/testing/bundled';
import { beginSession, saveOf } from '../engine/core/testing/sittings';
import type { State } from '../engine/labyrinth/state';
import { expect, test } from './app';
import { autosavesIn, latestAutosave } from './support/autosave';
import { STILL } from './support/set-up';
import { settled } from './support/table';

const FIRST_STEPS: Setup = {
  episode: 'the-turning-halls',
  scenario: 'first-steps',
  mode: 'free-choice',
  seed: 1,
};

const button = (page: Page, name: string): Locator => page.getByRole('button', { name, exact: true });

async function lift(page: Page, name: string): Promise<void> {
  await button(page, `I am ${name}`).click();
  await settled(page);
}

/** A game at its first turn, which is Yellow's. Blue has hidden its tokens in the order of its options, or the reverse. */
function saveAtFirstTurn(name: string, blueHides: 'first' | 'last', setup = FIRST_STEPS) {
  const session = beginSession(setup, bundledLookUp);
  const { game } = session;
  while ((session.state as State).round === 0) {
    const options = game.options(session.state);
    const isBlueHiding = game.actor(session.state) === 'blue' && game.write(options[0]).startsWith('hide');
    const takesLast = game.actor(session.state) === CHANCE || (isBlueHiding && blueHides === 'last');
    session.play(options.at(takesLast ? -1 : 0));
  }
  return { [`saves/${name}.ptsave`]: { ...saveOf(session, setup, bundledLookUp), id: name, name } };
}

/** All that the table holds, in sight or not: its elements, what is painted on its canvases, and where the focus is. */
async function contentsOf(page: Page): Promise<string[]> {
  await page.mouse.move(0, 0);
  const read = (): Promise<string[]> =>
    page.getByTestId('table').evaluate((table) => [
      // Ids are numbered as they are made, and Svelte leaves comments as anchors.
      table.innerHTML.replace(/<!--.*?-->|\b(c|description-)\d+(?=[-"])/g, ''),
      ...[...table.querySelectorAll('canvas')].map((canvas) => canvas.toDataURL()),
      String([...table.querySelectorAll('*')].indexOf(document.activeElement!)),
    ]);
  // Emblems and paintings arrive a moment after their elements.
  for (let before = await read(); ;) {
    await page.waitForTimeout(150);
    const after = await read();
    if (after.join() === before.join()) return after;
    before = after;
  }
}

test('what Yellow is shown of the set-up is the same whatever Blue picks @long', async ({ launch }) => {
  const { page } = await launch({ files: STILL });

  async function shownAfter(pairs: string[]): Promise<Record<string, string[]>> {
    await button(page, 'Play The Turning Halls').click();
    await page.getByRole('radio', { name: 'Two Players' }).check();
    await page.getByRole('radio', { name: 'Free Choice' }).check();
    await page.getByRole('radiogroup', { name: 'Who plays: Yellow' }).getByLabel('Person').check();
    await page.getByRole('textbox', { name: 'Blue' }).fill('Ann');
    await page.getByLabel('Seed').fill('7');
    await button(page, 'Begin').click();
    await button(page, 'Go in').click();
    await lift(page, 'Ann');
    await button(page, pairs[0]).click();
    await expect(page.getByRole('log')).toContainText(pairs[0]);
    await button(page, pairs[1]).press('Enter');

    await expect(button(page, 'I am Yellow')).toBeEnabled();
    const curtained = await contentsOf(page);
    await lift(page, 'Yellow');
    await page.keyboard.press('Control+z');
    await expect(page.locator('.notices')).toContainText('another player’s decision');
    const lifted = await contentsOf(page);

    await button(page, 'Pick for me').click();
    await lift(page, 'Ann');
    await expect(page.getByRole('log')).toContainText(`${pairs[1]}.Yellow picks a pair of rooms.`);
    await button(page, 'Library').click();
    return { curtained, lifted };
  }

  expect(await shownAfter(['The Gaol', 'The Quarry'])).toEqual(await shownAfter(['The Canals', 'The Fault']));
});

test('Blue’s face-down tokens show to Blue alone: not in a peek, a hint, an undo or a change of seats', async ({
  launch,
}) => {
  const files = { ...STILL, ...saveAtFirstTurn('one', 'first'), ...saveAtFirstTurn('other', 'last') };
  const app = await launch({ files });
  const { page } = app;

  async function shownIn(save: string): Promise<{ others: string[][]; blue: string[] }> {
    await button(page, `Continue ${save}`).first().click();
    await expect(page.getByRole('log')).toContainText('Yellow plays the 2.');
    await settled(page);
    const others = [await contentsOf(page)];

    await page.keyboard.press('h');
    await expect(page.getByRole('region', { name: 'Hint' })).toBeHidden();
    await lift(page, 'Yellow');
    await button(page, 'Do it').waitFor();
    await expect(page.getByRole('log')).not.toContainText('Yellow hides a token');
    others.push(await contentsOf(page));

    await page.keyboard.press('v');
    await expect(page.getByRole('region', { name: 'Hint' })).toBeHidden();
    await expect(page.getByRole('log')).toContainText('Yellow hides a token');
    await page.keyboard.press('Control+z');
    await page.keyboard.press('r');
    await button(page, 'Be the referee').click();
    others.push(await contentsOf(page));
    await app.chooseMenuItem('referee');

    // With Yellow's seat handed to a bot, Blue is the only person. Whoever did that must still fetch Blue.
    await app.chooseMenuItem('bot-yellow');
    await button(page, 'I am Blue').waitFor();
    await expect(page.getByRole('log')).toContainText('Blue hides a token');
    await lift(page, 'Blue');
    const blue = await page.getByRole('log').getByText('Blue hides').allTextContents();
    await button(page, 'Library').click();
    return { others, blue };
  }

  const [one, other] = [await shownIn('one'), await shownIn('other')];
  expect(one.others).toEqual(other.others);
  expect(one.blue).not.toEqual(other.blue);
});

test('the turn timer counts only a person’s own time, and then ends their turn for good', async ({
  launch,
  home,
}) => {
  const setup = { ...FIRST_STEPS, choices: { timer: 2 } };
  const { page } = await launch({ files: { ...STILL, ...saveAtFirstTurn('timed', 'first', setup) } });
  const timer = page.getByRole('timer');
  const secondsLeft = async (): Promise<number> =>
    (await timer.innerText()).split(':').reduce((sum, part) => 60 * sum + Number(part), 0);
  await page.clock.install();
  await button(page, 'Continue timed').click();
  await expect(page.getByRole('log')).toContainText('Yellow plays the 2.');
  await settled(page);
  await page.clock.fastForward('00:30');
  await expect.poll(secondsLeft).toBeLessThanOrEqual(90);

  for (const [key, shown] of [
    ['F2', page.getByRole('dialog')],
    ['v', button(page, 'I am Yellow')],
  ] as const) {
    await page.keyboard.press(key);
    await shown.waitFor();
    await page.clock.fastForward('10:00');
    await page.keyboard.press('Escape');
    await expect(shown).toBeHidden();
    expect(await secondsLeft()).toBeGreaterThan(60);
  }

  await page.clock.fastForward('01:30');
  await expect(page.getByRole('log')).toContainText('Time is up.Yellow leaves 2 action points unspent.');
  await expect.poll(secondsLeft).toBeGreaterThan(100);
  await page.keyboard.press('Control+z');
  await expect(page.locator('.notices')).toContainText('The time for that turn has run out.');

  // Blue has not even played a card, and so plays the lowest.
  await page.clock.fastForward('02:00');
  await expect(page.getByRole('log')).toContainText('Time is up.Blue plays the 2.Blue leaves 2');
  const timedOut = latestAutosave(home).history.filter(({ kind }) => kind === 'timed-out');
  expect(timedOut.map(({ actor, action }) => `${actor} ${action}`)).toEqual([
    'yellow end',
    'blue play 2',
    'blue end',
  ]);
});

test('a resumed turn has only the time that was left of it @long', async ({ launch, home }) => {
  const setup = { ...FIRST_STEPS, choices: { timer: 2 } };
  const { page } = await launch({ files: { ...STILL, ...saveAtFirstTurn('timed', 'first', setup) } });
  const secondsSaved = (): number =>
    (JSON.parse(readFileSync(autosavesIn(home)[0], 'utf8')).timeSpent?.[1] ?? 0) / 1000;
  await page.clock.install();
  await button(page, 'Continue timed').click();
  await expect(page.getByRole('log')).toContainText('Yellow plays the 2.');
  await settled(page);

  // Nobody acts or leaves, so this is what a crash would keep.
  await page.clock.fastForward('01:00');
  await expect.poll(secondsSaved).toBeGreaterThanOrEqual(60);
  const before = secondsSaved();
  await page.clock.fastForward('00:02');
  await button(page, 'Library').click();
  await expect.poll(secondsSaved).toBeGreaterThanOrEqual(before + 2);

  await page
    .getByRole('button', { name: /^Continue(?! timed)/ })
    .first()
    .click();
  await expect(page.getByRole('timer')).toHaveText(/0:\d\d/);
  await settled(page);
  await page.clock.fastForward('01:00');
  await expect(page.getByRole('log')).toContainText('Time is up.Yellow leaves 2 action points unspent.');
});
