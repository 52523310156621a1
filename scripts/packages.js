// Installs the npm packages, unless what is installed already matches the lock file.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readJson, ROOT, run } from './programs.js';

function matchesLockFile(folder) {
  const record = join(folder, 'node_modules/.package-lock.json');
  if (!existsSync(record)) return false;
  const installed = readJson(record).packages;
  return Object.entries(readJson(join(folder, 'package-lock.json')).packages).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
}

export function installPackages(folder = ROOT) {
  if (matchesLockFile(folder)) return;
  console.error('Installing the npm packages…');
  run(
    // Electron's installer asks for a newer Node than it needs, which would fill the screen with warnings.
    // The last two flags undo what “npm install --global” and “npm pack --dry-run” pass down to “prepare”.
    ['npm', 'ci', '--include=dev', '--loglevel=error', '--no-global', '--no-dry-run'],
    'The npm packages could not be installed. The first run needs a network that reaches your npm registry.',
    { cwd: folder, shell: process.platform === 'win32', stdio: ['inherit', process.stderr, 'inherit'] },
  );
}
