import { execFile } from 'node:child_process';
import { mkdtempSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from '../e2e/app';
import { startPrinting } from '../e2e/support/printed-pdf';
import { sampleEpisode, writeFiles } from '../electron/files/testing/samples';
import { headlessCommand } from '../scripts/desktop.js';
import { BUNDLED } from '../engine/core/testing/bundled';
import { report } from './figures';
import { medians, secondsFor } from './timing';

const run = promisify(execFile);
const [FEW, MANY] = [200, 2000];

async function runInElectron(home: string, script: string, ...args: string[]): Promise<void> {
  const { executable, flags, env } = headlessCommand();
  const profile = `--user-data-dir=${mkdtempSync(join(home, 'profile-'))}`;
  await run(
    executable,
    [...flags, profile, fileURLToPath(new URL(`print/${script}`, import.meta.url)), ...args],
    { env },
  );
}

/** Of a process and all that it started. What they share is counted in each, so this errs on the high side. */
async function megabytesUnder(root: number): Promise<number> {
  const { stdout } = await run('ps', ['-A', '-o', 'pid=,ppid=,rss=']);
  const rows = stdout.split('\n').map((row) => row.trim().split(/\s+/).map(Number));
  const family = new Set([root]);
  for (const member of family) for (const [pid, parent] of rows) if (parent === member) family.add(pid);
  return rows.reduce((sum, [pid, , kilobytes]) => sum + (family.has(pid) ? kilobytes / 1024 : 0), 0);
}

async function print(home: string, args: string[], watch?: (pid: number) => unknown): Promise<void> {
  const { child, ended } = startPrinting(home, [...args, '--out', 'out.pdf']);
  const watching = watch && setInterval(() => watch(child.pid), 250);
  const { status, stderr } = await ended;
  clearInterval(watching);
  expect([status, stderr]).toEqual([0, '']);
}

function episodeOf(cards: number) {
  const side = { text: 'You walk on, a little wiser.', effects: [{ type: 'experience', amount: 1 }] };
  const challenges = Array.from({ length: cards }, (_, number) => ({
    id: `trial-${number}`,
    name: `Trial ${number}`,
    art: `art/${number}.jpg`,
    deck: number % 2 ? 'wilderness' : 'dungeon',
    rating: 5 + (number % 6),
    text: `At milestone ${number} the road forks, and both signs point back the way that you came.`,
    success: side,
    failure: side,
  }));
  return sampleEpisode({ challenges });
}

test('printing the bundled episodes', async ({ home }) => {
  const [empty, ...packs] = await medians(
    () => secondsFor(() => runInElectron(home, 'empty-page.js', join(home, 'empty.pdf'))),
    ...BUNDLED.map(
      ({ id }) =>
        () =>
          secondsFor(() => print(home, [id])),
    ),
  );
  console.log(
    `An empty page takes ${empty.toFixed(2)} s, and the packs ${packs.map((pack) => pack.toFixed(2)).join(', ')} s.`,
  );
  for (const [index, { title }] of BUNDLED.entries())
    report(`${title}, against an empty page`, packs[index] / empty, 'times', { atMost: 10 });
});

test('printing 200 and 2,000 cards with art', async ({ home }) => {
  await runInElectron(home, 'paint-art.js', join(home, 'cards/art'), String(MANY));
  let peak = 0;
  const seconds = [];
  for (const cards of [FEW, MANY]) {
    writeFiles(home, { 'cards/episode.json': episodeOf(cards) });
    const watch = async (pid: number) => (peak = Math.max(await megabytesUnder(pid), peak));
    // The rest of a pack would flatter the ratio if the few had it, and the memory if the many lacked it.
    const parts = cards === FEW ? ['--parts', 'challenges'] : [];
    seconds.push(await secondsFor(() => print(home, ['cards', ...parts], watch)));
    const megabytes = statSync(join(home, 'out.pdf')).size / 2 ** 20;
    console.log(
      `${cards} cards take ${seconds.at(-1).toFixed(1)} s, and make ${megabytes.toFixed(0)} MB of PDF.`,
    );
  }
  report('Ten times the cards', seconds[1] / seconds[0], 'times', { atMost: 12 });
  report('Peak memory for 2,000 cards with art', peak, 'MB', { atMost: 1500 });
});
