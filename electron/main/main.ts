// The main process: puts the files, the guards and the window together.
import { join } from 'node:path';
import { app, dialog, nativeTheme } from 'electron';
import { causeOf } from '../files/failures';
import { finishInstalling } from '../files/install';
import { homeFolder, placesIn } from '../files/places';
import { Saves } from '../files/saves';
import { SettingsFile } from '../files/settings';
import { Writer } from '../files/writer';
import { answerCalls } from './calls';
import { Catalogue } from './catalogue';
import { confineEveryPage, confineSession } from './confinement';
import { filesGiven } from './given-files';
import { bringForward, handOver, onHandOver } from './instance';
import { MenuBar } from './menu';
import { notify } from './page';
import { registerScheme, serveApp } from './protocol';
import { openWindow } from './window';
import { Workshop } from './workshop';

const places = placesIn(homeFolder());
const writer = new Writer();
const waitingFiles = filesGiven(process.argv, Boolean(process.defaultApp));

async function start(): Promise<void> {
  confineSession();
  // The menus and dialogs should match the dark table.
  nativeTheme.themeSource = 'dark';
  const settings = await SettingsFile.read(places.settings, writer);
  // A library that cannot be changed must not stop the start. The next one tries again.
  await finishInstalling(places, writer).catch(() => {});
  const saves = new Saves(places, writer);
  const catalogue = new Catalogue(places, saves, writer);
  serveApp({
    episodes: (id, path) => catalogue.picture(id, path),
    drafts: (handle, path) => workshop.picture(handle, path),
  });
  const menuBar = new MenuBar();
  const window = openWindow(settings);
  const workshop = new Workshop(window, places, catalogue, settings, writer);
  menuBar.serve(window);
  answerCalls({ window, menuBar, places, catalogue, workshop, saves, settings, waitingFiles });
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

app
  .whenReady()
  .then(start)
  .catch((thrown) => {
    dialog.showErrorBox('Portal Tales could not start', causeOf(thrown));
    app.exit(3);
  });
