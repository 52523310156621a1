// What must work once npm has installed the package, wherever that came from.
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { PDFDocument } from '@cantoo/pdf-lib';
import { BUNDLED } from '../engine/core/testing/bundled';
import { button, DEBUGGING_FLAG, expect, expectLicences, type Machine, timed } from './installed';

const [{ id, title }] = BUNDLED;

export async function installAndUse(machine: Machine, source: string): Promise<void> {
  const command = machine.path('node_modules/.bin/portal-tales');
  const inPackage = (path = '') => machine.path('node_modules/portal-tales', path);

  await timed('npm install', async () => {
    writeFileSync(machine.path('package.json'), '{ "private": true }');
    await machine.run('npm', 'install', '--prefer-offline', source);
  });
  expect(existsSync(machine.path('node_modules/electron/package.json'))).toBe(true);
  const files = readdirSync(inPackage(), { recursive: true, encoding: 'utf8' });
  expect(files.filter((file) => /node_modules|\.(stamps|licences|map|ts|svelte)$/.test(file))).toEqual([]);
  expect(files).toContain('LICENCE.txt');
  expectLicences(readFileSync(inPackage('dist/THIRD-PARTY-LICENCES.txt'), 'utf8'));

  await timed('open the window', async () => {
    const app = await machine.open([command], { PORTAL_TALES_ELECTRON_FLAGS: DEBUGGING_FLAG });
    await expect(button(app.page, `Play ${title}`)).toBeVisible();
    app.process.kill('SIGTERM');
    expect(await once(app.process, 'exit')).toEqual([0, null]);
  });

  await timed('simulate', async () => {
    const options = ['--games', '20', '--workers', '2', '--seed', '1', '--json'];
    const { outcomes } = JSON.parse(await machine.run(command, 'simulate', id, ...options));
    expect(Object.values<number>(outcomes).reduce((sum, games) => sum + games)).toBe(20);
  });

  await timed('print', async () => {
    const said = await machine.run(command, 'print', id, '--out', 'pack.pdf');
    const pages = (await PDFDocument.load(readFileSync(machine.path('pack.pdf')))).getPageCount();
    expect(pages).toBeGreaterThan(1);
    expect(said).toContain(`${pages} pages`);
  });
}
