// The library with its dialogs, and the print studio.
import { join } from 'node:path';
import { expect } from '../../app';
import { episodeOf, saveOfScene } from '../scenes';
import type { Leg, Tour } from './tour';

export const library: Leg = async (start) => {
  const tour = await start({
    'autosaves/game.ptsave': saveOfScene({ played: '2' }),
    'autosaves/torn.ptsave': '{',
    'library/torn/episode.json': '{',
  });
  const { app, page } = tour;
  await tour.button('Continue road').waitFor();
  await tour.stop('Library');
  await tour.peek('Make an episode');
  await tour.peek('Tutorial');
  await tour.peek('Rules');
  await tour.peekByKey('Keys', 'F2');
  await tour.peekByKey('Commands', 'Control+k');
  await tour.peekByKey('What to print', 'Control+p');
  await app.chooseMenuItem('about');
  await tour.each(page.getByRole('dialog').getByRole('radio'));
};

export async function previewed({ page }: Tour): Promise<void> {
  await expect(page.getByRole('region', { name: 'Preview' })).toHaveAttribute('aria-busy', 'false', {
    timeout: 60_000,
  });
}

export const printing: Leg = async (start, scratch) => {
  const tour = await start({ 'library/trial/episode.json': episodeOf() });
  for (const title of ['The Borrowed Summer', 'The Turning Halls', 'The Undercroft Wars']) {
    await tour.click(`Print ${title}`);
    await previewed(tour);
    await tour.stop(`${title}: layout`);
    await tour.choose('What to print');
    await tour.stop(`${title}: contents`);
    await tour.click('Library');
  }
  await tour.click('Print Trial');
  await previewed(tour);
  await tour.peek(/^Page 1:/);
  await tour.peek('Other exports…');
  await tour.choose('What to print');
  await tour.peek('Choose cards…');
  await tour.choose('Calibration');
  await previewed(tour);
  await tour.stop('Calibration');
  await tour.app.answerDialog(join(scratch, 'sheet.pdf'));
  await tour.click('Save the calibration sheet…');
  await tour.page.getByRole('region', { name: 'Last export' }).waitFor({ timeout: 60_000 });
  await tour.stop('The report of an export');
};
