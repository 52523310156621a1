import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../scripts/programs.js';
import { test } from './installed';
import { installAndUse } from './npm-package';

/** A repository of the checkout as it stands, so that uncommitted work is tested too. */
function snapshot(repository: string): void {
  const git = (...args: string[]) => execFileSync('git', args, { cwd: ROOT });
  git('init', '--quiet', '--bare', repository);
  const options = [
    `--git-dir=${repository}`,
    `--work-tree=${ROOT}`,
    '-c',
    'user.name=Test',
    '-c',
    'user.email=',
  ];
  git(...options, 'add', '--all');
  git(...options, 'commit', '--quiet', '--no-gpg-sign', '--message=Snapshot');
}

test('the package from a git URL builds itself, opens the window, simulates and prints', async ({
  machine,
}) => {
  const repository = machine.path('portal-tales.git');
  snapshot(repository);
  await installAndUse(machine, `git+${pathToFileURL(repository)}`);
});
