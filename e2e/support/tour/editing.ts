// Every section of the three editors, the importers, and the lab.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { layer, tmx } from '../../../engine/import/tiled/testing/maps';
import { hareAndTortoise } from '../../../engine/labyrinth/balance/testing/sprint';
import { longHall } from '../../../engine/skirmish/balance/testing/yard';
import { expect } from '../../app';
import { photo } from '../card-editor';
import { dropFile } from '../drop';
import { newEpisode } from '../editor';
import { Lab } from '../lab';
import { episodeOf } from '../scenes';
import { previewed } from './shell';
import type { Leg, Tour } from './tour';

/** Radio buttons that lead to another view of a section. */
const VIEWS = /^(Part of the scenario|View|Overlay)$/;

async function unfoldAndStop(tour: Tour, name: string): Promise<void> {
  await tour.page
    .getByRole('main')
    .locator('details')
    .evaluateAll((folds) => folds.forEach((fold) => fold.setAttribute('open', '')));
  await tour.stop(name);
}

async function sections(tour: Tour, only = /./): Promise<void> {
  const { page } = tour;
  const rail = page.getByRole('navigation', { name: 'Parts of the episode' });
  await tour.each(rail.getByRole('button', { name: only }).filter({ hasNotText: 'Lab' }), async (section) => {
    if (section === 'Print') return previewed(tour).then(() => tour.stop(section));
    const views = page
      .getByRole('radiogroup', { name: VIEWS })
      .getByRole('radio')
      .or(page.getByRole('navigation', { name: 'Tables' }).getByRole('button'));
    if ((await views.count()) === 0) return unfoldAndStop(tour, section);
    await tour.each(views, (view) => unfoldAndStop(tour, `${section}: ${view}`));
    for (const group of await page.getByRole('radiogroup', { name: VIEWS }).all())
      await group.getByRole('radio').first().check();
  });
}

async function copyOf(start: Parameters<Leg>[0], title: string): Promise<Tour> {
  const tour = await start();
  await tour.click(`Edit a copy: ${title}`);
  await sections(tour);
  return tour;
}

export const expeditionEditor: Leg = async (start) => {
  const tour = await copyOf(start, 'The Borrowed Summer');
  await tour.open('Champions');
  await tour.peek('Emblems', () => tour.page.getByRole('button', { name: 'Emblem' }).first().click());
  await tour.peek(/^Move, duplicate or delete/);
  await tour.open('Challenges');
  await tour.peek(/^Add an effect/);
  await tour.open('Maps');
  for (const [tool, key] of Object.entries({ Selection: 'Control+a', Position: 'p' })) {
    await tour.page.keyboard.press(key);
    await tour.stop(tool);
  }
  await tour.peek('Generate a map');
  await tour.peek('Resize', () => tour.app.chooseMenuItem('resize-map'));
  await tour.peekByKey('Keys', 'F2');
  await tour.open('Episode');
  await tour.field('Title').fill('Changed');
  await tour.peek('Library');
};

export const labyrinthEditor: Leg = async (start) => {
  const tour = await copyOf(start, 'The Turning Halls');
  await tour.open('Characters');
  await tour.peek('Add a trait');
  await tour.open('Layouts');
  await tour.click('Room 1');
  await tour.stop('A room of a layout');
  await tour.peekByKey('A layout in words', 'F3');
  await tour.open('Rooms');
  await tour.page.keyboard.press('t');
  await tour.stop('Turning a pair');
};

export const skirmishEditor: Leg = async (start) => {
  const tour = await copyOf(start, 'The Undercroft Wars');
  await tour.open('Maps');
  await tour.peek('Generate a map');
  await tour.open('Battlegroups');
  await tour.peek(/^Stories/);
};

export const blankPages: Leg = async (start) => {
  const tour = await start();
  for (const game of ['Expedition', 'Labyrinth', 'Skirmish']) {
    await newEpisode(tour.app, 'Blank page', game);
    await tour.page.keyboard.press('F8');
    const rail = tour.page.getByRole('navigation', { name: 'Parts of the episode' });
    await tour.each(rail.getByRole('button'), (section) => tour.stop(`${game}: ${section}`));
    await tour.click('Library');
  }
};

export const importers: Leg = async (start, scratch) => {
  const tour = await start();
  const { app, page } = tour;
  await newEpisode(app, 'Small starter');
  await tour.peek('Import');
  const picture = await photo(page, 600, 400);
  const files = {
    'good.csv': 'Name,Health,Skill,Energy\nAnn,6,1,2',
    'bad.csv': 'name;tier\nWolf;deadly',
    'vale.tmx': tmx(
      layer([
        [2, 1, 6],
        [5, 1, 3],
      ]),
    ),
    'torn.tmx': '<map',
    'board.png': picture,
  };
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(join(scratch, name), content);
    await tour.peek(name, async () => {
      await dropFile(app, join(scratch, name));
      await page.getByRole('dialog').locator('.primary').waitFor();
      await expect(page.getByText('Opening the picture…')).toBeHidden();
    });
  }
  await tour.open('Champions');
  await tour.peek('Crop', () =>
    page.getByLabel('Choose the art').first().setInputFiles(join(scratch, 'board.png')),
  );
  await tour.field('Health').fill('0');
  await page.keyboard.press('F8');
  await expect(tour.problems).toContainText('1 error');
  await tour.stop('A field with an error');
  await page.keyboard.press('F5');
  await tour.stop('A playtest is refused');
};

export function labOf(game: string): Leg {
  return async (start) => {
    const tour = await start();
    const { page } = tour;
    await newEpisode(tour.app, 'Small starter', game);
    await tour.open('Rules');
    await page.getByRole('main').getByRole('spinbutton').last().press('ArrowUp');
    const lab = await Lab.open(tour);
    await lab.set('Games', 6);
    await tour.each(page.getByRole('tab'), async (panel) => {
      if (await lab.progress.isVisible()) await lab.finished();
      await tour.stop(panel);
      if (panel === 'Heat maps') await tour.peekByKey('A heat map in words', 'F3');
      if (panel !== 'Overview') return;
      await tour.click('As a table');
      await tour.stop('Lengths as a table');
    });
  };
}

/** Games that are over quickly, and that one side hardly ever wins. */
const UNEVEN = [
  episodeOf({ rows: [`S${'.'.repeat(20)}T`], rules: { roundLimit: 5 } }),
  hareAndTortoise(),
  longHall(),
];

export const tuning: Leg = async (start) => {
  const episodes = UNEVEN.map((episode) => ({ ...episode, id: episode.ruleset, title: episode.ruleset }));
  const tour = await start(
    Object.fromEntries(episodes.map((each) => [`library/${each.id}/episode.json`, each])),
  );
  const { app, page } = tour;
  for (const { ruleset } of episodes) {
    await tour.click(`Edit: ${ruleset}`);
    const lab = await Lab.open(tour);
    await lab.tab('Tune for me').click();
    await tour.click(/, one by one$/);
    await tour.stop(`${ruleset}: what may change`);
    await tour.click(/^Tune to/);
    await tour.stop(`${ruleset}: tuning`);
    await expect(tour.button('Stop')).toBeHidden({ timeout: 180_000 });
    await tour.stop(`${ruleset}: proposals`);
    await app.chooseMenuItem('live-gauge');
    await page.getByTestId('gauge-rate').waitFor({ timeout: 60_000 });
    await tour.stop(`${ruleset}: live gauge`);
    await app.chooseMenuItem('live-gauge');
    await tour.click('Library');
  }
};
