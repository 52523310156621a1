// Reads the files that real exports write.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inflateSync } from 'node:zlib';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { sampleEpisode, writeFiles } from '../electron/files/testing/samples';
import { DEFAULT_SETTINGS } from '../engine/print/job';
import { BIN } from '../scripts/build.js';
import { windowCommand } from '../scripts/desktop.js';
import { ROOT } from '../scripts/programs.js';
import { expect, test } from './app';

const LABEL = 'Дракон <b>';
const EPISODE = sampleEpisode({
  maps: [
    {
      id: 'moor',
      name: 'Δράκος Moor',
      grid: 'square',
      rows: ['S.E.M.H.4..', '##########T'],
      labels: [{ at: 'c2', text: LABEL }],
    },
  ],
});
const CHOSEN = ['champions/warden', 'challenges/ford', 'tokens/ruin', 'maps/moor'];

function run(home: string, command: string) {
  const { DISPLAY, WAYLAND_DISPLAY, ...env } = process.env;
  const options = { cwd: home, env: { ...env, PORTAL_TALES_HOME: home }, encoding: 'utf8' } as const;
  return spawnSync(process.execPath, [BIN, ...command.split(' ')], options);
}

function readPng(path: string) {
  const file = readFileSync(path);
  const chunks: Record<string, Buffer[]> = {};
  for (let at = 8; at < file.length; at += file.readUInt32BE(at) + 12)
    (chunks[file.toString('latin1', at + 4, at + 8)] ??= []).push(
      file.subarray(at + 8, at + 8 + file.readUInt32BE(at)),
    );
  const [width, height] = [0, 4].map((at) => chunks.IHDR[0].readUInt32BE(at));
  const rows = inflateSync(Buffer.concat(chunks.IDAT));
  const stride = 1 + 3 * width;
  // Every row is stored as differences from the pixel to the left.
  for (let at = 0; at < rows.length; at++) if (at % stride > 3) rows[at] += rows[at - 3];
  const colourAt = (x: number, y: number) => [...rows.subarray(y * stride + 1 + 3 * x).subarray(0, 3)];
  return {
    size: [width, height],
    dpi: Math.round(chunks.pHYs[0].readUInt32BE(0) * 0.0254),
    colourAt,
    isWhiteAt: (x: number, y: number) => colourAt(x, y).every((value) => value > 252),
  };
}

/** Exports as the app would: on a display, here one of twice the usual density. */
async function exportOnDenseScreen(home: string, out: string, { isCancelled = false } = {}) {
  const { executable, flags, env } = windowCommand();
  const entry = join(ROOT, 'dist/electron/exporter.js');
  const args = [...flags, '--force-device-scale-factor=2', `--user-data-dir=${join(home, 'profile')}`, entry];
  const exporter = spawn(executable, args, { env, stdio: ['ignore', 'ignore', 'ignore', 'ipc'] });
  const job = { episode: EPISODE, library: [], settings: DEFAULT_SETTINGS, selection: { only: CHOSEN } };
  exporter.on('message', ({ kind, progress }: { kind: string; progress?: { done: number } }) => {
    if (kind === 'ready') exporter.send({ task: { format: 'png', job, out }, episodePaths: {} });
    if (isCancelled && progress?.done === 2) exporter.disconnect();
  });
  await once(exporter, 'exit');
}

test.beforeEach(({ home }) => writeFiles(home, { 'tale/episode.json': EPISODE }));

test('pictures have their exact sizes on any screen, and a failed export changes nothing @long', async ({
  home,
}) => {
  test.slow();
  const out = join(home, 'shop');
  const png = (name: string) => readPng(join(out, `${name}.png`));
  const contents = () =>
    readdirSync(out).map((file) => [file, readFileSync(join(out, file), 'base64').length]);
  writeFiles(out, { 'mine.txt': 'mine' });

  await test.step('with bleed and no display', () => {
    const { status, stderr } = run(home, `export tale --as png --out shop --bleed --only ${CHOSEN.join()}`);
    expect([status, stderr]).toEqual([0, '']);
    expect(png('challenges_ford')).toMatchObject({ size: [825, 1125], dpi: 300 });
    expect(png('champions_warden_back').size).toEqual([900, 1500]);
    expect(png('tokens_ruin').size).toEqual([375, 375]);
    expect([png('challenges_ford').isWhiteAt(0, 0), png('challenges_ford').isWhiteAt(824, 1124)]).toEqual([
      false,
      false,
    ]);
    expect(readFileSync(join(out, 'counts.csv'), 'utf8')).toMatch(/tokens\/ruin,.*,4,tokens_ruin\.png/);
    expect(readFileSync(join(out, 'credits.txt'), 'utf8')).toMatch(/Heiko Jacobs[^]*game-icons\.net/);

    // The map is captured in three parts. Each must be painted, out to the edge of the bleed.
    const map = png('maps_moor');
    const [width, height] = map.size;
    expect(map).toMatchObject({ size: [4233, 1236], dpi: 300 });
    for (const x of [0, 1535, 1536, 3072, width - 1])
      expect([map.isWhiteAt(x, 0), map.isWhiteAt(x, height - 1)]).toEqual([false, false]);
    // Tiles lie 337.5 pixels apart: i1 is the black block, and j1 a pale stone.
    const brightnessOf = (column: number) => Math.max(...map.colourAt(Math.round(345 + column * 337.5), 500));
    expect(brightnessOf(8)).toBeLessThan(100);
    expect(brightnessOf(9)).toBeGreaterThan(200);
  });

  const before = contents();
  await test.step('text that does not fit, and cancelling', async () => {
    const challenges = EPISODE.challenges.map((card) => ({
      ...card,
      text: 'The road goes on. '.repeat(110),
    }));
    writeFiles(home, { 'long/episode.json': { ...EPISODE, challenges } });
    const { status, stderr } = run(home, 'export long --as png --out shop --only challenges/ford');
    expect([status, stderr]).toEqual([1, expect.stringContaining('“Flooded Ford” does not fit')]);
    await exportOnDenseScreen(home, out, { isCancelled: true });
    expect(contents()).toEqual(before);
  });

  await test.step('exported image sizes do not change on a dense screen', async () => {
    await exportOnDenseScreen(home, out);
    const card = png('challenges_ford');
    expect(card).toMatchObject({ size: [750, 1050], dpi: 300 });
    // The frame has one colour all round, so the card is neither cropped nor shrunk.
    expect(card.colourAt(744, 1044)).toEqual(card.colourAt(5, 5));
    expect(card.isWhiteAt(5, 5)).toBe(false);
    expect(png('maps_moor').size).toEqual([4158, 1161]);
    expect(readFileSync(join(out, 'mine.txt'), 'utf8')).toBe('mine');
  });
});

test('the saved object for Tabletop Simulator names pictures that hold its cards', ({ home }) => {
  expect(run(home, 'export tale --as tts --out table --bleed').status).toBe(2);
  expect(run(home, 'export tale --as tts --out table --parts challenges,reference').status).toBe(0);
  const { ObjectStates, TabStates } = JSON.parse(readFileSync(join(home, 'table/sample.json'), 'utf8'));
  expect(TabStates[0].body.length).toBeGreaterThan(500);
  expect(ObjectStates.map(({ DeckIDs }) => DeckIDs)).toEqual([
    [100, 101],
    [200, 201],
  ]);
  const { FaceURL, BackURL, NumWidth, NumHeight } = ObjectStates[0].CustomDeck[1];
  const sheet = readPng(fileURLToPath(FaceURL));
  expect(sheet.size).toEqual([750 * NumWidth, 1050 * NumHeight]);
  expect([sheet.isWhiteAt(760, 10), sheet.isWhiteAt(10, 1060)]).toEqual([false, true]);
  expect(existsSync(fileURLToPath(BackURL))).toBe(true);
});

test('a printed map has its key and its joining marks as text, and in low ink no painting', async ({
  home,
}) => {
  expect(run(home, 'print tale --out map.pdf --parts maps --layout single --ink low').status).toBe(0);
  const bytes = readFileSync(join(home, 'map.pdf'));
  expect(bytes.includes('DCTDecode')).toBe(false);
  const pdf = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise;
  const textOf = async (number: number) => {
    const { items } = await (await pdf.getPage(number)).getTextContent();
    return items.map((item) => ('str' in item ? item.str : '')).join('');
  };
  expect(pdf.numPages).toBe(3);
  const [key, first, second] = await Promise.all([1, 2, 3].map(textOf));
  for (const text of ['Δράκος Moor', LABEL, 'Perilous terrain', 'Its 2 parts']) expect(key).toContain(text);
  expect(key).not.toContain('Wall');
  expect(first).toContain('Part 2 lies on this edge');
  expect(second).toContain('lay on part 1');
});
