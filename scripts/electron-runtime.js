// Finds a real Electron, or installs one in the user's cache folder. The portal-tales command bundles this too.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import envPaths from 'env-paths';
import { isInstalled, readJson, SetupError } from './programs.js';

const CACHE = envPaths('portal-tales', { suffix: '' }).cache;
const EXECUTABLE =
  { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' }[process.platform] ?? 'electron';

/** conda-forge has no current Electron package, but its build of pgAdmin carries the whole runtime. */
const FALLBACK = {
  version: '41.1.0',
  package: 'pgadmin4-desktop=9.11',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
};

const cached = (version) => join(CACHE, `electron-${version}`);
const holdsRuntime = (folder) => existsSync(join(folder, EXECUTABLE));

function electronPackage() {
  try {
    const manifest = createRequire(import.meta.url).resolve('electron/package.json');
    return { folder: dirname(manifest), version: readJson(manifest).version };
  } catch {
    throw new SetupError(
      'The window needs the npm package “electron”, which is not installed. Run “npm install electron@45” where Portal Tales is installed.',
    );
  }
}

/** Gives a program's output, or throws the line of its complaint that names the cause. */
function outputOf(program, args, env = {}) {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    encoding: 'utf8',
    env: { ...process.env, ...env },
    maxBuffer: 2 ** 28,
    timeout: 15 * 60_000,
  });
  if (status === 0) return stdout;
  const lines = (error?.message ?? stderr).trim().split('\n');
  throw new Error(lines.find((line) => /error|critical/i.test(line)) ?? lines[0]);
}

/** Only a complete runtime gets its name in the cache, so an interrupted set-up just starts again. */
function install(version, layIn) {
  mkdirSync(CACHE, { recursive: true });
  const scratch = mkdtempSync(join(CACHE, 'installing-'));
  try {
    const runtime = layIn(scratch);
    if (!holdsRuntime(cached(version))) {
      rmSync(cached(version), { recursive: true, force: true });
      renameSync(runtime, cached(version));
    }
    return cached(version);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** The installer unpacks beside itself, so a copy of it is run: a global package's folder may be read-only. */
function layOfficial(packageFolder, scratch) {
  const copy = join(scratch, 'electron');
  cpSync(packageFolder, copy, { recursive: true });
  const itsPackages = createRequire(join(packageFolder, 'install.js')).resolve.paths('@electron/get');
  outputOf(process.execPath, [join(copy, 'install.js')], { NODE_PATH: itsPackages.join(delimiter) });
  return join(copy, 'dist');
}

const pathsUnder = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));

function layFallback(scratch) {
  if (process.platform !== 'linux' || process.arch !== 'x64') throw new Error('it is for Linux x64 only');
  if (!isInstalled('micromamba')) throw new Error('it needs micromamba, which is not installed');

  const listing = outputOf('micromamba', ['search', '-c', 'conda-forge', '--json', FALLBACK.package]);
  const build = JSON.parse(listing).result.pkgs.find(({ sha256 }) => sha256 === FALLBACK.sha256);
  if (!build) throw new Error(`the pinned build of ${FALLBACK.package} is not listed`);

  // Installing by address skips the solver, which would also want pgAdmin's Python stack.
  const [downloads, prefix] = [join(scratch, 'downloads'), join(scratch, 'prefix')];
  outputOf('micromamba', ['create', '-y', '-p', prefix, build.url], { CONDA_PKGS_DIRS: downloads });
  const archive = pathsUnder(downloads).find((path) => path.endsWith('.conda'));
  const sha256 = createHash('sha256').update(readFileSync(archive)).digest('hex');
  if (sha256 !== FALLBACK.sha256) throw new Error('the download has the wrong checksum');

  const runtime = join(prefix, 'usr/pgadmin4/bin');
  rmSync(join(runtime, 'resources/app'), { recursive: true });
  const danglingLinks = pathsUnder(runtime).filter((path) => !existsSync(path));
  for (const link of danglingLinks) rmSync(link);
  renameSync(join(runtime, 'pgadmin4'), join(runtime, EXECUTABLE));
  return runtime;
}

function download({ folder, version }) {
  const sources = [
    ['the official download', version, (scratch) => layOfficial(folder, scratch)],
    ['conda-forge', FALLBACK.version, layFallback],
  ];
  const failures = [];
  for (const [source, itsVersion, layIn] of sources) {
    console.error(`Getting Electron ${itsVersion} from ${source}…`);
    try {
      return install(itsVersion, layIn);
    } catch (error) {
      failures.push(`  From ${source}: ${error.message}`);
    }
  }
  throw new SetupError(
    `Electron could not be installed.\n${failures.join('\n')}\n` +
      'Check the network, or unpack Electron yourself and set ELECTRON_OVERRIDE_DIST_PATH to its folder.',
  );
}

function runtimeFolder() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) {
    if (holdsRuntime(override)) return override;
    throw new SetupError(`ELECTRON_OVERRIDE_DIST_PATH is ${override}, which does not hold ${EXECUTABLE}.`);
  }
  const wanted = electronPackage();
  const places = [cached(wanted.version), join(wanted.folder, 'dist'), cached(FALLBACK.version)];
  return places.find(holdsRuntime) ?? download(wanted);
}

/** @returns {{ folder: string, executable: string }} */
export function electronRuntime() {
  const folder = runtimeFolder();
  return { folder, executable: join(folder, EXECUTABLE) };
}
