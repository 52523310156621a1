// Each game from its set-up to its last page, and Skirmish's builders.
import { challenge, gifted } from '../../../engine/expedition/testing/episodes';
import { stage as stageMaze } from '../../../engine/labyrinth/testing/stage';
import { continueMaze, saveOfStaged as saveOfMaze } from '../labyrinth';
import { saveOfScene } from '../scenes';
import { continueGame, openSetUp } from '../set-up';
import { continueBattle, saveOfStaged as saveOfBattle, stageStandOff } from '../skirmish';
import { settled } from '../table';
import { previewed } from './shell';
import type { Leg, Tour } from './tour';

async function press({ page }: Tour, key: string): Promise<void> {
  await page.keyboard.press(key);
  await settled(page);
}

async function begin(tour: Tour, onward: string): Promise<void> {
  await tour.page.getByRole('textbox', { name: 'Seed' }).fill('3');
  await tour.click('Begin');
  await tour.button(onward).waitFor();
  await tour.stop('First page');
  await tour.click(onward);
  await settled(tour.page);
  await tour.stop('Table');
}

/** What every table has. */
async function lookRound(tour: Tour): Promise<void> {
  const { page } = tour;
  for (const [name, key] of Object.entries({ Rules: 'F1', Keys: 'F2', Words: 'F3', Key: 'k', Seats: 'b' }))
    await tour.peekByKey(name, key);
  await press(tour, 'h');
  if (await tour.button(/^I am /).isVisible()) await tour.click(/^I am /);
  await tour.button('Close the hint').waitFor();
  await tour.stop('Hint');
  await tour.click('Close the hint');
  await press(tour, 'r');
  if (await page.getByRole('dialog').isVisible()) await tour.click('Be the referee');
  await tour.each(page.locator('aside').getByRole('radiogroup').first().getByRole('radio'));
  await tour.click('Back to the game');
}

/** Bots play the game out. */
async function finish(tour: Tour): Promise<void> {
  const { page } = tour;
  await page.keyboard.press('b');
  await page.getByRole('dialog').waitFor();
  for (const level of await page.getByRole('dialog').getByRole('radio', { name: 'Quick' }).all())
    await level.check();
  await tour.click('Back to the game');
  await tour.button('Watch the replay').waitFor({ timeout: 90_000 });
  await tour.stop('Last page');
  await tour.click('Watch the replay');
  await press(tour, 'ArrowRight');
  await tour.stop('Replay');
}

async function learn(tour: Tour, ruleset: string): Promise<void> {
  await tour.app.chooseMenuItem(`tutorial-${ruleset}`);
  await tour.click(/^(Set out|Go in|To battle)$/);
  await tour.page.getByTestId('coach-words').waitFor();
  await tour.stop('Tutorial');
}

export const expedition: Leg = async (start) => {
  const save = saveOfScene({
    rows: ['S...T'],
    rules: { decks: { tile: { wilderness: 1 }, wilderness: { challenge: 1 } } },
    challenges: [challenge('wilderness', [], [])],
    ann: gifted('always', { type: 'manual', text: 'Sing.' }),
    played: '2',
  });
  const tour = await start({ 'autosaves/game.ptsave': save });
  const table = await continueGame(tour.app, 'road');
  await tour.stop('A test, with own dice');
  await table.enterDice(6, 6);
  await tour.stop('A test is passed');
  await table.click('Continue');
  await tour.app.chooseMenuItem('own-dice');
  await finish(tour);
  await tour.app.chooseMenuItem('library');

  await openSetUp(tour.page, 'The Borrowed Summer');
  await tour.stop('Set-up');
  await tour.peek(/^Read .*card$/);
  for (const way of ['Campaign', 'Versus', 'Solo']) {
    await tour.page.getByLabel(way, { exact: true }).check();
    await tour.stop(`Set-up: ${way}`);
  }
  await begin(tour, 'Set out');
  await tour.peek(/^(Read|Open) .*card$/);
  await tour.peek(/cards left$/);
  await lookRound(tour);
  await learn(tour, 'expedition');
};

export const labyrinth: Leg = async (start) => {
  const scene = stageMaze({ tokens: ['blue:warrior 4,9 +sword', 'blue:thief 2,7', 'yellow:troll 5,9'] });
  const tour = await start({ 'autosaves/game.ptsave': saveOfMaze(scene) });
  const { page } = tour;
  const maze = await continueMaze(tour.app);
  await maze.press('n');
  await tour.stop('A character is chosen');
  await tour.peek('A card', () => tour.button(/Troll/).first().click());
  await maze.press('F3', ...scene.named('5,9'), 'Enter');
  await tour.stop('A fight is weighed');
  await maze.press('Enter');
  await tour.stop('Curtain');
  await maze.click('I am Blue');
  await tour.stop('Combat cards');
  await maze.click('Play the 6', 'I am Yellow', 'Play the 1');
  await tour.stop('A fight is decided');
  await maze.click('Continue');
  await lookRound(tour);
  await tour.app.chooseMenuItem('library');

  await openSetUp(page, 'The Turning Halls');
  await tour.stop('Set-up');
  await begin(tour, 'Go in');
  await finish(tour);
  await tour.app.chooseMenuItem('library');

  await openSetUp(page, 'The Turning Halls');
  await tour.radios('Scenario').last().check();
  await tour.peek('Read this scenario’s rules');
  await tour.radios('Scenario').nth(2).check();
  await tour.radios('Mode').last().check();
  await tour.stop('Set-up with modes');
  await begin(tour, 'Go in');
  await learn(tour, 'labyrinth');
};

export const skirmish: Leg = async (start) => {
  const scene = stageStandOff();
  const tour = await start({ 'autosaves/game.ptsave': saveOfBattle(scene, { ownDice: true }) });
  const field = await continueBattle(tour.app);
  await field.press('1', 'n');
  await tour.stop('An attack is weighed');
  await field.press('Enter');
  await tour.stop('A reaction');
  await field.click('Never');
  await field.press('7');
  await tour.stop('A roll');
  await tour.peekByKey('Standing orders', 'o');
  await tour.app.chooseMenuItem('library');

  await openSetUp(tour.page, 'The Undercroft Wars');
  await tour.stop('Set-up');
  await begin(tour, 'To battle');
  await tour.peek('A card', () =>
    tour.page.getByRole('region', { name: 'Blue', exact: true }).getByRole('button').first().click(),
  );
  await lookRound(tour);
  await finish(tour);
  await learn(tour, 'skirmish');
};

export const building: Leg = async (start) => {
  const tour = await start();
  const { page } = tour;
  await openSetUp(page, 'The Undercroft Wars');
  await tour.click('Red’s battlegroup');
  await tour.stop('Battlegroups');
  await tour.click('Build my own');
  await tour.stop('Values');
  for (const name of ['Chivalry', 'Mysticism']) await page.getByRole('checkbox', { name }).check();
  await tour.click('Add the first character');
  await tour.each(tour.radios('Kind of option'));
  await tour.peek('Card');
  await tour.click('Fill the rest for me', 'Done');
  await tour.peek('Delete');
  await tour.click('Print');
  await previewed(tour);
  await tour.stop('A battlegroup in print');
  await tour.click(/^Back to/, 'Back to Set-up');

  await tour.choose('Build a dungeon');
  await tour.stop('Set-up for a dungeon');
  await tour.click('Begin');
  for (const stage of ['Rooms', 'Hallways']) {
    await tour.stop(`Dungeon: ${stage}`);
    await tour.click('This stage');
  }
  await tour.stop('Dungeon: pieces');
  await tour.click('Everything');
  await tour.stop('Dungeon: done');
};
