import { statSync } from 'node:fs';
import modules from 'node:module';
import { join } from 'node:path';
import { app } from 'electron';
import { Cache } from '../files/cache';
import type { Verdicts } from '../files/findings';
import type { Listed } from '../files/listing';
import { APP_ROOT, type Places } from '../files/places';
import type { Writer } from '../files/writer';

export interface Caches {
  /** The library as it was last listed. */
  listing: Cache<Listed[]>;
  verdicts: Cache<Verdicts>;
}

/** Changes whenever the app is built, updated or moved. */
function thisBuild(): string {
  // What lies within the packaged app's archive has no date of its own.
  const file = APP_ROOT.endsWith('.asar') ? APP_ROOT : join(APP_ROOT, 'dist/electron/main.js');
  process.noAsar = true;
  try {
    const { size, mtimeMs } = statSync(file);
    return [app.getVersion(), size, mtimeMs, file].join(' ');
  } finally {
    process.noAsar = false;
  }
}

/** The window takes no click while the games' rules are compiled, so that is done once for each build. */
export function keepCompiledCode({ chromium }: Places): void {
  // Electron's Node is newer than the one whose types the command is checked against.
  const { enableCompileCache } = modules as unknown as { enableCompileCache(folder: string): unknown };
  enableCompileCache(join(chromium, 'compiled'));
}

export function cachesIn({ chromium }: Places, writer: Writer): Caches {
  const build = thisBuild();
  return {
    listing: new Cache(join(chromium, 'listing.json'), build, writer),
    verdicts: new Cache(join(chromium, 'verdicts.json'), build, writer),
  };
}
