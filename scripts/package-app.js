// Runs electron-builder, with the Electron and the archiver that this machine already has.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from './build.js';
import { electronRuntime } from './electron-runtime.js';
import { pathOfProgram, run, tool } from './programs.js';

const SYSTEM_FLAGS = { linux: /^(--linux|-\w*l)/, darwin: /^(--mac|-\w*[mo])/, win32: /^(--win|-\w*w)/ };
const PROCESSORS = ['x64', 'arm64', 'ia32', 'armv7l', 'universal'];

/** Whether electron-builder's arguments ask for a system or a processor other than this machine's. */
export function isForOtherMachine(args, { platform, arch } = process) {
  const systems = Object.keys(SYSTEM_FLAGS).filter((system) => system !== platform);
  const processors = PROCESSORS.filter((processor) => processor !== arch);
  return args.some(
    (argument) =>
      systems.some((system) => SYSTEM_FLAGS[system].test(argument)) ||
      processors.some((processor) => argument === `--${processor}` || argument.endsWith(`:${processor}`)),
  );
}

function ownRuntime() {
  const { folder } = electronRuntime();
  const version = readFileSync(join(folder, 'version'), 'utf8').trim();
  return [`-c.electronDist=${folder}`, `-c.electronVersion=${version}`];
}

function archiverSettings() {
  if (process.platform !== 'linux') return {};
  // The default level, 9, takes minutes to make a tar.gz.
  return { ELECTRON_BUILDER_7ZIP_PATH: pathOfProgram('7za'), ELECTRON_BUILDER_COMPRESSION_LEVEL: '3' };
}

export async function packageApp(args) {
  await build();
  run(
    [...tool('electron-builder'), ...(isForOtherMachine(args) ? [] : ownRuntime()), ...args],
    'Packaging failed. Every target but “dir” downloads its tools on first use, and so needs the network.\n' +
      'Without it, “npm run package -- --dir” still works, as does tar.gz once 7za is installed (p7zip-full on Debian).',
    { env: { ...archiverSettings(), ...process.env } },
  );
}
