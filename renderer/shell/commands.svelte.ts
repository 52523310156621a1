// A command is one record, which feeds the native menus, the keys, the toolbar and the list of shortcuts.
import { untrack } from 'svelte';
import type { MenuItem } from '../../electron/bridge';
import { isSpokenFor, matchesShortcut } from './shortcuts';

export interface Command extends Omit<MenuItem, 'enabled'> {
  emblem?: string;
  /** True unless given. */
  enabled?: boolean;
  run(): unknown;
}

let sources: readonly (() => Command[])[] = $state.raw([]);
const commands = $derived(sources.flatMap((source) => source()));

export function allCommands(): Command[] {
  return commands;
}

/** Offers commands for as long as the calling component is mounted. `source` may read state. */
export function offerCommands(source: () => Command[]): void {
  $effect(() => {
    sources = [...untrack(() => sources), source];
    return () => queueMicrotask(() => (sources = sources.filter((each) => each !== source)));
  });
}

export function runCommand(id: string): void {
  const command = commands.find((each) => each.id === id);
  if (command && command.enabled !== false) command.run();
}

export function runShortcut(press: KeyboardEvent): void {
  const command = commands.find(({ shortcut }) => shortcut && matchesShortcut(shortcut, press));
  // Undo in a field is the field's, but Save is still the app's.
  if (!command || (isSpokenFor(press) && command.menu !== 'file')) return;
  press.preventDefault();
  runCommand(command.id);
}

export function menuItems(): MenuItem[] {
  return commands.map(({ id, menu, group, label, shortcut, enabled = true, checked }) => ({
    id,
    menu,
    group,
    label,
    shortcut,
    enabled,
    checked,
  }));
}
