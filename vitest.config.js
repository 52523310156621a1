import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, sep } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { ROOT } from './scripts/programs.js';

const TESTS = ['engine', 'electron', 'renderer', 'content', 'scripts', 'soak'].flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((name) => /\.test\.[jt]s$/.test(name))
    .map((name) => join(folder, name).replaceAll(sep, '/')),
);

/** A mock replaces a module, or the clock, for every file that shares its process. */
const mocks = (file) =>
  /\bvi\.(mock|doMock|spyOn|stub|useFakeTimers)/.test(readFileSync(join(ROOT, file), 'utf8'));

export default defineConfig({
  plugins: [svelte()],
  test: {
    testTimeout: 60_000,
    // By default one core is left idle, which on two cores doubles the time.
    maxWorkers: availableParallelism(),
    projects: [
      // Loading the engine afresh for each file would take longer than most files' tests.
      {
        extends: true,
        test: { name: 'shared', isolate: false, include: TESTS.filter((file) => !mocks(file)) },
      },
      { extends: true, test: { name: 'isolated', include: TESTS.filter(mocks) } },
    ],
  },
});
