// The app as users get it, and its yardstick: the same package with an empty window in place of the app.
import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createPackage } from '@electron/asar';
import { expect } from '@playwright/test';
import { writeFiles } from '../../electron/files/testing/samples';
import { ROOT } from '../../scripts/programs.js';

/** Gives the two executables. Knows only the layout of the Linux build. */
export async function packageBoth(folder: string): Promise<{ app: string; empty: string }> {
  const release = join(folder, 'release');
  const command = ['run', 'package', '--', '--dir', `-c.directories.output=${release}`];
  const { status, stdout, stderr } = spawnSync('npm', command, { cwd: ROOT, encoding: 'utf8' });
  expect(status, stdout + stderr).toBe(0);
  const app = join(
    release,
    readdirSync(release).find((name) => name.endsWith('-unpacked'))!,
  );

  const empty = join(folder, 'empty');
  cpSync(app, empty, { recursive: true });
  writeFiles(folder, {
    'source/package.json': { name: 'empty', version: '1.0.0', type: 'module', main: 'main.js' },
    'source/main.js': readFileSync(new URL('empty-window.js', import.meta.url)),
  });
  await createPackage(join(folder, 'source'), join(empty, 'resources/app.asar'));
  return { app: join(app, 'portal-tales'), empty: join(empty, 'portal-tales') };
}
