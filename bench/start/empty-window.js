// The yardstick: a window of the app's size with one button, which shows that it was pressed.
import { app, BrowserWindow } from 'electron';

const PAGE = `<button aria-label="Mute" aria-pressed="false" onclick="this.ariaPressed = this.innerText = true">Mute</button>`;

app.whenReady().then(() => {
  const [width, height] = process.env.WINDOW_SIZE.split('x').map(Number);
  void new BrowserWindow({ width, height }).loadURL(`data:text/html,${PAGE}`);
});
