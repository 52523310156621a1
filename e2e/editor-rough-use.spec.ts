import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { png } from '../electron/files/testing/samples';
import { expect, test } from './app';
import { editEpisode } from './support/editor';
import { episodeOf } from './support/scenes';

test('what is half typed or half done survives other commands @long', async ({ launch }) => {
  const author = await editEpisode(launch, episodeOf());
  const { page, app } = author;
  const dialog = page.getByRole('dialog');
  const typeId = async (id: string) => {
    if (!(await author.field('Id').isVisible())) await page.getByText('More', { exact: true }).click();
    await author.field('Id').selectText();
    await page.keyboard.type(id);
  };

  await author.open('Champions', 'Ann');
  await typeId('anne');
  await page.getByRole('option', { name: 'Bob' }).click();
  await typeId('bobby');
  await page.keyboard.press('Control+4');
  await typeId('pest');
  await page.keyboard.press('Control+s');
  await expect(author.notices).toContainText('Saved');
  const { champions, opponents } = await author.saved('trial');
  expect([champions[0].id, champions[1].id, opponents[0].id]).toEqual(['anne', 'bobby', 'pest']);

  await author.field('Name').fill('Midge');
  await page.keyboard.press('Control+z');
  await expect(author.status).toHaveText('Saved');
  await page.keyboard.press('Control+y');
  await expect(author.field('Name')).toHaveValue('Midge');
  await author.field('Name').press('F2');
  await expect(dialog).toContainText('Undo name');
  await page.keyboard.press('Escape');

  await author.open('Maps');
  await author.click('Generate a map');
  await page.mouse.click(2, 2);
  for (const id of ['undo', 'playtest', 'section-rules']) await app.chooseMenuItem(id);
  await dialog.getByRole('button', { name: 'Add as a new map' }).click();

  await page.keyboard.press('F5');
  await page.getByTestId('table').waitFor();
  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await page.keyboard.press('Control+s');
  await expect(author.status).toHaveText('Saved');
  const saved = JSON.parse(readFileSync(join(app.home, 'library/trial/episode.json'), 'utf8'));
  expect([saved.maps.length, saved.opponents[0].name]).toEqual([2, 'Midge']);
});

test('a scan that was only traced is shared only if the author says so @long', async ({
  launch,
  scratch,
}) => {
  const art = { left: 0, top: 0, width: 3, height: 2 };
  const [map] = episodeOf().maps;
  const episode = {
    ...episodeOf(),
    maps: [
      { ...map, art: { ...art, picture: 'art/scan.png', tracingOnly: true } },
      { ...map, id: 'painted', art: { ...art, picture: 'art/own.png' } },
    ],
  };
  const files = { 'library/trial/art/scan.png': png(), 'library/trial/art/own.png': png() };
  const author = await editEpisode(launch, episode, { files });

  async function share(answer: string) {
    const path = join(scratch, `${answer}.ptpack`);
    await author.app.answerDialog(path);
    await author.click('Share', answer);
    await expect(author.notices).toContainText(answer);
    const { 'episode.json': json, ...pictures } = unzipSync(readFileSync(path));
    return { maps: JSON.parse(strFromU8(json)).maps, pictures: Object.keys(pictures).sort() };
  }

  expect(await share('Share without the scan')).toEqual({
    maps: [map, episode.maps[1]],
    pictures: ['art/own.png'],
  });
  expect(await share('Share with the scan')).toEqual({
    maps: episode.maps,
    pictures: ['art/own.png', 'art/scan.png'],
  });
  await expect(author.status).toHaveText('Saved');
});
