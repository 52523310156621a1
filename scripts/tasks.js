// What each npm script does. Every task first builds what it needs.
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { BIN, build } from './build.js';
import { hasDisplay, prepareForTests } from './desktop.js';
import { develop } from './develop.js';
import { measure } from './measure.js';
import { withoutNetwork } from './namespaces.js';
import { packageApp } from './package-app.js';
import { launch, launchInSpareTime, run, SetupError, together, tool } from './programs.js';
import { soak } from './soak.js';

/** Each takes some 500 MB. */
const MOST_WINDOWS = 6;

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
  await launch([...tool('vitest'), 'run', ...args], 'Unit tests failed.');
}

const playwright = (...args) => [...tool('@playwright/test', 'playwright'), 'test', ...args];

/** Windows on one display take the keyboard from each other, so only virtual displays allow several at once. */
function allAtOnce() {
  if (hasDisplay()) return [];
  // A test spends some of its time waiting, which one more worker puts to use.
  return ['--fully-parallel', `--workers=${Math.min(availableParallelism() + 1, MOST_WINDOWS)}`];
}

async function runWindowTests(args) {
  await build();
  prepareForTests();
  await launch(playwright(...args), 'Tests of the window failed.');
}

function testWindow(args) {
  return runWindowTests(args.length > 0 ? args : ['--grep-invert=@long', ...allAtOnce()]);
}

function testLong(args) {
  return runWindowTests(['--grep=@long', ...allAtOnce(), ...args]);
}

async function bench(names) {
  await build();
  prepareForTests();
  run(playwright('--config', 'bench', ...names), 'A benchmark missed its target, or did not run.');
}

function pictures(args) {
  return runWindowTests(['--config', 'e2e/pictures', ...args]);
}

async function test() {
  await build(['generated']);
  const script = (name) => [process.execPath, 'scripts/run.js', name];
  const tests = async () => {
    await testUnits([]);
    await testWindow([]);
  };
  // These two have no time limits, so they can take whatever the downloads, the build and the tests leave idle.
  await together(
    launchInSpareTime(script('lint'), 'The linter found problems, which are listed above.'),
    launchInSpareTime(script('check'), 'There are type errors, which are listed above.'),
    tests(),
  );
}

const INSTALLS = ['app', 'tarball', 'git'];

function testInstall(name) {
  // The test goes offline together with the app, to share its loopback. The others need the npm registry.
  const network = name === 'app' ? withoutNetwork() : [];
  const command = playwright('--config', 'install', `--output=test-results/${name}`, `${name}.install.ts`);
  return launch([...network, ...command], `The install test “${name}” failed.`);
}

async function testInstalls(names) {
  const unknown = names.find((name) => !INSTALLS.includes(name));
  if (unknown) throw new SetupError(`There is no part “${unknown}”. The parts are ${INSTALLS.join(', ')}.`);
  await build();
  prepareForTests();
  const parts = names.length > 0 ? names : INSTALLS;
  if (hasDisplay()) for (const name of parts) await testInstall(name);
  else await together(...parts.map(testInstall));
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
  'test:long': testLong,
  'test:install': testInstalls,
  bench,
  soak,
  measure,
  pictures,
  package: packageApp,
  prepare: build,
};
