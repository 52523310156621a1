// Each objective from its last deeds to the last page, and a battle that goes through a file.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stage, type Staging } from '../engine/skirmish/testing/stage';
import { expect, test } from './app';
import { overflowsOn } from './support/overflow';
import { launchWith } from './support/set-up';
import { Battlefield, continueBattle, resumeStaged, saveOfStaged } from './support/skirmish';

test.use({ sharesApp: true });

/** A west room, a hallway, and an east room behind a door, in the last turn. */
const KEEP: Staging = {
  rows: ['###############', '#...######....#', '#........+....#', '#...######....#', '###############'],
  turn: 6,
};

/** Everybody who has yet to act holds. */
async function holdToTheEnd(field: Battlefield): Promise<void> {
  for (let keys = 0; field.saved().state.outcome === null; keys++) {
    expect(keys).toBeLessThan(20);
    const { game, state } = field.saved();
    const kind = game.view(state, null).decision!.kind;
    await field.press(kind === 'pick' ? '1' : kind === 'act' ? 'e' : 'Enter');
  }
}

const scoreOf = ({ page }: Battlefield, objective: string) =>
  page.getByRole('table', { name: 'Standings' }).getByRole('row', { name: objective }).getByRole('cell');

test('a runner opens an exit and escapes, and the last page names it @long', async ({ launch }) => {
  const scene = stage({ ...KEEP, exits: '14,2', pieces: ['red:ann 13,2', 'red:bea 1,1', 'blue:cat 1,3'] });
  const field = await resumeStaged(launch, scene);
  await field.clickSquare(scene.named('14,2'));
  await field.pointAt(scene.named('14,2'));
  await field.clickSquare(scene.named('14,2'));
  await expect(field.log).toContainText('Ann is the runner, and breaks through');
  await holdToTheEnd(field);
  await expect(field.page.getByRole('heading', { name: 'Red wins' })).toBeVisible();
  await expect(field.page.getByText('The runner was Ann, who broke through.')).toBeVisible();
  await expect(scoreOf(field, 'Breakthrough')).toHaveText(['2', '0']);
  expect(await overflowsOn(field.page)).toEqual([]);
});

test('a door turns up the treasure, and whoever stands on it wins @long', async ({ launch }) => {
  const scene = stage({
    ...KEEP,
    rules: { objective: 'treasure-hunt', minors: ['control'] },
    ...{ treasures: '1,1 1,3 11,2 13,1 13,3', entries: { red: '2,0', blue: '2,4' } },
    pieces: ['blue:cat 8,2', 'red:ann 5,2'],
  });
  const field = await resumeStaged(launch, scene, { ownDice: true });
  await field.clickSquare(scene.named('9,2'));
  await field.click(/^Treasure/);
  await field.pointAt(scene.named('11,2'));
  await expect(field.log).toContainText(scene.named('The token on 11,2 is the treasure.'));
  await field.clickSquare(scene.named('11,2'));
  await holdToTheEnd(field);
  await expect(field.page.getByRole('heading', { name: 'Blue wins' })).toBeVisible();
  await expect(scoreOf(field, 'Treasure Hunt')).toHaveText(['0', '2']);
  await expect(field.page.getByText('Cat stood on the treasure.')).toBeVisible();
  expect(await overflowsOn(field.page)).toEqual([]);
});

test('ore is mined, saved to a file, opened again and scored, and odd names stay text @long', async ({
  launch,
  scratch,
}) => {
  const NAMES = {
    ann: '<b>Ann</b><img src=x>',
    cat: '=SUM(A1)&amp;',
    red: '../..\\C:"Reds"',
    stage: '../<i>x</i>: $& *y*',
  };
  const scene = stage({
    ...{
      ...KEEP,
      rules: { objective: 'breakthrough', minors: ['mining'] },
      nodes: '1,1 13,1 13,3',
      exits: '14,2',
    },
    pieces: ['red:ann 2,2 blade', 'blue:cat 3,3'],
  });
  const renamed = JSON.stringify(saveOfStaged(scene), (_, value) =>
    typeof value?.name === 'string' && Object.hasOwn(NAMES, value.id)
      ? { ...value, name: NAMES[value.id as keyof typeof NAMES] }
      : value,
  );
  const app = await launchWith(launch, [], { files: { 'autosaves/game.ptsave': JSON.parse(renamed) } });
  let field = await continueBattle(app);
  const { page } = app;
  const markup = page.locator('img[src="x"], b:text-is("Ann"), i:text-is("x"), em:text-is("y")');

  await field.pointAt(scene.named('1,1'));
  await expect(field.note).toContainText(/Mine.*3 Endurance/s);
  await field.clickSquare(scene.named('1,1'));
  await expect(field.log).toContainText(`${NAMES.ann} mines`);
  await field.pointAt(scene.named('3,3'));
  await expect(field.note).toContainText(NAMES.cat);
  await expect(page.getByRole('region', { name: 'Red', exact: true })).toContainText(NAMES.red);
  await expect(markup).toHaveCount(0);

  const path = join(scratch, 'Friday.ptsave');
  await app.answerDialog(path);
  await app.chooseMenuItem('save-as');
  await expect(page.getByText('Saved as “Friday”.')).toBeVisible();
  const [suggested] = (await app.dialogsSeen()).suggestedPaths;
  expect(dirname(suggested)).toBe(join(app.home, 'saves'));
  const [bytes, { state }] = [readFileSync(path), field.saved()];
  await field.press('e', 'Enter');

  await app.answerDialog(path);
  await app.chooseMenuItem('open');
  await expect(field.who).toHaveText('Red to play');
  field = await Battlefield.of(app);
  await field.settled();
  await expect(field.button(NAMES.ann).getByLabel(/^Ore/).first()).toBeVisible();
  await field.press('e');
  expect(field.saved().state.pieces).toEqual(state.pieces);

  await holdToTheEnd(field);
  await expect(page.getByRole('heading', { name: 'Red wins' })).toBeVisible();
  await expect(scoreOf(field, 'Miner’s Life for Me')).toHaveText(['1 (1 ore)', '0 (0 ore)']);
  await expect(page.getByText(`The runner was ${NAMES.ann}, who did not get out.`)).toBeVisible();
  await expect(page.getByRole('table', { name: 'Standings' })).toContainText(NAMES.red);
  await expect(markup).toHaveCount(0);
  expect(await overflowsOn(page)).toEqual([]);
  expect(readFileSync(path)).toEqual(bytes);
});
