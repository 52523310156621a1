import { type BrowserWindow, Menu } from 'electron';
import type { MenuItem } from '../bridge';
import { menuTemplate } from './menu-template';
import { notify } from './page';

/** A menu item that fires this soon after a key went to the page is that key's echo. */
const ECHO_MS = 500;

export class MenuBar {
  private window?: BrowserWindow;
  private shown?: string;
  private lastKeyAt = -Infinity;

  /** Make this before the window, whose size must allow for it. */
  constructor() {
    this.show([]);
  }

  serve(window: BrowserWindow): void {
    this.window = window;
    window.webContents.on('before-input-event', () => (this.lastKeyAt = performance.now()));
  }

  show(items: MenuItem[]): void {
    // Replacing the menu bar closes an open menu and is slow, and most changes only enable or disable an item.
    const wanted = JSON.stringify(items.map(({ enabled, ...rest }) => rest));
    if (wanted === this.shown) return this.enable(items);
    const template = menuTemplate(items, process.platform, (id, mayBeShortcut) => {
      // A click flips a check mark by itself, which the page may not agree with.
      this.shown = undefined;
      const isEcho = mayBeShortcut && performance.now() - this.lastKeyAt < ECHO_MS;
      if (this.window && !isEcho) notify(this.window, 'menuCommand', id);
    });
    Menu.setApplicationMenu(Menu.buildFromTemplate(template));
    this.shown = wanted;
  }

  private enable(items: readonly MenuItem[]): void {
    const menu = Menu.getApplicationMenu()!;
    for (const { id, enabled } of items) menu.getMenuItemById(id)!.enabled = enabled;
  }
}
