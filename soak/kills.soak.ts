// Kills the app in the middle of its work, again and again. e2e/kills.spec.ts does so a few times.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from '../scripts/build.js';
import { prepareForTests, withDisplay } from '../scripts/desktop.js';
import { Ordeal, type Verdict } from './kills/ordeal';

const KILLS = 200;
/** Kills between two writes prove nothing. Too few are no sample. */
const LEAST_SHARE_INSIDE = 1 / 4;
const LEAST_SAMPLE = 20;

const text = { type: 'string' } as const;
const { values } = parseArgs({ options: { from: text, count: text }, strict: false });
const [from, count] = [Number(values.from ?? 0), Number(values.count ?? KILLS)];
if (![from, count - 1].every((each) => Number.isInteger(each) && each >= 0))
  throw new Error('--from and --count take whole numbers.');

const insideOf = (verdicts: Verdict[]): number => verdicts.filter((each) => each.wasInsideWrite).length;

function report(name: string, verdicts: Verdict[]): void {
  const fresh = verdicts.filter(({ left }) => left === 'new').length;
  console.log(
    `  ${name}: ${verdicts.length} kills, ${insideOf(verdicts)} inside a write (${verdicts.length - fresh} old, ${fresh} new)`,
  );
}

await build();
prepareForTests();
const folder = realpathSync(mkdtempSync(join(tmpdir(), 'portal-tales-')));
const ordeal = new Ordeal(folder);
const verdicts: Verdict[] = [];
const start = performance.now();
await withDisplay(async () => {
  try {
    while (verdicts.length < count) {
      verdicts.push(await ordeal.kill(from + verdicts.length));
      if (verdicts.length % LEAST_SAMPLE === 0 && verdicts.length < count) report('so far', verdicts);
    }
    await ordeal.recover();
  } catch (thrown) {
    console.log(`  Failed after ${verdicts.length} kills. The files are in ${folder}.`);
    console.log(
      `    --from ${from} --count ${Math.min(count, verdicts.length + 1)}\n    ${String(thrown).slice(0, 1500)}`,
    );
    process.exitCode = 1;
  } finally {
    await ordeal.end();
  }
});
if (!process.exitCode) rmSync(folder, { recursive: true, maxRetries: 10 });

for (const name of new Set(verdicts.map(({ chore }) => chore)))
  report(
    name,
    verdicts.filter(({ chore }) => chore === name),
  );
report(`in all, in ${((performance.now() - start) / 1000).toFixed(0)} s`, verdicts);
if (verdicts.length >= LEAST_SAMPLE && insideOf(verdicts) < verdicts.length * LEAST_SHARE_INSIDE) {
  console.log('  Too few kills fell inside a write to prove anything.');
  process.exitCode = 1;
}
