import { FACE_DOWN, stage } from '../engine/labyrinth/testing/stage';
import { expect, test } from './app';
import { continueMaze, Maze, saveOfStaged } from './support/labyrinth';
import { playOn } from './support/labyrinth-player';
import { overflowsOn } from './support/overflow';
import { type Colour, pixelsOf } from './support/pixels';
import { launchWith, openSetUp, seat } from './support/set-up';

test.use({ sharesApp: true });

test('a whole game is played against a bot by clicks, and then replayed', async ({ launch }) => {
  test.slow();
  const app = await launchWith(launch, []);
  const { page } = app;
  await openSetUp(page, 'The Turning Halls', { fields: { Seed: '3' } });
  await seat(page, 'Yellow', 'Random');
  await page.getByRole('button', { name: 'Begin' }).click();
  const maze = await Maze.of(app);
  await maze.click('Go in');

  for (let gestures = 0; await playOn(maze); gestures++) expect(gestures).toBeLessThan(150);

  const { state, history } = maze.saved();
  expect(state.outcome).toBe('victory');
  expect(history.filter(({ actor, bot }) => actor === 'blue' && bot)).toEqual([]);
  await expect(page.getByRole('heading', { name: 'Blue wins' })).toBeVisible();
  const standings = page.getByRole('table', { name: 'Standings' });
  await expect(standings.getByRole('row', { name: 'Blue' }).getByRole('cell').first()).toHaveText(
    `${state.hands[0].points}`,
  );

  const blue = page.getByRole('region', { name: 'Blue', exact: true });
  await maze.click('Watch the replay');
  await expect(blue.getByLabel('Score')).toHaveAccessibleName('Score: 0 of 3');
  await maze.press('End', 'ArrowLeft', 'ArrowRight');
  await expect(blue.getByLabel('Score')).toHaveAccessibleName(`Score: ${state.hands[0].points} of 3`);
  await maze.click('End replay', 'Play again');
  await expect(maze.button('Go in')).toBeVisible();
});

test('on a shared screen, a combat card stays secret until both are chosen', async ({ launch }) => {
  const scene = stage({ tokens: ['blue:warrior 4,9', 'yellow:troll 5,9'] });
  const app = await launchWith(launch, [], { files: { 'autosaves/game.ptsave': saveOfStaged(scene) } });
  const { page } = app;
  const maze = await continueMaze(app);
  const attack = page.getByRole('group', { name: 'Attack' });
  const takeScreen = async (name: string): Promise<void> => {
    await expect(maze.button(`I am ${name}`)).toBeVisible();
    await expect(maze.button(/^Play the/)).toHaveCount(0);
    await maze.click(`I am ${name}`);
  };
  const expectSecrecy = async (): Promise<void> => {
    await expect(attack.getByLabel('A face-down card')).toBeAttached();
    await expect(page.getByLabel('Combat cards: 0, 1, 2, 2, 3, 3, 4, 5, 6', { exact: true })).toHaveCount(4);
    await expect(maze.log).not.toContainText(/\b6\b/);
    await expect(maze.button('Undo')).toHaveClass(/refused/);
  };

  await maze.clickSquare(scene.named('5,9'));
  await takeScreen('Blue');
  await maze.click('Play the 6');
  await expectSecrecy();
  await takeScreen('Yellow');
  await expectSecrecy();
  await maze.click('Play the 1');
  await expect(attack).toContainText('= 9');
  await expect(maze.log).toContainText(/\b6\b/);
  await expect(maze.button('Undo')).toHaveClass(/refused/);
});

/** The rim of a green piece. */
const GREEN: Colour = (red, green, blue) => green > 170 && green > red + 50 && green > blue + 30;

async function isGreenDrawnOn({ app, chart }: Maze, square: string): Promise<boolean> {
  const { x, y } = await chart.pointOf(square);
  return (await pixelsOf(app, GREEN, { x: x - 12, y: y - 12, width: 24, height: 24 })).length > 10;
}

test('a turn is previewed, played by pointer and keys, refereed and resumed @long', async ({ launch }) => {
  const scene = stage({
    scenario: 'four-players',
    tokens: [
      ...['blue:thief 7,7', 'green:wizard 5,5', 'blue:key 7,9', 'red:goblin in 1'],
      ...[
        'blue:warrior 11,11 +sword',
        'yellow:troll 12,11 +armour',
        'yellow:goblin 11,12',
        'green:cleric 19,9',
      ],
    ],
    rooms: { 1: FACE_DOWN },
    paint: { gear: '7,7', rocks: '10,11' },
  });
  const at = (square: string): string => scene.named(square);
  const bots = { yellow: 'random', red: 'random', green: 'random' } as const;
  const app = await launchWith(launch, [], {
    files: { 'autosaves/game.ptsave': saveOfStaged(scene, { bots }) },
  });
  const { page } = app;
  let maze = await continueMaze(app);
  const whereIs = (id: string): string =>
    scene.located(scene.table.board.names[maze.saved().state.tokens.find((token) => token.id === id)!.at]);
  const place = scene.table.board.placeAt[scene.state.tokens[0].at];
  const turned = scene.table.rooms[scene.state.rooms[place]!.room].turns === 'clockwise' ? '9,5' : '5,9';

  await test.step('a gear shows its turn before it is made', async () => {
    await expect.poll(() => isGreenDrawnOn(maze, at('5,5'))).toBe(true);
    expect(await isGreenDrawnOn(maze, at(turned))).toBe(false);
    await maze.clickSquare(at('7,7'));
    await expect(maze.note).toContainText('Turn this room');
    await expect.poll(() => isGreenDrawnOn(maze, at(turned))).toBe(true);
    expect(whereIs('green:wizard')).toBe('5,5');
    expect(await overflowsOn(page)).toEqual([]);
    await maze.click(/^Turn this room/);
    expect(whereIs('green:wizard')).toBe(turned);
    await maze.press('Control+z');
    expect(whereIs('green:wizard')).toBe('5,5');
  });

  await test.step('the keys fetch an object, and go on with the same move', async () => {
    await maze.press('n', 'n', 'ArrowDown', 'ArrowDown');
    await expect(maze.note).toContainText('Pick up Blue Key');
    await maze.press('Enter');
    await expect(maze.prompt).toContainText('3 steps left');
    await maze.press('ArrowRight', 'Enter');
    expect([whereIs('blue:thief'), whereIs('blue:key')]).toEqual(['8,9', '8,9']);
    await expect(page.getByLabel('Action points:')).toHaveAccessibleName('Action points: 4 of 5');
  });

  await test.step('a fatal stop is asked about', async () => {
    await maze.chart.drag(at('11,11'), at('10,11'));
    await expect(page.getByRole('dialog')).toContainText('Blue Warrior would die here');
    await maze.press('Escape');
    expect(whereIs('blue:warrior')).toBe('11,11');
  });

  await test.step('a fight is weighed first, and outlasts a return to the library', async () => {
    await maze.pointAt(at('12,11'));
    const preview = page.getByRole('region', { name: 'Combat preview' });
    await expect(preview.getByTestId('strength')).toHaveText(['4', '6']);
    await expect(preview.getByRole('listitem')).toHaveText([
      /Warrior 3\s*\+1 Sword/,
      /Troll 4\s*\+1 Armour/,
      /Goblin 1/,
    ]);
    await maze.clickSquare(at('12,11'));
    await maze.button('Library').click();
    maze = await continueMaze(app);
    const combat = page.getByRole('region', { name: 'Combat', exact: true });
    await expect(combat.getByLabel('No card yet')).toHaveCount(2);
    await maze.press('6');
    await expect(combat.getByRole('group', { name: 'Attack' })).toContainText('= 10');
    await expect(combat.getByRole('group', { name: 'Defence' }).getByLabel(/^Combat card \+/)).toBeVisible();
    await maze.press('Enter');
    await expect(combat).toBeHidden();
  });

  await test.step('the referee drags a piece, turns a room and sets a score', async () => {
    await maze.press('r');
    await maze.click('Be the referee');
    await maze.chart.drag(at('19,9'), at('17,9'));
    await maze.click('Wound');
    await page.getByLabel('Rooms', { exact: true }).check();
    await maze.clickSquare(at('17,7'));
    await maze.click('Turn half round');
    await page.getByLabel('Seats', { exact: true }).check();
    await maze.click('Raise Score', 'Back to the game');
    await expect(maze.log).toContainText('The referee wounds Green Cleric');
    await expect(
      page.getByRole('region', { name: 'Blue', exact: true }).getByLabel('Score'),
    ).toHaveAccessibleName('Score: 1 of 6');
    await expect.poll(() => whereIs('green:cleric')).toBe('17,5');
  });
});
