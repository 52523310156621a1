import { join } from 'node:path';
import { BrowserWindow, dialog, screen } from 'electron';
import { APP_ROOT } from '../files/places';
import type { SettingsFile } from '../files/settings';
import { PAGE_URL } from './page';
import { MINIMUM_SIZE, placeWindow } from './placement';

/** How long the window must lie still before its place is written. */
const SETTLING_MS = 500;

function rememberPlace(window: BrowserWindow, settings: SettingsFile): void {
  let timer: NodeJS.Timeout | undefined;
  function remember(): void {
    clearTimeout(timer);
    if (window.isDestroyed()) return;
    const place = {
      ...settings.current.window,
      ...window.getNormalBounds(),
      maximised: window.isMaximized(),
    };
    // A forgotten place is not worth a message. A failing disk shows itself at the next autosave.
    settings.change({ window: place }).catch(() => {});
  }
  function rememberSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(remember, SETTLING_MS);
  }
  window.on('move', rememberSoon).on('resize', rememberSoon).on('close', remember);
}

/** A page that crashes again while the message shows waits for it to be closed, so it cannot loop unattended. */
function reloadAfterCrashes(window: BrowserWindow): void {
  let message: Promise<unknown> | undefined;
  window.webContents.on('render-process-gone', async (_event, { reason }) => {
    if (reason === 'clean-exit') return;
    await message;
    if (window.isDestroyed()) return;
    message = dialog.showMessageBox(window, {
      type: 'warning',
      message: 'The window stopped working, and has been started again.',
      detail:
        'Games, and the forces that you build for them, are saved after every change. The library offers to recover unsaved work from the editor, and a set-up screen a board that you were making.',
    });
    // Reloading while Chromium still reports the crash can bring the whole app down.
    setImmediate(() => window.isDestroyed() || window.webContents.reload());
  });
}

export function openWindow(settings: SettingsFile): BrowserWindow {
  const last = settings.current.window;
  const areas = [screen.getPrimaryDisplay(), ...screen.getAllDisplays()].map((display) => display.workArea);
  const window = new BrowserWindow({
    ...placeWindow(last, areas),
    minWidth: MINIMUM_SIZE.width,
    minHeight: MINIMUM_SIZE.height,
    title: 'Portal Tales',
    icon: join(APP_ROOT, 'resources/icons/256x256.png'),
    backgroundColor: '#1a130e',
    webPreferences: {
      preload: join(APP_ROOT, 'dist/electron/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  if (last?.maximised) window.maximize();
  rememberPlace(window, settings);
  reloadAfterCrashes(window);
  void window.loadURL(PAGE_URL);
  return window;
}
