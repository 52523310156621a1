// Each test prints with the real command and reads the real PDF.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { png, sampleEpisode, writeFiles } from '../electron/files/testing/samples';
import { expect, test } from './app';
import { isIn, readPdf, squeezed, startPrinting } from './support/printed-pdf';

const POKER = [180, 252];
const TAROT = [198, 342];
const POWER = { id: 'p', trigger: 'before-step', effects: [{ type: 'energy', amount: 1 }] };
const SCRIPTS = 'Zażółć Příliš Дракон Δράκος';
const CHINESE = '山路弯弯通向古老的森林深处勇士们点起火把慢慢前进'.repeat(5);

const hasSize = (face, [width, height]) =>
  Math.abs(face.width - width) < 0.1 && Math.abs(face.height - height) < 0.1;
const sized = (page, size) => page.faces.filter((face) => hasSize(face, size));
const allSized = (pdf, size) => pdf.pages.flatMap((page) => sized(page, size));
const prose = (length: number) => 'The road winds on and up. '.repeat(99).slice(0, length - 4) + ' End';

function challenge(id: string, text: string, more = {}) {
  const side = { text: 'So be it.', effects: [] };
  return {
    id,
    name: `Trial ${id}`,
    deck: 'wilderness',
    rating: 7,
    text,
    success: side,
    failure: side,
    ...more,
  };
}

/** The sample episode with more in its lists. */
function writeEpisode(home: string, { champions = [], challenges = [], ...changes }, files = {}) {
  const sample = sampleEpisode();
  const episode = {
    ...sample,
    ...changes,
    champions: [...sample.champions, ...champions],
    challenges: [...(sample.challenges ?? []), ...challenges],
  };
  writeFiles(join(home, 'mine'), { 'episode.json': episode, ...files });
}

const attempt = (home: string, flags: string) =>
  startPrinting(home, ['mine', '--out', 'out.pdf', ...flags.split(' ')]).ended;

async function printed(home: string, flags: string) {
  const { status, stderr } = await attempt(home, flags);
  expect(status, stderr).toBe(0);
  return { ...(await readPdf(join(home, 'out.pdf'))), stderr };
}

/** Ten cards, each with its name on both sides. Gives the flag that chooses them. */
function writeNumbered(home: string): string {
  const champions = [...'ABCDEFGHIJ'].map((letter) => ({
    id: letter.toLowerCase(),
    name: `Number ${letter}`,
    health: 3,
    skill: 0,
    energy: 2,
    items: [{ ...POWER, name: `Number ${letter}`, price: 1 }],
  }));
  writeEpisode(home, { champions });
  return `--only ${champions.map(({ id }) => `champions/${id}`).join()}`;
}

for (const orientation of ['portrait', 'landscape']) {
  for (const flip of ['long', 'short']) {
    test(`${orientation}, over the ${flip} edge, each back lands on its front`, async ({ home }) => {
      const { pages, preferences } = await printed(
        home,
        `${writeNumbered(home)} --orientation ${orientation} --flip ${flip}`,
      );
      expect(preferences).toMatchObject({
        PrintScaling: 'None',
        Duplex: flip === 'long' ? 'DuplexFlipLongEdge' : 'DuplexFlipShortEdge',
      });
      expect(pages.map((page) => sized(page, TAROT).length)).toEqual([4, 4, 4, 4, 2, 2]);
      expect(pages[0].width > pages[0].height).toBe(orientation === 'landscape');

      const swapsSides = (orientation === 'portrait') === (flip === 'long');
      const nameOn = ({ text }) => /NUMBER[A-J]/.exec(text)[0];
      for (const leaf of [0, 2, 4]) {
        const { width, height } = pages[leaf];
        for (const front of sized(pages[leaf], TAROT)) {
          const back = sized(pages[leaf + 1], TAROT).find((face) => nameOn(face) === nameOn(front));
          expect(swapsSides ? width - back.x - back.width : back.x).toBeCloseTo(front.x, 1);
          expect(swapsSides ? back.y : height - back.y - back.height).toBeCloseTo(front.y, 1);
          expect([front.runs[0].turn, back.runs[0].turn]).toEqual([0, swapsSides ? 0 : 180]);
        }
      }
    });
  }
}

test('the offset from the calibration sheet is remembered, and moves only the backs @long', async ({
  home,
}) => {
  const only = writeNumbered(home);
  const plain = await printed(home, only);
  const calibration = await printed(home, '--calibration --back-offset 2,-1');
  expect(calibration.pages.map(({ label }) => label)).toEqual(['Calibration', 'Calibration, back']);
  expect(calibration.pages[1].runs.map(({ text }) => text)).toEqual(
    expect.arrayContaining(['X', 'Y', '+5', '−10']),
  );

  const { pages } = await printed(home, only);
  expect(pages).toHaveLength(6);
  pages.forEach((page, at) => {
    const [right, down] = at % 2 === 0 ? [0, 0] : [5.67, -2.83];
    expect(page.runs.map(({ x, y }) => [x, y])).toEqual(
      plain.pages[at].runs.map(({ x, y }) => [expect.closeTo(x + right, 1), expect.closeTo(y + down, 1)]),
    );
  });

  const unchanged = await attempt(home, `${only} --changed`);
  expect(unchanged).toMatchObject({ status: 0, stdout: expect.stringContaining('No file was written') });
});

for (const [paper, size, bar, barName] of [
  ['a4', [595.28, 841.89], 141.73, '50 mm'],
  ['letter', [612, 792], 144, '2 in'],
] as const) {
  test(`on ${paper}, cards, cut marks and the scale bar are their true size`, async ({ home }) => {
    writeEpisode(home, { author: 'A. Writer' });
    const pdf = await printed(home, `--parts decks --paper ${paper}`);
    const [first] = pdf.pages;
    expect(sized(first, POKER)).toHaveLength(9);
    const cuts = (axis: string) => [
      ...new Set(
        first.lines
          .filter((line) => line[`${axis}1`] === line[`${axis}2`] && line.length > 4 && line.length < 20)
          .map((line) => line[`${axis}1`]),
      ),
    ];
    const steps = (values) => values.slice(1).map((value, at) => value - values[at]);
    expect([steps(cuts('x')), steps(cuts('y'))]).toEqual(
      POKER.map((side) => Array(3).fill(expect.closeTo(side, 1))),
    );

    for (const page of pdf.pages) {
      expect(hasSize(page, size)).toBe(true);
      expect(page.lines.some(({ length }) => Math.abs(length - bar) < 0.1)).toBe(true);
      const footer = page.faces.at(-1).text;
      for (const words of [page.label, 'Sample Crossing', 'Print at 100%', barName])
        expect(footer).toContain(squeezed(words));
    }
    expect(pdf).toMatchObject({ title: 'Sample Crossing', author: 'A. Writer' });
    expect(pdf.pages.slice(0, 3).map(({ label }) => label)).toEqual(['Cards 1', 'Cards 1, back', 'Cards 2']);
    expect(pdf.outline[0].title).toBe('Cards');
    expect(pdf.outline[0].items.map(({ title }) => title)).toContain('Tile deck');
  });
}

function expectWholeAndLegible(pdf, name: string, text: string) {
  const card = allSized(pdf, POKER).find((face) => face.text.includes(squeezed(name)));
  expect(card.text).toContain(squeezed(text));
  expect(card.runs.filter(({ size, end }) => size < 5.95 || !isIn(card, end))).toEqual([]);
}

test('text is whole and legible, or the export names every card and keeps the old file', async ({ home }) => {
  const texts = {
    short: prose(40),
    long: prose(400),
    word: 'Abcdefghij'.repeat(6),
    huge: prose(2000),
    vast: prose(2500),
  };
  writeEpisode(home, { challenges: Object.entries(texts).map(([id, text]) => challenge(id, text)) });
  const pdf = await printed(home, '--only challenges/short,challenges/long,challenges/word');
  for (const id of ['short', 'long', 'word']) expectWholeAndLegible(pdf, `Trial ${id}`, texts[id]);

  const good = readFileSync(join(home, 'out.pdf'));
  const { status, stderr } = await attempt(home, '--parts challenges');
  expect(status).toBe(1);
  expect(stderr.trim().split('\n')).toEqual(
    ['huge', 'vast'].map((id) =>
      expect.stringMatching(`^mine#/challenges/\\d+: error: .*“Trial ${id}”.*\\[text-overflow]$`),
    ),
  );
  expect(readFileSync(join(home, 'out.pdf')).equals(good)).toBe(true);
});

test('Latin, Greek and Cyrillic are in the bundled fonts, in every kind of slot @long', async ({ home }) => {
  const power = { ...POWER, name: SCRIPTS, flavour: SCRIPTS };
  const side = { text: SCRIPTS, effects: [] };
  const words = { name: SCRIPTS, epithet: SCRIPTS, description: SCRIPTS };
  const sample = sampleEpisode();
  writeEpisode(home, {
    title: SCRIPTS,
    author: SCRIPTS,
    description: SCRIPTS,
    maps: sample.maps.map((map) => ({ ...map, name: SCRIPTS })),
    champions: [
      {
        id: 'z',
        ...words,
        health: 3,
        skill: 0,
        energy: 2,
        talents: [power],
        items: [{ ...power, id: 'q', price: 1 }],
      },
    ],
    challenges: [challenge('z', SCRIPTS, { name: SCRIPTS, success: side, failure: side })],
  });
  const pdf = await printed(home, '--ink low');
  expect(pdf.stderr).toBe('');
  expect(pdf.fonts.filter(({ name, isEmbedded }) => !isEmbedded || !name.includes('Alegreya'))).toEqual([]);
  const times = (face) => face.text.split(squeezed(SCRIPTS)).length - 1;
  expect(Math.max(...allSized(pdf, TAROT).map(times))).toBeGreaterThanOrEqual(5);
  expect(Math.max(...allSized(pdf, POKER).map(times))).toBeGreaterThanOrEqual(4);
  for (const page of pdf.pages) {
    const text = squeezed(page.runs.map(({ text }) => text).join(''));
    expect(text, page.label).toContain(squeezed(SCRIPTS));
    // A glyph that is missing has no character to give back.
    expect(text, page.label).not.toMatch(/[\0\ufffd]/);
  }
});

test('other scripts wrap in an installed font or are warned of, as is coarse art', async ({ home }) => {
  const challenges = [
    challenge('chinese', CHINESE),
    challenge('unknown', 'A sign that no font has: \u{10fffd}'),
    challenge('coarse', 'Blurred.', { art: 'art/coarse.png' }),
    challenge('fine', 'Sharp.', { face: 'art/fine.png' }),
  ];
  writeEpisode(home, { challenges }, { 'art/coarse.png': png(120, 80), 'art/fine.png': png(3000, 4200) });
  const pdf = await printed(home, `--only ${challenges.map(({ id }) => `challenges/${id}`).join()}`);

  expect(pdf.stderr).toMatch(/warning: .*U\+10FFFD.*“Trial unknown”.*\[missing-glyph]/);
  const hasChinese = allSized(pdf, POKER).some(({ text }) => text.includes('山'));
  expect(/“Trial chinese”.*\[missing-glyph]/.test(pdf.stderr)).toBe(!hasChinese);
  expectWholeAndLegible(pdf, 'Trial chinese', hasChinese ? CHINESE : 'So be it.');
  expect(pdf.fonts.filter(({ isEmbedded }) => !isEmbedded)).toEqual([]);

  expect(pdf.stderr.match(/.*\[low-resolution]/g)).toEqual([
    expect.stringMatching(/art\/coarse.png .* \d\d dpi on “Trial coarse”/),
  ]);
  const largest = pdf.pictures.reduce((a, b) => (b.width > a.width ? b : a));
  expect(largest).toEqual({ width: expect.closeTo(750, -1), height: expect.closeTo(1050, -1), isJpeg: true });
});

test('Ctrl+C leaves the old file, and nothing else', async ({ home }) => {
  const challenges = Array.from({ length: 2000 }, (_, number) => challenge(`c${number}`, prose(100)));
  writeEpisode(home, { challenges });
  writeFiles(home, { 'out/pack.pdf': 'the old pack' });
  const { child, ended } = startPrinting(home, ['mine', '--out', 'out/pack.pdf']);
  await pause(2500);
  child.kill('SIGINT');
  expect(await ended).toMatchObject({ signal: 'SIGINT', stdout: '' });
  expect(readdirSync(join(home, 'out'))).toEqual(['pack.pdf']);
  expect(readFileSync(join(home, 'out/pack.pdf'), 'utf8')).toBe('the old pack');
  expect(existsSync(join(home, 'print.json'))).toBe(false);
});

test('a choice that leaves nothing says so', async ({ home }) => {
  const { status, stderr } = await attempt(home, `${writeNumbered(home)} --parts maps`);
  expect([status, existsSync(join(home, 'out.pdf'))]).toEqual([1, false]);
  expect(stderr).toContain('[nothing-to-print]');
});
