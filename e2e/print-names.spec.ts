// Markup, formulas and path characters in any name are printed as they were typed.
import { join } from 'node:path';
import { writeFiles } from '../electron/files/testing/samples';
import { thingsIn } from '../engine/editing/things';
import { AUTHORINGS } from '../engine/registry';
import { expect, test } from './app';
import { readPdf, squeezed, startPrinting } from './support/printed-pdf';

/** Short enough for a card. The number in the middle shows where a name is printed, whatever became of the rest. */
const nameOf = (number: number): string => `=<b>Q${number}Z</b>&lt;(..\\/`;
const NUMBER = /Q(\d+)Z/g;

for (const authoring of AUTHORINGS) {
  test(`${authoring.ruleset.name}’s names stay text in its PDF @long`, async ({ home }) => {
    let named = 0;
    const episode = JSON.parse(JSON.stringify(authoring.starter()), (key, value) =>
      ['title', 'author', 'name', 'epithet'].includes(key) ? nameOf(++named) : value,
    );
    episode.author = nameOf(++named);
    writeFiles(home, { 'mine/episode.json': episode });
    const { status, stderr } = await startPrinting(home, ['mine', '--out', 'out.pdf']).ended;
    expect([status, stderr]).toEqual([0, '']);

    const { pages, title, author } = await readPdf(join(home, 'out.pdf'));
    expect([title, author]).toEqual([expect.stringContaining(episode.title), episode.author]);
    const text = squeezed(pages.flatMap(({ runs }) => runs.map((run) => run.text)).join(''));
    const cards = thingsIn(episode, authoring.sheets[0].list);
    for (const name of [episode.title, ...[...cards, ...episode.scenarios].map((each) => each.name)])
      expect(text).toContain(squeezed(name));

    // A tag that was obeyed leaves the number bare. One that is cut short on a small piece still has its opening.
    const places = [...text.matchAll(NUMBER)].map(({ index }) => text.slice(index - 4, index + 20));
    expect(places.filter((place) => !place.startsWith('=<B>'))).toEqual([]);
    expect(text).not.toMatch(/Z<\/B><\(/);
  });
}
