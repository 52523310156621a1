// Prints with the real command and reads the real PDF.
import { join } from 'node:path';
import { writeFiles } from '../electron/files/testing/samples';
import { HALLS } from '../engine/labyrinth/testing/stage';
import { expect, test } from './app';
import { readPdf, squeezed, startPrinting } from './support/printed-pdf';

const MILLIMETRE = 72 / 25.4;
const MARKUP = '<b>Thief</b>';

test('the smallest scenario prints at its true sizes, with backs that give nothing away', async ({
  home,
}) => {
  const characters = HALLS.characters.map((each) => (each.id === 'thief' ? { ...each, name: MARKUP } : each));
  writeFiles(home, { 'mine/episode.json': { ...HALLS, id: 'mine', characters } });
  const flags = 'mine --out out.pdf --scenario first-steps --paper a4'.split(' ');
  const { status, stderr } = await startPrinting(home, flags).ended;
  expect([status, stderr]).toEqual([0, '']);

  const { pages, fonts, pictures } = await readPdf(join(home, 'out.pdf'));
  // The cover's painting is as wide as A4, at 170 dots to the inch.
  expect(pictures.map(({ width }) => width)).toContain(1406);
  expect(fonts.filter(({ isEmbedded }) => !isEmbedded)).toEqual([]);
  const text = squeezed(pages.flatMap(({ runs }) => runs.map((run) => run.text)).join(''));
  for (const words of [
    'Christophe Boelinger',
    'Set-up: First Steps',
    `Warrior, ${MARKUP}, Goblin`,
    'In the rooms',
  ])
    expect(text).toContain(squeezed(words));

  const sized = (label: RegExp, width: number, height: number) =>
    pages
      .filter((page) => label.test(page.label))
      .flatMap(({ faces }) => faces)
      .filter((face) => {
        const [long, short] = [face.width, face.height].sort((a, b) => b - a);
        return Math.abs(long / MILLIMETRE - width) < 0.3 && Math.abs(short / MILLIMETRE - height) < 0.3;
      });
  /** How many of these faces there are of each drawing. */
  const tallyOf = (faces) =>
    [...new Set(faces.map(({ drawing }) => drawing))].map(
      (drawing) => faces.filter((face) => face.drawing === drawing).length,
    );

  // Four rooms, and the score track.
  expect(tallyOf(sized(/^Tiles \d$/, 125, 125))).toEqual([1, 1, 1, 1, 1]);
  expect(tallyOf(sized(/^Tiles [12], back$/, 125, 125))).toEqual([4]);
  expect(sized(/^Tiles \d$/, 250, 25)).toHaveLength(2);

  const tokens = sized(/^Tokens 1$/, 21, 21);
  expect(tokens.filter(({ text }) => /WARRIOR|GOBLIN|CLERIC|ROPE|SWORD/.test(text))).toHaveLength(10);
  const backs = sized(/^Tokens 1, back$/, 21, 21);
  expect(tallyOf(backs)).toEqual([6, 6]);
  expect(backs.map(({ text }) => text).join('')).toBe('');

  expect(sized(/^Standees \d$/, 87.8, 21)).toHaveLength(8);
  expect(sized(/^Cards \d$/, 88.9, 63.5)).toHaveLength(2 * 16 + 6);
  expect(sized(/^Screens \d$/, 256, 184)).toHaveLength(2);
});
