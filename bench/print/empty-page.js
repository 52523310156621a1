// The yardstick: Electron starts, prints one empty page to the file named last, and ends.
import { writeFileSync } from 'node:fs';
import { app, BrowserWindow } from 'electron';

app.whenReady().then(async () => {
  const window = new BrowserWindow({ show: false, webPreferences: { offscreen: true } });
  await window.loadURL('about:blank');
  writeFileSync(process.argv.at(-1), await window.webContents.printToPDF({}));
  app.exit(0);
});
