import { execFileSync } from 'node:child_process';
import { ROOT } from '../scripts/programs.js';
import { test, timed } from './installed';
import { installAndUse } from './npm-package';

test('the package from “npm pack” opens the window, simulates and prints', async ({ machine }) => {
  const name = await timed('npm pack', () =>
    execFileSync('npm', ['pack', '--silent', '--pack-destination', machine.folder], {
      cwd: ROOT,
      encoding: 'utf8',
    }),
  );
  await installAndUse(machine, machine.path(name.trim()));
});
