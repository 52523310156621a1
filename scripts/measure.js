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
  const { markOf } = await source('engine/balance/difficulty/grades.ts');
  const { threadCrew } = await source('electron/cli/lab/thread-crew.ts');

  // A crew of one would play in this process, on the source, which is slower than the threads' bundle.
  const crew = threadCrew(Math.max(2, availableParallelism()));
  const trials = difficultyTrials(BUNDLED);
  const figures = trials.map((trial) => (scope === 'all' ? undefined : currentFigureOf(trial)));
  try {
    for (const [index, trial] of trials.entries()) {
      const note = figures[index] ? ' (unchanged)' : '';
      const figure = (figures[index] ??= await measureBundled(trial, crew));
      const { word, caption } = markOf(figure);
      console.log(`${figure.episode}/${figure.scenario}: ${word}. ${caption}${note}`);
      // After each, so that a run that is stopped goes on from there.
      writeFileSync(FIGURES, `${JSON.stringify(figures.filter(Boolean), null, 2)}\n`);
    }
  } finally {
    crew.disband();
  }
}
