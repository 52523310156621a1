import { TUTORIALS } from '../../games/registry';
import { openTutorial } from '../../tutorial/opening';
import { currentScreen, openFile, show } from '../navigation.svelte';
import { prefer, preferences, reducedMotion } from '../preferences.svelte';
import type { Command } from './commands.svelte';

export type AppDialog = 'palette' | 'shortcuts' | 'about' | 'workshop';

/** What only the component that shows the dialogs can do. */
interface Shell {
  open: (dialog: AppDialog) => void;
  print: () => Promise<void>;
  showRules: () => Promise<void>;
}

/** What the menus offer on every screen. */
export function appCommands(shell: Shell): Command[] {
  const screen = currentScreen();
  const { muted = false, pace } = preferences();
  return [
    {
      id: 'library',
      menu: 'file',
      group: 'open',
      label: 'Library',
      emblem: 'bookshelf',
      shortcut: 'CmdOrCtrl+L',
      run: () => show({ kind: 'library' }),
    },
    {
      id: 'open',
      menu: 'file',
      group: 'open',
      label: 'Open an episode or a save…',
      emblem: 'open-folder',
      shortcut: 'CmdOrCtrl+O',
      run: async () => openFile(await window.portal.openFile()),
    },
    {
      id: 'new',
      menu: 'file',
      group: 'open',
      label: 'Make an episode…',
      emblem: 'quill-ink',
      shortcut: 'CmdOrCtrl+N',
      run: () => shell.open('workshop'),
    },
    {
      id: 'library-folder',
      menu: 'file',
      group: 'open',
      label: 'Show the library folder',
      emblem: 'full-folder',
      run: () => window.portal.showLibraryFolder(),
    },
    {
      id: 'print',
      menu: 'file',
      group: 'print',
      label: 'Print and play…',
      emblem: 'scissors',
      shortcut: 'CmdOrCtrl+P',
      overFields: true,
      enabled: screen.kind !== 'edit' || screen.editor.playtest === null,
      run: shell.print,
    },
    {
      id: 'mute',
      menu: 'view',
      group: 'senses',
      label: 'Mute',
      emblem: muted ? 'speaker-off' : 'speaker',
      shortcut: 'M',
      checked: muted,
      run: () => prefer({ muted: !muted }),
    },
    {
      id: 'reduce-motion',
      menu: 'view',
      group: 'senses',
      label: 'Reduce motion',
      checked: reducedMotion(),
      run: () => prefer({ motion: reducedMotion() ? 'full' : 'reduced' }),
    },
    {
      id: 'quick-play',
      menu: 'view',
      group: 'senses',
      label: 'Play without pauses',
      checked: pace === 'quick',
      run: () => prefer({ pace: pace === 'quick' ? 'normal' : 'quick' }),
    },
    ...TUTORIALS.map(({ ruleset, name }): Command => ({
      id: `tutorial-${ruleset}`,
      menu: 'help',
      group: 'learn',
      label: `Tutorial: learn to play ${name}`,
      emblem: 'graduate-cap',
      run: () => openTutorial(ruleset),
    })),
    {
      id: 'rules',
      menu: 'help',
      group: 'help',
      label: 'Rules',
      emblem: 'open-book',
      shortcut: 'F1',
      run: shell.showRules,
    },
    {
      id: 'palette',
      menu: 'help',
      group: 'help',
      label: 'Find a command…',
      shortcut: 'CmdOrCtrl+K',
      overFields: true,
      run: () => shell.open('palette'),
    },
    {
      id: 'shortcuts',
      menu: 'help',
      group: 'help',
      label: 'Keys',
      emblem: 'keyboard',
      shortcut: 'F2',
      run: () => shell.open('shortcuts'),
    },
    {
      id: 'about',
      menu: 'help',
      group: 'about',
      label: 'About Portal Tales',
      run: () => shell.open('about'),
    },
  ];
}
