// What Electron needs from a Linux system: libraries, a display and a way to sandbox the page.
import { spawn, spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { electronRuntime } from './electron-runtime.js';
import { isInstalled, run, SetupError } from './programs.js';

const LIBRARY_PACKAGES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'libxss1', 'libxtst6'];

/** Room for a window of 1920×1080, or of 1280×720 at scale 2, with its menu bar. */
const VIRTUAL_SCREEN = '2880x1800x24';

const isLinux = process.platform === 'linux';
const isRoot = process.getuid?.() === 0;
export const hasDisplay = () => !isLinux || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

function requirePackages(need, packages, mayInstall) {
  const advice = `${need} On Debian or Ubuntu, run:\n  sudo apt-get install ${packages.join(' ')}`;
  if (!mayInstall || !isRoot || !isInstalled('apt-get')) throw new SetupError(advice);
  console.error(`${need} Installing ${packages.join(' ')}…`);
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  run(['apt-get', 'update', '-qq'], advice, options);
  run(['apt-get', 'install', '-qq', '--no-install-recommends', ...packages], advice, options);
}

function requireLibraries(executable, mayInstall) {
  if (!isLinux) return;
  const missing = spawnSync('ldd', [executable], { encoding: 'utf8' }).stdout?.match(/\S+(?= => not found)/g);
  if (!missing) return;
  const need = `Electron needs system libraries that are missing: ${[...new Set(missing)].join(', ')}.`;
  requirePackages(need, LIBRARY_PACKAGES, mayInstall);
}

/** Where user namespaces are forbidden, as on Ubuntu 24.04, Chromium needs its helper to be setuid root. */
function requireSandbox(folder) {
  if (!isLinux || isRoot || !isInstalled('unshare')) return;
  if (spawnSync('unshare', ['--user', '--map-root-user', 'true']).status === 0) return;
  const helper = join(folder, 'chrome-sandbox');
  const found = statSync(helper, { throwIfNoEntry: false });
  if (found?.uid === 0 && found.mode & 0o4000) return;
  throw new SetupError(
    'This system does not let Electron sandbox the window by itself. Run once:\n' +
      `  sudo chown root "${helper}" && sudo chmod 4755 "${helper}"`,
  );
}

/**
 * The command that starts Electron for a person, once all that it needs is known to be there.
 * @returns {{ executable: string, flags: string[], env: NodeJS.ProcessEnv }}
 */
export function windowCommand() {
  if (!hasDisplay()) {
    throw new SetupError(
      'There is no display to open the window on: neither DISPLAY nor WAYLAND_DISPLAY is set.\n' +
        'Start Portal Tales from a desktop, or play in the terminal with “portal-tales play”.',
    );
  }
  return electronCommand();
}

/** The same for an export, which needs no display. */
export function headlessCommand() {
  const command = electronCommand();
  return {
    ...command,
    flags: [...command.flags, '--disable-gpu', ...(isLinux ? ['--ozone-platform=headless'] : [])],
  };
}

function electronCommand() {
  const { folder, executable } = electronRuntime();
  requireLibraries(executable, false);
  requireSandbox(folder);
  // The terminals of Electron-based editors can leave this set, which would start a plain Node.
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env;
  // Chromium refuses to start its sandbox as root.
  return { executable, flags: isRoot ? ['--no-sandbox'] : [], env };
}

/** The tests of printing check how Chinese breaks into lines, and the app bundles no font for it. */
function requireChineseFont() {
  if (!isLinux || spawnSync('fc-list', [':lang=zh'], { encoding: 'utf8' }).stdout !== '') return;
  requirePackages('The tests need a font with Chinese characters.', ['fonts-droid-fallback'], true);
}

/** Readies the system for tests of the window. */
export function prepareForTests() {
  requireLibraries(electronRuntime().executable, true);
  if (!hasDisplay() && !isInstalled('Xvfb'))
    requirePackages('There is no display, so the tests need a virtual one.', ['xvfb'], true);
  requireChineseFont();
}

/** Does the work on a virtual display of this process's own, unless there is a display already. */
export async function withDisplay(work) {
  if (hasDisplay()) return work();
  // The server finds a free number itself, and tells it once it is ready. It makes no socket file, since in a
  // network namespace a number can look free although another display has that file.
  const options = `-displayfd 1 -screen 0 ${VIRTUAL_SCREEN} -nolisten tcp -nolisten unix -noreset`;
  const server = spawn('Xvfb', options.split(' '), { stdio: ['ignore', 'pipe', 'ignore'] });
  const stop = () => server.kill();
  process.once('exit', stop);
  try {
    for await (const number of createInterface(server.stdout)) {
      process.env.DISPLAY = `:${number}`;
      return await work();
    }
    throw new SetupError(`The virtual display did not start. To see why, run:\n  Xvfb ${options}`);
  } finally {
    delete process.env.DISPLAY;
    stop();
  }
}
