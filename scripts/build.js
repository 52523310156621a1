// Builds dist/, skipping each part whose inputs are as they were when it was last built.
import { createHash } from 'node:crypto';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { listLicences, LISTS, NOTICES, writeLicences } from './licences.js';
import { ROOT, run, SetupError } from './programs.js';

export const BIN = join(ROOT, 'dist/cli/portal-tales.js');
const STAMPS = join(ROOT, 'dist/.stamps');

/** Bundles the packages in too, so that the app and the command need no node_modules. */
export function forNode(outDir, input, format = 'es') {
  const extension = format === 'es' ? 'js' : 'cjs';
  return {
    configFile: false,
    root: ROOT,
    publicDir: false,
    // Without this, jsonc-parser resolves to a UMD file whose imports a bundler cannot follow.
    ssr: { noExternal: true, resolve: { mainFields: ['module', 'main'] } },
    build: {
      ssr: true,
      target: 'node20',
      outDir,
      emptyOutDir: false,
      rolldownOptions: {
        input,
        checks: { bundlerTimings: false },
        external: ['electron'],
        output: {
          format,
          entryFileNames: `[name].${extension}`,
          chunkFileNames: `[name].${extension}`,
          // Vite would turn each `const` into a `var`, which V8 has to read afresh every time.
          topLevelVar: false,
        },
      },
    },
  };
}

export const VITE_CONFIGS = {
  cli: forNode('dist/cli', {
    'portal-tales': 'electron/cli/main.ts',
    'simulation-worker': 'electron/cli/lab/simulation-worker.ts',
  }),
  main: forNode('dist/electron', { main: 'electron/main/main.ts', exporter: 'electron/export/exporter.ts' }),
  // A sandboxed preload script cannot be an ES module.
  preload: forNode('dist/electron', { preload: 'electron/preload.ts' }, 'cjs'),
  renderer: { configFile: join(ROOT, 'vite.config.js') },
};

async function bundle(name) {
  const vite = await import('vite');
  const additions = { logLevel: 'warn', build: { license: listLicences(name) } };
  await vite.build(vite.mergeConfig(VITE_CONFIGS[name], additions)).catch((error) => {
    throw new SetupError(`The ${name} build failed.\n${error.message}`);
  });
}

const PARTS = {
  generated: {
    inputs: ['schemas', 'scripts/generate.js'],
    output: 'engine/generated/emblems.ts',
    make: () => run([process.execPath, 'scripts/generate.js'], 'The schemas could not be compiled.'),
  },
  cli: {
    inputs: ['engine', 'electron', 'scripts', 'package.json'],
    output: 'dist/cli/portal-tales.js',
    make: () => bundle('cli').then(() => chmodSync(BIN, 0o755)),
  },
  shell: {
    inputs: ['engine', 'electron', 'scripts'],
    output: 'dist/electron/main.js',
    make: () => bundle('main').then(() => bundle('preload')),
  },
  renderer: {
    inputs: [
      'engine',
      'renderer',
      'scripts',
      'vite.config.js',
      'svelte.config.js',
      'package.json',
      'LICENCE.txt',
    ],
    output: 'dist/renderer/index.html',
    make: () => bundle('renderer'),
  },
  licences: {
    needs: ['cli', 'shell', 'renderer'],
    inputs: [...LISTS, 'scripts/licences.js'],
    // Each build of the page clears this away.
    output: NOTICES,
    make: writeLicences,
  },
};

function filesAt(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .filter((name) => name !== 'testing' && !name.includes('.test.'))
    .flatMap((name) => filesAt(join(path, name)));
}

function fingerprint(inputs) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap((input) => filesAt(join(ROOT, input)))) {
    hash.update(file).update(readFileSync(file));
  }
  return hash.digest('hex');
}

async function buildPart(name) {
  const { inputs, output, make } = PARTS[name];
  const stamp = join(STAMPS, name);
  const current = fingerprint([...inputs, 'package-lock.json']);
  if (existsSync(join(ROOT, output)) && existsSync(stamp) && readFileSync(stamp, 'utf8') === current) return;
  // Standard output is left to “npm pack”, which prints the name of its file there.
  console.error(`Building: ${name}`);
  rmSync(stamp, { force: true });
  await make();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, current);
}

/** Builds the named parts, or all of them. */
export async function build(names = []) {
  const known = Object.keys(PARTS);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new SetupError(`There is no part “${unknown}”. The parts are ${known.join(', ')}.`);
  const wanted = (names.length > 0 ? names : known).flatMap((name) => [...(PARTS[name].needs ?? []), name]);
  for (const name of new Set(['generated', ...wanted])) await buildPart(name);
}

/** For whoever writes to dist/ by other means. */
export function forgetBuilds(names) {
  for (const name of names) rmSync(join(STAMPS, name), { force: true });
}
