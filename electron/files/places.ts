import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';

/** This file is two folders down, both as source and in a bundle. */
export const APP_ROOT = resolve(fileURLToPath(import.meta.url), '../../..');

/** Where the app keeps things. The window and the command line both ask here, and so agree. */
export interface Places {
  bundled: string;
  library: string;
  saves: string;
  autosaves: string;
  rosters: string;
  /** Unsaved work of the editor. */
  recovery: string;
  /** Episodes that an installed pack took the place of. */
  replaced: string;
  /** Episodes that the user took out of the library. */
  removed: string;
  settings: string;
  /** Chromium's caches and crash dumps. */
  chromium: string;
}

export function homeFolder(): string {
  return resolve(process.env.PORTAL_TALES_HOME || envPaths('portal-tales', { suffix: '' }).data);
}

export function placesIn(home: string): Places {
  return {
    bundled: join(APP_ROOT, 'content'),
    library: join(home, 'library'),
    saves: join(home, 'saves'),
    autosaves: join(home, 'autosaves'),
    rosters: join(home, 'rosters'),
    recovery: join(home, 'recovery'),
    replaced: join(home, 'replaced'),
    removed: join(home, 'removed'),
    settings: join(home, 'settings.json'),
    chromium: join(home, 'chromium'),
  };
}
