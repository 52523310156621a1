// What each npm script does. Every task first builds what it needs.
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { BIN, build } from './build.js';
import { prepareForTests } from './desktop.js';
import { develop } from './develop.js';
import { electronRuntime } from './electron-runtime.js';
import { run, tool } from './programs.js';

async function start(args) {
  await build();
  // npm moves to the project's root, but a file is named from where the user stood.
  const cwd = resolve(process.env.INIT_CWD ?? '.');
  run([process.execPath, BIN, ...args], 'Portal Tales did not run.', { cwd });
}

function lint(paths) {
  const targets = paths.length > 0 ? paths : ['.'];
  run([...tool('prettier'), '--check', ...targets], 'Some files are not formatted. Run “npm run format”.');
  run([...tool('eslint'), '--max-warnings=0', ...targets], 'ESLint found problems.');
}

async function check() {
  await build(['generated']);
  for (const layer of ['engine', 'electron']) {
    run([...tool('typescript', 'tsc'), '-p', `tsconfig.${layer}.json`], `${layer}/ has type errors.`);
  }
  const options = ['--tsconfig', 'tsconfig.renderer.json', '--fail-on-warnings'];
  run([...tool('svelte-check'), ...options], 'renderer/ has type errors or warnings.');
}

async function testUnits(args) {
  await build(['cli']);
  run([...tool('vitest'), 'run', ...args], 'Unit tests failed.');
}

async function testWindow(args) {
  await build();
  const playwright = tool('@playwright/test', 'playwright');
  run([...prepareForTests(), ...playwright, 'test', ...args], 'Tests of the window failed.');
}

async function bench(names) {
  await build();
  const playwright = [...tool('@playwright/test', 'playwright'), 'test', '--config', 'bench'];
  run([...prepareForTests(), ...playwright, ...names], 'A benchmark missed its target, or did not run.');
}

async function test() {
  lint([]);
  await check();
  await testUnits([]);
  await testWindow([]);
}

async function packageApp(args) {
  await build();
  const { folder } = electronRuntime();
  const version = readFileSync(join(folder, 'version'), 'utf8').trim();
  const runtime = [`-c.electronDist=${folder}`, `-c.electronVersion=${version}`];
  run([...tool('electron-builder'), ...runtime, ...args], 'Packaging failed.');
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
  bench,
  package: packageApp,
};
