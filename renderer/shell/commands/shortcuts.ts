// Shortcuts are written in Electron's notation, so that the menus can show the very same text.

type KeyPress = Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>;

const KEYS: Record<string, string[]> = { plus: ['+', '='] };
/** Keys that people are used to from other programs, and that do the same. */
const SYNONYMS: Record<string, string> = { 'CmdOrCtrl+Shift+Z': 'CmdOrCtrl+Y' };

export function matchesShortcut(shortcut: string, press: KeyPress): boolean {
  if (shortcut in SYNONYMS && matchesShortcut(SYNONYMS[shortcut], press)) return true;
  const parts = shortcut.toLowerCase().split('+');
  const key = parts[parts.length - 1];
  // Many layouts need Shift to type a sign or a digit.
  const shiftMatters = /^[a-z]/.test(key) && !(key in KEYS);
  return (
    (KEYS[key] ?? [key]).includes(press.key.toLowerCase()) &&
    parts.includes('cmdorctrl') === (press.ctrlKey || press.metaKey) &&
    parts.includes('alt') === press.altKey &&
    (!shiftMatters || parts.includes('shift') === press.shiftKey)
  );
}

/** The keys to show to a person. */
export function keysOf(shortcut: string, isMac = navigator.platform.startsWith('Mac')): string[] {
  const names: Record<string, string> = { CmdOrCtrl: isMac ? '⌘' : 'Ctrl', Plus: '+', '-': '−' };
  return shortcut.split('+').map((part) => names[part] ?? part);
}

export function isDialogOpen(): boolean {
  return [...document.getElementsByTagName('dialog')].some((dialog) => dialog.matches(':modal'));
}

/** Whether a key press belongs to a field or a dialog, and not to the screen behind. */
export function isSpokenFor({ target }: Event): boolean {
  const field = 'input:not([type=checkbox], [type=radio]), select, textarea';
  return isDialogOpen() || (target instanceof Element && target.matches(field));
}
