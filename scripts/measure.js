// Measures the bundled scenarios for the library. A test fails while the figures are out of date.
import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { build } from './build.js';
import { ROOT, SetupError } from './programs.js';

const FIGURES = join(ROOT, 'engine/balance/difficulty/measured.json');

/** Keeps the figures that still hold, unless it is given `all`. */
export async function measure([scope] = []) {
  if (scope !== undefined && scope !== 'all') throw new SetupError('Usage: npm run measure [-- all]');
  await build(['cli']);
  const { runnerImport } = await import('vite');
  const source = async (path) => (await runnerImport(join(ROOT, path))).module;
  const { BUNDLED } = await source('engine/core/testing/bundled.ts');
  const { currentFigureOf, difficultyTrials, measureBundled } = await source(
    'engine/balance/difficulty/measuring.ts',
  );
  const { threadCrew } = await source('electron/cli/lab/thread-crew.ts');

  // A crew of one would play in this process, on the source, which is slower than the threads' bundle.
  const crew = threadCrew(Math.max(2, availableParallelism()));
  const figures = [];
  try {
    for (const trial of difficultyTrials(BUNDLED)) {
      const kept = scope === 'all' ? undefined : currentFigureOf(trial);
      const figure = kept ?? (await measureBundled(trial, crew));
      const rate = ((100 * figure.wins) / figure.games).toFixed(1);
      console.log(
        `${figure.episode}/${figure.scenario}: ${rate}% of ${figure.games} games won${kept ? ' (unchanged)' : ''}`,
      );
      figures.push(figure);
    }
  } finally {
    crew.disband();
  }
  writeFileSync(FIGURES, `${JSON.stringify(figures, null, 2)}\n`);
}
