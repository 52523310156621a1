import type { BrowserWindow } from 'electron';
import type { Notice } from '../channels';

export const SCHEME = 'app';
export const PAGE_URL = `${SCHEME}://portal-tales/`;

export function isAppUrl(url: string): boolean {
  return url.startsWith(PAGE_URL);
}

export function notify(window: BrowserWindow, notice: Notice, detail?: unknown): void {
  if (!window.isDestroyed()) window.webContents.send(notice, detail);
}
