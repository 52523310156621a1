// A command is one record, which feeds the native menus, the keys, the toolbar, the palette and the list of shortcuts.
import { getContext, setContext, untrack } from 'svelte';
import type { MenuItem } from '../../../electron/bridge';
import { isDialogOpen, isSpokenFor, matchesShortcut } from './shortcuts';

export interface Command extends Omit<MenuItem, 'enabled'> {
  emblem?: string;
  /** True unless given. */
  enabled?: boolean;
  /** Its shortcut works while a field has the focus, where keys are otherwise the field's. */
  overFields?: boolean;
  /** It works everywhere, even while a dialog is open. */
  overDialogs?: boolean;
  run(): unknown;
}

let sources: readonly (() => Command[])[] = $state.raw([]);
// Of two commands with one id, the one offered later counts.
const commands = $derived([
  ...new Map(sources.flatMap((source) => source()).map((each) => [each.id, each])).values(),
]);

const IS_SUSPENDED = Symbol();

export function allCommands(): Command[] {
  return commands;
}

/** Offers commands for as long as the calling component is mounted. `source` may read state. */
export function offerCommands(own: () => Command[]): void {
  const isSuspended = getContext<(() => boolean) | undefined>(IS_SUSPENDED);
  const source = (): Command[] => (isSuspended?.() ? [] : own());
  $effect(() => {
    sources = [...untrack(() => sources), source];
    return () => queueMicrotask(() => (sources = sources.filter((each) => each !== source)));
  });
}

/** Withdraws the commands of the calling component and of all inside it, while they are mounted but out of sight. */
export function suspendCommandsWhile(isSuspended: () => boolean): void {
  setContext(IS_SUSPENDED, isSuspended);
}

/** The native menus stay open to use behind a dialog, and must not change what the dialog is about. */
function waitsForDialogs({ menu, overFields = false }: Command): boolean {
  return overFields || menu === 'edit' || menu === 'game' || menu === 'tools';
}

export function runCommand(id: string): void {
  const command = commands.find((each) => each.id === id);
  if (!command || command.enabled === false || (waitsForDialogs(command) && isDialogOpen())) return;
  command.run();
}

export function runShortcut(press: KeyboardEvent): void {
  const command = commands.find(({ shortcut }) => shortcut && matchesShortcut(shortcut, press));
  if (!command || press.defaultPrevented) return;
  const overFields = command.overFields || command.menu === 'help';
  const isBlocked = overFields ? isDialogOpen() : isSpokenFor(press) && command.menu !== 'file';
  if (isBlocked && !command.overDialogs) return;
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
