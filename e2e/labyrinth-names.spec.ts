import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator } from '@playwright/test';
import type { LabyrinthEpisode } from '../engine/generated/labyrinth';
import { stage } from '../engine/labyrinth/testing/stage';
import { expect, test } from './app';
import { continueMaze, saveOfStaged } from './support/labyrinth';
import { overflowsOn } from './support/overflow';
import { launchWith } from './support/set-up';

const TITLE = '<h1>Halls</h1>';
const SCENARIO = '../<s>Up</s>\\:*?';
const PLAYER = '<u>Ann</u> $& %s';
const HERO = '<img src=x> $1';
const FOE = '=SUM(A1)&amp;';
const SWORD = '<i>C:\\..\\x</i>';
const ROOM = '<a href=x>%cell</a>';

/** The episode, with every name that the game shows changed. */
function renamed(episode: LabyrinthEpisode): LabyrinthEpisode {
  const names: Record<string, string> = { warrior: HERO, goblin: FOE, sword: SWORD };
  const named = <Card extends { id: string; name: string }>(card: Card): Card =>
    names[card.id] ? { ...card, name: names[card.id], description: names[card.id] } : card;
  return {
    ...episode,
    title: TITLE,
    characters: episode.characters.map(named),
    objects: episode.objects.map(named),
    pairs: episode.pairs.map((pair) => ({
      ...pair,
      clockwise: { ...pair.clockwise, name: ROOM },
      counterClockwise: { ...pair.counterClockwise, name: ROOM },
    })),
    scenarios: episode.scenarios!.map((scenario) => ({ ...scenario, name: SCENARIO })),
  };
}

test('names with markup, formulas and path characters are text all over the table @long', async ({
  launch,
  home,
}) => {
  const scene = stage({
    tokens: ['blue:warrior 4,9 +sword', 'yellow:goblin 5,9 wounded', 'yellow:troll 9,19'],
    hands: { blue: { points: 4 }, yellow: { combatCards: [0] } },
  });
  const staged = saveOfStaged(scene, { bots: { yellow: 'quick' } });
  const save = {
    ...staged,
    setup: { ...staged.setup, players: [PLAYER] },
    content: staged.content.map((episode) => renamed(episode as unknown as LabyrinthEpisode)),
  };
  const app = await launchWith(launch, [], { files: { 'autosaves/game.ptsave': save } });
  const { page } = app;
  const expectText = async (where: Locator, ...texts: string[]): Promise<void> => {
    for (const text of texts) await expect(where).toContainText(text);
    await expect(page.locator('img[src=x], a[href=x], s, u, h1 h1')).toHaveCount(0);
    expect(await overflowsOn(page)).toEqual([]);
  };
  const maze = await continueMaze(app);
  await expectText(page.getByTestId('table'), SCENARIO, HERO, FOE);
  await expect(maze.who).toContainText(PLAYER);

  await maze.clickSquare(scene.named('4,9'));
  await expect(maze.prompt).toContainText(HERO);
  await expectText(maze.note, ROOM, HERO, SWORD);
  await maze.click(`Carries ${SWORD}`);
  await expectText(page.getByRole('dialog'), SWORD);
  await maze.press('Escape', 'h');
  await expectText(page.getByRole('region', { name: 'Hint' }), HERO, FOE);
  await maze.press('Escape', 'F1');
  await page.getByRole('dialog').getByText('Characters', { exact: true }).click();
  await expect(page.getByRole('dialog')).toContainText(HERO);
  await maze.press('Escape');

  await maze.pointAt(scene.named('5,9'));
  await expectText(page.getByRole('region', { name: 'Combat preview' }), HERO, SWORD, FOE);
  await maze.clickSquare(scene.named('5,9'));
  await maze.click(/^Attack Yellow/, 'Play the 6', 'Continue');
  await expectText(maze.log, `Blue ${HERO} attacks Yellow ${FOE}`);
  await maze.click('End turn');
  await expect(page.getByRole('heading', { name: 'Blue wins' })).toBeVisible();
  await expectText(page.getByRole('table', { name: 'Standings' }), PLAYER);
  await expect(page.getByText(`${TITLE} · ${SCENARIO}`)).toBeVisible();
  expect(readdirSync(join(home, 'autosaves')).filter((name) => !name.startsWith('game.'))).toEqual([]);
});
