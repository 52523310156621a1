// Starts the real main process under `npm run dev`, so that the app itself holds no code for development.
import { app, BrowserWindow } from 'electron';
import '../dist/electron/main.js';

process.on('message', (order) => {
  if (order === 'quit') app.quit();
  else for (const window of BrowserWindow.getAllWindows()) window.webContents.reloadIgnoringCache();
});
process.on('disconnect', () => app.quit());

app.on('web-contents-created', (_event, contents) => {
  contents.on('before-input-event', (_input, { type, key }) => {
    if (type === 'keyDown' && key === 'F12') contents.toggleDevTools();
  });
});
