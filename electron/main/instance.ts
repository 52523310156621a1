// One app at a time for each home, since two would write over each other's saves and settings.
import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { app, type BrowserWindow } from 'electron';

interface Message {
  /** A JSON list, percent-encoded. */
  files: string;
}

const LOCK_FILE = process.platform === 'win32' ? 'lockfile' : 'SingletonLock';

/** Chromium's lock has a socket in the temporary folder, and crashes if that path is too long for one. */
const LONGEST_TEMPORARY_PATH = 70;

function isLocked(): boolean {
  try {
    lstatSync(join(app.getPath('userData'), LOCK_FILE));
    return true;
  } catch {
    return false;
  }
}

/**
 * Gives the files to the app that has this home open, if one has. Otherwise this app takes the home.
 * Call once `userData` is set, for the lock lies there.
 */
export function handOver(files: string[]): boolean {
  if (process.platform === 'linux' && Buffer.byteLength(app.getPath('temp')) > LONGEST_TEMPORARY_PATH)
    return false;
  // Electron loses a message that has zero bytes in a row, as an empty list or a Greek name would give it, and
  // then kills the first app for not answering. So the message is plain ASCII.
  const message: Message = { files: encodeURIComponent(JSON.stringify(files)) };
  // A home that cannot hold a lock, such as a read-only one, is refused it too. The app must still start there.
  return !app.requestSingleInstanceLock(message) && isLocked();
}

/** Hears of each later start, with the files that it was given. */
export function onHandOver(listener: (files: string[]) => void): void {
  app.on('second-instance', (_event, _argv, _folder, data) => {
    listener(JSON.parse(decodeURIComponent((data as Message).files)));
  });
  // macOS starts no second app. It sends an event, which can come before the first is ready.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    listener([path]);
  });
}

export function bringForward(window: BrowserWindow): void {
  if (window.isDestroyed()) return;
  if (window.isMinimized()) window.restore();
  window.show();
  window.focus();
}
