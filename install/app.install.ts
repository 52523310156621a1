import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { listPackage } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { episodeOf } from '../e2e/support/scenes';
import { png, writeFiles, zipOf } from '../electron/files/testing/samples';
import { BUNDLED } from '../engine/core/testing/bundled';
import { windowCommand } from '../scripts/desktop.js';
import { ROOT } from '../scripts/programs.js';
import { button, DEBUGGING_FLAG, expect, expectLicences, type Machine, test, timed } from './installed';

const [{ title }] = BUNDLED;

/** The app as users get it, but for one more bundled episode, which has a picture. Gives its folder. */
function packageInto(machine: Machine): string {
  writeFiles(machine.folder, {
    'extra/painted/episode.json': { ...episodeOf(), id: 'painted', title: 'Painted', cover: 'art/cover.png' },
    'extra/painted/art/cover.png': png(7, 5),
    'builder.json': {
      extends: join(ROOT, 'electron-builder.yml'),
      directories: { output: machine.path('release') },
      files: [{ from: machine.path('extra'), to: 'content' }],
    },
  });
  const command = ['run', 'package', '--', '--dir', '--config', machine.path('builder.json')];
  const { status, stdout, stderr } = spawnSync('npm', command, { cwd: ROOT, encoding: 'utf8' });
  expect(status, stdout + stderr).toBe(0);
  const unpacked = readdirSync(machine.path('release')).find((name) => name.endsWith('-unpacked'))!;
  return machine.path('release', unpacked);
}

async function fusesOf(executable: string): Promise<Record<string, boolean>> {
  const wire = await getCurrentFuseWire(executable);
  const fuses = Object.values(FuseV1Options).filter((fuse) => typeof fuse === 'number');
  return Object.fromEntries(
    fuses.map((fuse) => [FuseV1Options[fuse], String.fromCharCode(wire[fuse]) === '1']),
  );
}

function expectOnlyWhatIsNeeded(resources: string): void {
  expect(readdirSync(resources).sort()).toEqual(['LICENCE.txt', 'THIRD-PARTY-LICENCES.txt', 'app.asar']);
  expectLicences(readFileSync(join(resources, 'THIRD-PARTY-LICENCES.txt'), 'utf8'));
  const files = listPackage(join(resources, 'app.asar'), { isPack: false });
  expect(files).toContain('/resources/icons/256x256.png');
  expect(files).toContain('/dist/renderer/notices.json');
  expect(files.filter((file) => /node_modules|\/\.|\/cli\/|\.(map|ts)$/.test(file))).toEqual([]);
}

test('the packaged app plays, edits and opens files, with no network', async ({ machine }) => {
  test.skip(process.platform !== 'linux', 'This test knows only the layout of the Linux build.');
  if (Object.keys(networkInterfaces()).join() !== 'lo')
    console.log('This system cannot turn the network off for the test, so it stays on.');

  const folder = await timed('package', () => packageInto(machine));
  const command = [join(folder, 'portal-tales'), ...windowCommand().flags];
  expectOnlyWhatIsNeeded(join(folder, 'resources'));
  expect(await fusesOf(command[0])).toEqual({
    RunAsNode: false,
    EnableCookieEncryption: false,
    EnableNodeOptionsEnvironmentVariable: false,
    EnableNodeCliInspectArguments: false,
    EnableEmbeddedAsarIntegrityValidation: true,
    OnlyLoadAppFromAsar: true,
    LoadBrowserProcessSpecificV8Snapshot: false,
    GrantFileProtocolExtraPrivileges: false,
  });

  const { page } = await timed('start', () => machine.open([...command, DEBUGGING_FLAG]));
  await expect(button(page, 'Play Painted').locator('img')).toHaveJSProperty('naturalWidth', 7);

  await timed('open a pack that is given to a second start', async () => {
    writeFiles(machine.folder, { 'Δώρο 1.ptpack': zipOf({ 'episode.json': episodeOf() }) });
    await machine.run(...command);
    await machine.run(...command, 'Δώρο 1.ptpack');
    await expect(button(page, `Play ${episodeOf().title}`)).toBeVisible();
  });

  // Making the PDF asks for its name in a native dialog, which the debugging port cannot answer.
  await timed('preview the printed pack', async () => {
    await button(page, `Print ${title}`).click();
    await expect(page.getByRole('region', { name: 'Preview' })).toContainText(title);
    await button(page, 'Library').click();
  });

  await timed('start a game', async () => {
    await button(page, `Play ${title}`).click();
    await page.getByRole('button', { name: 'Begin' }).click();
    await button(page, 'Set out').click();
    await expect(page.getByTestId('prompt')).not.toBeEmpty();
    await expect.poll(() => readdirSync(join(machine.home, 'autosaves'))).not.toEqual([]);
  });

  await timed('start again after a kill, and save a copy in the editor', async () => {
    await machine.switchOff();
    const { page } = await machine.open([...command, DEBUGGING_FLAG]);
    await button(page, 'Edit a copy: Painted').click();
    await page.getByTestId('save-status').waitFor();
    await page.keyboard.press('Control+s');
    await expect(page.getByTestId('save-status')).toHaveText('Saved');
    const library = readdirSync(join(machine.home, 'library'), { recursive: true });
    expect(library).toContainEqual(expect.stringMatching(/art\/cover\.png$/));
  });
});
