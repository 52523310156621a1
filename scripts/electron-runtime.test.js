import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { zipSync } from 'fflate';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readJson, ROOT } from './programs.js';

const { version } = readJson(join(ROOT, 'node_modules/electron/package.json'));
const ARCHIVE = `electron-v${version}-linux-${process.arch}.zip`;

const ASK = `import('./scripts/electron-runtime.js')
  .then(({ electronRuntime }) => electronRuntime().executable)
  .then(console.log, (error) => console.log(error.message))`;

/** A machine with an empty cache, no micromamba, and a mirror that has these files. */
async function newMachine(files) {
  const cache = mkdtempSync(join(tmpdir(), 'portal-tales-'));
  const mirror = createServer(({ url }, response) => {
    const file = files[url.split('/').at(-1)];
    response.writeHead(file ? 200 : 404).end(file);
  });
  await once(mirror.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    mirror.close();
    rmSync(cache, { recursive: true });
  });
  const env = {
    PATH: cache,
    XDG_CACHE_HOME: cache,
    ELECTRON_MIRROR: `http://127.0.0.1:${mirror.address().port}/`,
    electron_use_remote_checksums: '1',
  };
  const ask = () => promisify(execFile)(process.execPath, ['-e', ASK], { cwd: ROOT, env });
  return { cache, ask };
}

describe.runIf(process.platform === 'linux')('on a machine without Electron', () => {
  test('it is fetched into the cache, once', async () => {
    const zip = zipSync({ electron: Buffer.from('the program') });
    const sums = `${createHash('sha256').update(zip).digest('hex')} *${ARCHIVE}\n`;
    const { cache, ask } = await newMachine({ [ARCHIVE]: zip, 'SHASUMS256.txt': sums });
    const executable = join(cache, `portal-tales/electron-${version}/electron`);
    expect(await ask()).toEqual({
      stdout: `${executable}\n`,
      stderr: expect.stringContaining('Getting Electron'),
    });
    expect(readFileSync(executable, 'utf8')).toBe('the program');
    expect(await ask()).toEqual({ stdout: `${executable}\n`, stderr: '' });
  });

  test('a failed download says why, and what to do', async () => {
    const { ask } = await newMachine({});
    expect((await ask()).stdout).toMatch(/could not be installed[^]*404[^]*ELECTRON_OVERRIDE_DIST_PATH/);
  });
});
