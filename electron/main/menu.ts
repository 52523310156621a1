import { Menu } from 'electron';
import type { MenuItem } from '../bridge';
import { menuTemplate } from './menu-template';

let shown: string | undefined;

export function showMenu(items: MenuItem[], onCommand: (id: string) => void): void {
  // Replacing the menu bar closes an open menu, so leave it be when nothing has changed.
  const wanted = JSON.stringify(items);
  if (wanted === shown) return;
  const template = menuTemplate(items, process.platform, (id) => {
    // A click flips a check mark by itself, which the page may not agree with.
    shown = undefined;
    onCommand(id);
  });
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
  shown = wanted;
}
