import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { windowCommand } from '../../scripts/desktop.js';
import { SetupError } from '../../scripts/programs.js';
import { APP_ROOT } from '../files/places';
import { EXIT, Failure, wrongUsage } from './failure';

function requireFile(file: string): void {
  if (existsSync(file)) return;
  // A bare word is more likely a mistyped command than a file.
  if (/^[\w-]+$/.test(file))
    wrongUsage(`“${file}” is neither a command nor a file. Add --help to see the usage.`);
  throw new Failure(EXIT.badInput, [`${file}: error: There is no such file.`]);
}

export function requireElectron(command = windowCommand): ReturnType<typeof windowCommand> {
  try {
    return command();
  } catch (thrown) {
    throw thrown instanceof SetupError ? new Failure(EXIT.machineFailed, thrown.message.split('\n')) : thrown;
  }
}

/** Opens the window, and waits until it is closed. */
export async function openApp(file?: string): Promise<void> {
  if (file !== undefined) requireFile(file);
  const { executable, flags, env } = requireElectron();
  const files = file === undefined ? [] : [resolve(file)];
  const usersFlags = process.env.PORTAL_TALES_ELECTRON_FLAGS?.match(/\S+/g) ?? [];
  const app = spawn(executable, [...flags, ...usersFlags, APP_ROOT, ...files], { env, stdio: 'inherit' });
  // Being told to stop asks the app to quit, which lets it finish writing.
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => app.kill(signal));
  const [status, signal] = await once(app, 'exit');
  if (status === 0 || app.killed) return;
  throw new Failure(EXIT.machineFailed, [`Electron stopped with ${signal ?? `status ${status}`}.`]);
}
