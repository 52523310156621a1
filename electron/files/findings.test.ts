import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Findings, type Verdicts } from './findings';
import { Library } from './library';
import { placesIn } from './places';
import { folderWith } from './testing/folders';
import { png, sampleEpisode, writeFiles } from './testing/samples';

const EPISODE = 'library/a/episode.json';

/** One run of the app, which starts from what an earlier one kept. Gives the codes of the first episode's problems. */
async function run(home: string, kept: Verdicts = []) {
  const findings = new Findings(JSON.parse(JSON.stringify(kept)));
  const library = await Library.read({ ...placesIn(home), bundled: join(home, 'bundled') }, [], findings);
  const { problems } = await library.check(library.episodes[0]);
  return { codes: problems.map(({ code }) => code), kept: findings.keepOnly(library.episodes) };
}

test('an unchanged episode is not checked again, and a changed one is', async () => {
  const home = folderWith({ [EPISODE]: sampleEpisode({ title: 'One' }) });
  const { kept } = await run(home);
  kept[0][1].problems.push({ severity: 'warning', code: 'unreadable', path: '', message: 'From last time.' });
  expect((await run(home, kept)).codes).toEqual(['unreadable']);

  writeFiles(home, { [EPISODE]: sampleEpisode({ title: 'Two' }) });
  const after = await run(home, kept);
  expect(after.codes).toEqual([]);
  expect(after.kept).toHaveLength(1);
});

test.each([
  ['its picture', { cover: 'art/cover.png' }, 'library/a/art/cover.png', png()],
  [
    'an episode that it borrows from',
    { scenarios: [{ id: 'visit', name: 'Visit', map: 'marsh', party: ['lender/scout'] }] },
    'library/z.json',
    sampleEpisode({ id: 'lender' }),
  ],
])('an episode is checked again when %s comes or goes', async (_need, changes, name, content) => {
  const home = folderWith({ [EPISODE]: sampleEpisode(changes) });
  const without = await run(home);
  expect(without.codes).toHaveLength(1);

  writeFiles(home, { [name]: content });
  const supplied = await run(home, without.kept);
  expect(supplied.codes).toEqual([]);

  rmSync(join(home, name));
  expect((await run(home, supplied.kept)).codes).toEqual(without.codes);
});
