import { unstaged } from '../engine/skirmish/testing/stage';
import { expect, test } from './app';
import { overflowsOn } from './support/overflow';
import { launchWith, openSetUp, seat } from './support/set-up';
import { Battlefield, continueBattle, HALL, resumeStaged, stageStandOff } from './support/skirmish';
import { playOn } from './support/skirmish-player';

test.use({ sharesApp: true });

test('a whole battle is played against a bot by clicks, and then replayed', async ({ launch }) => {
  test.slow();
  const app = await launchWith(launch, []);
  const { page } = app;
  await openSetUp(page, 'The Undercroft Wars', { fields: { Seed: '3' } });
  await seat(page, 'Blue', 'Random');
  await page.getByRole('button', { name: 'Begin' }).click();
  const field = await Battlefield.of(app);
  await expect(page.getByText('our reconstruction')).toBeVisible();
  await field.click('To battle');

  for (let gestures = 0; await playOn(field); gestures++) expect(gestures).toBeLessThan(150);

  const { game, state, history } = field.saved();
  expect(history.filter(({ actor, bot }) => actor === 'red' && bot)).toEqual([]);
  expect(
    history.filter(({ actor, action }) => actor === 'red' && /^(attack|use) /.test(action!)),
  ).not.toEqual([]);
  const title = { red: 'Red wins', blue: 'Blue wins' }[game.winners(state)[0]] ?? 'A draw';
  await expect(page.getByRole('heading', { name: title })).toBeVisible();
  expect(await overflowsOn(page)).toEqual([]);

  await field.click('Watch the replay');
  await expect(page.getByTestId('progress')).toHaveText('Setting up');
  await field.press('End', 'ArrowLeft', 'ArrowRight');
  await expect(page.getByTestId('progress')).toContainText(`Turn ${state.turn} of`);
  await field.click('End replay', 'Play again');
  await expect(field.button('To battle')).toBeVisible();
});

test('an attack is weighed, made by keys with own dice, answered by orders, refereed and resumed', async ({
  launch,
}) => {
  const scene = stageStandOff();
  const field = await resumeStaged(launch, scene, { ownDice: true });
  const { page, note } = field;
  const rolls = page.getByRole('region', { name: 'Latest rolls' });

  await field.pointAt(scene.named('1,5'));
  await expect(note).toContainText(/Walk here · 2 Endurance · 3 movement.*hits with Pow 2/s);
  await field.pointAt(scene.named('8,5'));
  await expect(note).toContainText('Stun 2');
  await field.press('1');
  await expect(page.getByText('No fitting target is in reach')).toBeVisible();
  await page.mouse.move(0, 0);

  await field.press('ArrowRight', 'ArrowRight', 'Enter');
  await expect(field.log).toContainText(scene.named('Knight goes 2 squares, to 3,2'));
  await field.press('Control+z');
  await expect(field.log).not.toContainText('Knight goes');
  await field.press('n');
  await expect(note).toContainText(
    /Walk up and attack: Blade · 4 Endurance.*60% hit, 50% injure, 2% defeat.*Hits on 5\+/s,
  );
  await field.press('Enter');

  await expect(field.who).toHaveText('Blue may react');
  await expect(field.button(/^Parry/)).toHaveAccessibleName(/Mage: 28% injured/);
  await expect(field.button(/^Do not react/)).toHaveAccessibleName(/Mage: 50% injured/);
  expect(await overflowsOn(page)).toEqual([]);
  await field.click('Never');
  await field.press('o');
  await page.getByRole('radiogroup', { name: 'Whose orders' }).getByLabel('Blue').check();
  await page.getByRole('radiogroup', { name: 'Mage: Shrug' }).getByLabel('Always').check();
  await field.click('Done');
  await field.press('7', '4');
  await expect(rolls).toContainText(/To hit\s*Hit\s*\+1\sAtt \+2\sweapon = 10\s*against Def\s7/);
  await expect(field.log).toContainText('Mage reacts with Shrug');

  await field.press('r');
  await page.getByLabel('Rolls', { exact: true }).check();
  await page.getByLabel('Knight’s roll to injure Mage').selectOption('9');
  await field.click('Back to the game', 'Rolled 9');
  await expect(rolls).toContainText('2 injuries');
  await field.press('r');
  await page.getByLabel('Pieces', { exact: true }).check();
  await field.chart.drag(scene.named('8,5'), scene.named('8,3'));
  await field.click('Raise Poison', 'Back to the game');
  await field.press('ArrowUp');

  await field.button('Library').click();
  await continueBattle(field.app);
  await expect(field.button('Scout').getByLabel('Poison 1')).toBeVisible();
  const { game, state } = field.saved();
  expect(game.view(state, null).pieces).toMatchObject([
    { facing: 'north', activated: true },
    {},
    { injuries: 2 },
    { at: scene.named('8,3') },
  ]);
  await field.press('o');
  await expect(page.getByRole('radiogroup', { name: 'Mage: Parry' }).getByLabel('Never')).toBeChecked();
});

test('on a shared screen the set-up is made by keys, and the runner stays secret', async ({ launch }) => {
  const scene = unstaged({
    rows: HALL,
    rules: { exits: 1 },
    pieces: ['red:ann 0,0', 'red:bea 0,0', 'blue:cat 0,0'],
  });
  const field = await resumeStaged(launch, scene);
  const marked = field.page.getByRole('region', { name: 'Red', exact: true }).getByLabel('Runner');

  await field.press('2', 'ArrowRight', 'Enter');
  await expect(field.page.getByRole('region', { name: 'Actions' })).toHaveCount(0);
  await field.click('I am Red');
  await field.press('2');
  await expect(field.log).toContainText('Red secretly names a runner.');
  await field.press('ArrowLeft', 'Enter', 'f');
  await expect(field.page.getByTestId('progress')).toContainText('Turn 1');
  await expect(marked).toHaveCount(0);

  await field.press('v');
  await field.click('I am Red');
  await expect(field.button('Bea').getByLabel('Runner').first()).toBeVisible();
  await field.press('1');
  await expect(marked).toHaveCount(0);
  await expect(field.log).not.toContainText('as the runner');
});
