// What each npm script does. Every task first builds what it needs.
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { BIN, build } from './build.js';
import { hasDisplay, prepareForTests } from './desktop.js';
import { develop } from './develop.js';
import { measure } from './measure.js';
import { withoutNetwork } from './namespaces.js';
import { packageApp } from './package-app.js';
import { launch, run, SetupError, together, tool } from './programs.js';

async function start(args) {
  await build();
  // npm moves to the project's root, but a file is named from where the user stood.
  const cwd = resolve(process.env.INIT_CWD ?? '.');
  run([process.execPath, BIN, ...args], 'Portal Tales did not run.', { cwd });
}

async function lint(paths) {
  const targets = paths.length > 0 ? paths : ['.'];
  await launch(
    [...tool('prettier'), '--check', ...targets],
    'Some files are not formatted. Run “npm run format”.',
  );
  await launch([...tool('eslint'), '--max-warnings=0', ...targets], 'ESLint found problems.');
}

async function check() {
  await build(['generated']);
  for (const layer of ['engine', 'electron']) {
    await launch(
      [...tool('typescript', 'tsc'), '-p', `tsconfig.${layer}.json`],
      `${layer}/ has type errors.`,
    );
  }
  const options = ['--tsconfig', 'tsconfig.renderer.json', '--fail-on-warnings'];
  await launch([...tool('svelte-check'), ...options], 'renderer/ has type errors or warnings.');
}

async function testUnits(args) {
  await build(['cli']);
  run([...tool('vitest'), 'run', ...args], 'Unit tests failed.');
}

async function testWindow(args) {
  await build();
  const playwright = tool('@playwright/test', 'playwright');
  // Windows on one display take the keyboard from each other, so only virtual displays allow two runs at once.
  const shards = args.length === 0 && !hasDisplay && availableParallelism() > 1 ? [1, 2] : [];
  const runs = shards.map((shard) => [
    ...prepareForTests(shard),
    ...playwright,
    'test',
    `--shard=${shard}/2`,
    `--output=test-results/${shard}`,
  ]);
  if (runs.length === 0) runs.push([...prepareForTests(), ...playwright, 'test', ...args]);
  await together(...runs.map((command) => launch(command, 'Tests of the window failed.')));
}

async function bench(names) {
  await build();
  const playwright = [...tool('@playwright/test', 'playwright'), 'test', '--config', 'bench'];
  run([...prepareForTests(), ...playwright, ...names], 'A benchmark missed its target, or did not run.');
}

async function test() {
  await build(['generated']);
  await together(lint([]), check());
  await testUnits([]);
  await testWindow([]);
}

const INSTALLS = ['app', 'tarball', 'git'];

async function testInstalls(names) {
  const unknown = names.find((name) => !INSTALLS.includes(name));
  if (unknown) throw new SetupError(`There is no part “${unknown}”. The parts are ${INSTALLS.join(', ')}.`);
  await build();
  const playwright = [...tool('@playwright/test', 'playwright'), 'test', '--config', 'install'];
  for (const name of names.length > 0 ? names : INSTALLS) {
    // The test goes offline together with the app, to share its loopback. The others need the npm registry.
    const network = name === 'app' ? withoutNetwork() : [];
    run(
      [...prepareForTests(), ...network, ...playwright, `${name}.install.ts`],
      `The install test “${name}” failed.`,
    );
  }
}

export const TASKS = {
  start,
  dev: develop,
  build,
  test,
  lint,
  check,
  'test:unit': testUnits,
  'test:e2e': testWindow,
  'test:install': testInstalls,
  bench,
  measure,
  package: packageApp,
  prepare: build,
};
