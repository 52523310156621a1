// Lays the page's commands out as native menus, among the entries that every app has.
import type { MenuItemConstructorOptions as Entry } from 'electron';
import { isRecord } from '../../engine/core/schema';
import type { MenuItem } from '../bridge';

const TITLES: Record<MenuItem['menu'], string> = {
  file: '&File',
  edit: '&Edit',
  tools: '&Tools',
  game: '&Game',
  view: '&View',
  help: '&Help',
};

const MOST_ITEMS = 500;

/** Only macOS fires an item for its shortcut, and Electron reports that just as it does Enter in an open menu. */
type ChoiceListener = (id: string, mayBeShortcut: boolean) => void;

function isMenuItem(item: unknown): item is MenuItem {
  if (!isRecord(item)) return false;
  const { id, menu, group, label, shortcut = '', enabled, checked = false } = item;
  return (
    [id, menu, group, label, shortcut].every((text) => typeof text === 'string' && text.length <= 200) &&
    [enabled, checked].every((flag) => typeof flag === 'boolean') &&
    Object.hasOwn(TITLES, menu as string)
  );
}

export function checkMenuItems(items: unknown): MenuItem[] {
  if (Array.isArray(items) && items.length <= MOST_ITEMS && items.every(isMenuItem)) return items;
  throw new TypeError(`setMenu takes a list of at most ${MOST_ITEMS} MenuItem records.`);
}

function entryFor(item: MenuItem, isMac: boolean, onChoice: ChoiceListener): Entry {
  const { id, shortcut, enabled, checked } = item;
  const label = item.label.replaceAll('&', '&&');
  // macOS registers every accelerator that it shows, and one without a modifier would take keys from typing.
  const inLabel = isMac && shortcut !== undefined && !/(Cmd|Command|Ctrl|Control)\+/i.test(shortcut);
  return {
    id,
    label: inLabel ? `${label} (${shortcut})` : label,
    enabled,
    ...(checked !== undefined && { type: 'checkbox', checked }),
    accelerator: inLabel ? undefined : shortcut,
    // The page handles the keys.
    registerAccelerator: false,
    click: (_item, _window, event) =>
      onChoice(id, isMac && !inLabel && event.triggeredByAccelerator === true),
  };
}

export function menuTemplate(
  items: readonly MenuItem[],
  platform: NodeJS.Platform,
  onChoice: ChoiceListener,
): Entry[] {
  const isMac = platform === 'darwin';
  const usual: Record<string, Entry[]> = {
    file: [{ role: isMac ? 'close' : 'quit' }],
    edit: [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }],
    view: [{ role: 'togglefullscreen' }],
  };

  const menus = Object.entries(TITLES).flatMap(([menu, label]): Entry[] => {
    const own = items.filter((item) => item.menu === menu);
    const groups = [...new Set(own.map((item) => item.group))].map((group) =>
      own.filter((item) => item.group === group).map((item) => entryFor(item, isMac, onChoice)),
    );
    if (usual[menu]) groups.push(usual[menu]);
    const submenu = groups.flatMap((group): Entry[] => [{ type: 'separator' }, ...group]).slice(1);
    return submenu.length > 0 ? [{ label, submenu }] : [];
  });
  return isMac ? [{ role: 'appMenu' }, ...menus, { role: 'windowMenu' }] : menus;
}
