// The main process: puts the files, the guards and the window together.
import { join } from 'node:path';
import { app, dialog, nativeTheme } from 'electron';
import { causeOf } from '../files/failures';
import { homeFolder, placesIn } from '../files/places';
import { SettingsFile } from '../files/settings';
import { Writer } from '../files/writer';
import { cachesIn, keepCompiledCode } from './caches';
import { answerCalls } from './calls';
import { confineEveryPage, confineSession } from './confinement';
import { filesGiven } from './given-files';
import { Handles } from './handles';
import { bringForward, handOver, onHandOver } from './instance';
import { MenuBar } from './menu';
import { notify } from './page';
import { registerScheme, serveApp } from './protocol';
import type { Services } from './services';
import { openWindow } from './window';

const places = placesIn(homeFolder());
const writer = new Writer();
const waitingFiles = filesGiven(process.argv, Boolean(process.defaultApp));

function start(settings: SettingsFile): void {
  confineSession();
  // The menus and dialogs should match the dark table.
  nativeTheme.themeSource = 'dark';
  let starting: Promise<Services> | undefined;
  const services = (): Promise<Services> =>
    (starting ??= import('./services').then(({ startServices }) => startServices(basics)));
  serveApp({
    episodes: async (id, path) => (await services()).catalogue.picture(id, path),
    drafts: async (handle, path) => (await services()).workshop.picture(handle, path),
  });
  const menuBar = new MenuBar();
  const window = openWindow(settings);
  menuBar.serve(window);
  const [caches, episodeHandles] = [cachesIn(places, writer), new Handles()];
  const basics = { window, menuBar, places, writer, settings, caches, episodeHandles, waitingFiles };
  answerCalls(basics, services);
  onHandOver(() => {
    bringForward(window);
    notify(window, 'filesWaiting');
  });
}

app.setName('Portal Tales');
app.setPath('userData', places.chromium);
app.setPath('sessionData', places.chromium);
app.setPath('crashDumps', join(places.chromium, 'crashes'));
app.setPath('logs', join(places.chromium, 'logs'));
if (handOver(waitingFiles)) {
  console.error('Portal Tales is already open, and its window has been brought forward.');
  process.exit(0);
}
keepCompiledCode(places);
registerScheme();
confineEveryPage();

onHandOver((files) => waitingFiles.push(...files));
app.on('window-all-closed', () => app.quit());
app.on('will-quit', (event) => {
  if (!writer.isBusy) return;
  event.preventDefault();
  // Electron ignores a quit that comes before it has finished cancelling this one.
  void writer.settled().then(() => setImmediate(() => app.quit()));
});

Promise.all([SettingsFile.read(places.settings, writer), app.whenReady()])
  .then(([settings]) => start(settings))
  .catch((thrown) => {
    dialog.showErrorBox('Portal Tales could not start', causeOf(thrown));
    app.exit(3);
  });
