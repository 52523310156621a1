// What the shell guarantees, tried from inside the real page. Every file and server here is the test's own.
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Bridge } from '../electron/bridge';
import { png, sampleEpisode, sampleSave, writeFiles, zipOf } from '../electron/files/testing/samples';
import { ROOT } from '../scripts/programs.js';
import { type App, expect, test } from './app';

declare const portal: Bridge;

const bounds = (app: App) =>
  app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds());

/** Waits for the page to complain of this, and takes it off the faults that would fail the test. */
async function expectViolation(app: App, directive: string) {
  await expect.poll(() => app.faults.join('\n')).toContain(directive);
  app.faults.splice(0, Infinity, ...app.faults.filter((fault) => !fault.includes(directive)));
}

test.describe('the page', () => {
  test.use({ sharesApp: true });

  test('has the bridge, and nothing of Node or Electron', async ({ launch }) => {
    const { page, electron } = await launch();
    const names = ['require', 'process', 'Buffer', 'module', 'ipcRenderer', 'portal'];
    expect(await page.evaluate((all) => all.filter((name) => name in window), names)).toEqual(['portal']);
    const preferences = await electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
    );
    expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });
  });

  test('runs no script that it was not built with', async ({ launch }) => {
    const app = await launch();
    await app.page.evaluate(() => {
      document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
    });
    await expectViolation(app, 'script-src');
    expect(await app.page.evaluate(() => 'ran' in window)).toBe(false);
  });

  test('cannot navigate or open windows', async ({ launch, scratch }) => {
    writeFiles(scratch, { 'other.html': '<p>Elsewhere</p>' });
    const { page, electron } = await launch();
    for (const url of ['/emblems/index.json', pathToFileURL(join(scratch, 'other.html')).href]) {
      const isStillHere = await page.evaluate(async (target) => {
        const opened = window.open(target);
        location.href = target;
        // A navigation would end this script before it answers.
        await new Promise((resolve) => setTimeout(resolve, 500));
        return opened === null;
      }, url);
      expect(isStillHere).toBe(true);
    }
    expect(electron.windows().map((window) => window.url())).toEqual(['app://portal-tales/']);
  });

  test('gains no permission', async ({ launch }) => {
    const { page } = await launch();
    const answers = await page.evaluate(async () => {
      const names = ['geolocation', 'camera', 'microphone', 'clipboard-read'] as PermissionName[];
      const states = await Promise.all(names.map((name) => navigator.permissions.query({ name })));
      return [await Notification.requestPermission(), ...states.map(({ state }) => state)];
    });
    expect(answers).toEqual(Array(5).fill('denied'));
  });

  test('reaches no network, and neither does its session', async ({ launch }) => {
    let contacts = 0;
    const server = createServer((_request, response) => response.end()).on('connection', () => contacts++);
    const udp = createSocket('udp4').on('message', () => contacts++);
    await Promise.all([
      once(server.listen(0, '127.0.0.1'), 'listening'),
      once(udp.bind(0, '127.0.0.1'), 'listening'),
    ]);
    const hosts = {
      tcp: `127.0.0.1:${(server.address() as AddressInfo).port}`,
      udp: `127.0.0.1:${udp.address().port}`,
    };
    try {
      const app = await launch();
      await app.page.evaluate(async ({ tcp, udp }) => {
        const url = `http://${tcp}/`;
        await fetch(url, { mode: 'no-cors' }).catch(() => {});
        new WebSocket(`ws://${tcp}/`);
        new Image().src = url;
        document.head.append(Object.assign(document.createElement('link'), { rel: 'preconnect', href: url }));
        // No content security policy covers WebRTC.
        const turn = { urls: `turn:${tcp}?transport=tcp`, username: 'a', credential: 'b' };
        const peer = new RTCPeerConnection({ iceServers: [{ urls: `stun:${udp}` }, turn] });
        peer.createDataChannel('');
        await peer.setLocalDescription();
        await new Promise((resolve) => setTimeout(resolve, 1500));
      }, hosts);
      await expectViolation(app, hosts.tcp);

      const fromSession = await app.electron.evaluate(
        ({ session }, url) => session.defaultSession.fetch(url).catch(String),
        `http://${hosts.tcp}/`,
      );
      expect(fromSession).toContain('ERR_BLOCKED_BY_CLIENT');
      const dictionaries = await app.electron.evaluate(({ session }) =>
        session.defaultSession.getSpellCheckerLanguages(),
      );
      if (process.platform !== 'darwin') expect(dictionaries).toEqual([]);
      expect(contacts).toBe(0);

      // The server would have noticed.
      await fetch(`http://${hosts.tcp}/`);
      expect(contacts).toBe(1);
    } finally {
      server.close().closeAllConnections();
      udp.close();
    }
  });
});

test.describe('files', () => {
  test.use({ sharesApp: true });

  test('a path or a forged handle opens and deletes nothing', async ({ launch, home, scratch }) => {
    writeFiles(scratch, { 'episode.json': sampleEpisode(), 'a.ptsave': sampleSave() });
    const { page } = await launch({ files: { 'saves/b.ptsave': sampleSave() } });
    const paths = [scratch, join(scratch, 'a.ptsave'), join(home, 'saves/b.ptsave')];
    const results = await page.evaluate(
      (handles) =>
        Promise.all(
          handles.flatMap((handle) => [
            portal.readEpisode(handle),
            portal.readSave(handle),
            portal.deleteSave(handle),
            portal.removeEpisode(handle),
          ]),
        ),
      [...paths, 'b.ptsave', '__proto__', 0, null, {}],
    );
    expect(results.filter(({ ok }) => ok)).toEqual([]);
    expect(paths.every(existsSync)).toBe(true);
    expect(await page.evaluate((save) => portal.autosave(save), sampleSave({ id: '../x' }))).toMatchObject({
      ok: false,
    });
  });

  test('only pictures in an art folder are served, and only as images', async ({ launch, home }) => {
    const { page } = await launch({
      files: {
        'library/a/episode.json': sampleEpisode(),
        'library/a/art/old map.png': png(),
        'library/a/art/script.png': 'window.ran = true',
        'library/a/private.png': png(),
        'library/b.ptpack': zipOf({ 'b/episode.json': sampleEpisode({ id: 'b' }), 'b/art/x.jpg': png() }),
      },
    });
    await page.evaluate(() => portal.listEpisodes());
    const typeAt = (url: string) =>
      page.evaluate((it) => fetch(it).then(({ ok, headers }) => ok && headers.get('Content-Type')), url);
    expect(await typeAt('/episodes/sample/art/old map.png')).toBe('image/png');
    expect(await typeAt('/episodes/b/art/x.jpg')).toBe('image/png');
    for (const url of [
      '/episodes/sample/art/script.png',
      '/episodes/sample/episode.json',
      '/episodes/sample/art/../private.png',
      '/episodes/sample/art/..%2Fprivate.png',
      '/episodes/sample/art/..%5Cprivate.png',
      '/episodes/sample/art/%',
      `/${encodeURIComponent(relative(join(ROOT, 'dist/renderer'), join(home, 'library/a/private.png')))}`,
    ]) {
      expect(await typeAt(url), url).toBe(false);
    }
  });

  test('another window cannot use the bridge', async ({ launch }) => {
    const { electron } = await launch();
    const answer = await electron.evaluate(
      async ({ BrowserWindow }, preload) => {
        const other = new BrowserWindow({ show: false, webPreferences: { preload } });
        await other.loadURL('app://portal-tales/emblems/index.json');
        return other.webContents.executeJavaScript('portal.listSaves().catch(String)');
      },
      join(ROOT, 'dist/electron/preload.cjs'),
    );
    expect(answer).toContain('Only the app’s own page');
  });

  test('the dialogs save where the user says, and open what the user picks', async ({
    launch,
    home,
    scratch,
  }) => {
    writeFiles(scratch, { 'gift.ptpack': zipOf({ 'episode.json': sampleEpisode() }) });
    const app = await launch();
    const saveAs = () => app.page.evaluate((save) => portal.saveAs(save, '../Marsh: day 1'), sampleSave());
    expect(await saveAs()).toEqual({ ok: true, value: null });
    expect((await app.dialogsSeen()).suggestedPaths).toEqual([join(home, 'saves/Marsh day 1.ptsave')]);

    await app.answerDialog(join(scratch, 'Friday'));
    expect(await saveAs()).toEqual({ ok: true, value: 'Friday' });
    expect(await app.page.evaluate(() => portal.listSaves())).toMatchObject([{ fileName: 'Friday.ptsave' }]);
    await app.answerDialog(join(scratch, 'Friday'));
    expect(await saveAs()).toMatchObject({ ok: false, message: expect.stringContaining('exists already') });

    await app.answerDialog(join(scratch, 'gift.ptpack'));
    const episode = await app.page.evaluate(async () => {
      const installed = await portal.installPack((await portal.openFile()).offer.value.handle, false);
      return portal.readEpisode(installed.value.handle);
    });
    expect(episode).toEqual({ ok: true, value: sampleEpisode() });
  });

  test('a file that the app was started with is opened', async ({ launch, scratch }) => {
    writeFiles(scratch, { 'episode.json': sampleEpisode() });
    const { page } = await launch({ open: [scratch] });
    const opened = async () =>
      (await page.evaluate(() => portal.listEpisodes())).filter(({ origin }) => origin === 'opened');
    await expect.poll(opened).toMatchObject([{ playable: { id: 'sample' } }]);
  });

  test('quitting waits for the writes that are on their way', async ({ launch, home }) => {
    const app = await launch();
    await app.page.evaluate(async (save) => {
      for (let n = 1; n <= 40; n++) void portal.autosave({ ...save, name: `${n}`.padEnd(200_000) });
      // Calls arrive in order, so main has them all once it answers this.
      await portal.readPreferences();
    }, sampleSave());
    await app.quit();
    expect(readdirSync(join(home, 'autosaves'))).toEqual(['game-1.ptsave']);
    expect(JSON.parse(readFileSync(join(home, 'autosaves/game-1.ptsave'), 'utf8')).name.trim()).toBe('40');
  });

  test('what was saved survives a kill', async ({ launch }) => {
    const first = await launch();
    await first.page.evaluate((save) => portal.autosave(save), sampleSave());
    await first.page.evaluate(() => portal.writePreferences({ muted: true }));
    await first.kill();
    const { page } = await launch();
    expect(await page.evaluate(() => portal.listSaves())).toMatchObject([{ kind: 'autosave', problems: [] }]);
    expect(await page.evaluate(() => portal.readPreferences())).toEqual({ preferences: { muted: true } });
  });

  test('Chromium’s own data is in the home too', async ({ launch, home }) => {
    const { electron } = await launch();
    const folders = await electron.evaluate(({ app }) =>
      (['userData', 'sessionData', 'crashDumps', 'logs'] as const).map((name) => app.getPath(name)),
    );
    expect(folders.filter((folder) => !folder.startsWith(home))).toEqual([]);
  });
});

test.describe('the window', () => {
  test('opens where it was closed', async ({ launch }) => {
    const place = { x: 60, y: 50, width: 1100, height: 700 };
    const first = await launch();
    await first.electron.evaluate(
      ({ BrowserWindow }, it) => BrowserWindow.getAllWindows()[0].setBounds(it),
      place,
    );
    await expect.poll(() => bounds(first)).toEqual(place);
    await first.quit();
    expect(await bounds(await launch({ size: null }))).toEqual(place);
  });

  test('comes back from a screen that is gone', async ({ launch }) => {
    const window = { x: 30_000, y: 50, width: 1100, height: 700 };
    const app = await launch({ size: null, files: { 'settings.json': { format: 1, window } } });
    const area = await app.electron.evaluate(({ screen }) => screen.getPrimaryDisplay().workArea);
    const { x, width } = await bounds(app);
    expect(width).toBe(1100);
    expect(x + width).toBeLessThanOrEqual(area.x + area.width);
  });

  test('reloads a crashed page, and says so', async ({ launch }) => {
    const app = await launch();
    const bridge = await app.electron.evaluate(async ({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      const reloaded = new Promise((resolve) => webContents.once('did-finish-load', resolve));
      process.kill(webContents.getOSProcessId(), 'SIGKILL');
      await reloaded;
      return webContents.executeJavaScript('portal.listSaves()');
    });
    expect(bridge).toEqual([]);
    expect((await app.dialogsSeen()).messages).toEqual([expect.stringContaining('stopped working')]);
  });

  test('shows the page’s commands in native menus, and leaves their keys to the page', async ({ launch }) => {
    const app = await launch();
    await app.page.waitForLoadState('networkidle');
    await app.page.evaluate(async () => {
      const heard: string[] = (window.heard = []);
      portal.onMenuCommand((id) => heard.push(id));
      addEventListener('keydown', ({ key }) => heard.push(key), true);
      await portal.setMenu([
        { id: 'probe', menu: 'game', group: 'a', label: 'Probe', shortcut: 'J', enabled: true },
      ]);
    });
    const menus = await app.electron.evaluate(({ Menu, BrowserWindow }) => {
      BrowserWindow.getAllWindows()[0].webContents.sendInputEvent({ type: 'keyDown', keyCode: 'J' });
      return Menu.getApplicationMenu().items.flatMap(({ submenu }) =>
        submenu.items.map(({ role, id }) => role ?? id),
      );
    });
    expect(menus).toEqual(expect.arrayContaining(['quit', 'copy', 'paste', 'probe', 'togglefullscreen']));
    expect(menus).not.toContain('toggledevtools');

    const heard = () => app.page.evaluate(() => window.heard);
    await expect.poll(heard).toEqual(['j']);
    await app.chooseMenuItem('probe');
    await expect.poll(heard).toEqual(['j', 'probe']);
    await expect(app.page.evaluate(() => portal.setMenu([{ role: 'toggleDevTools' }]))).rejects.toThrow(
      'MenuItem',
    );
  });
});
