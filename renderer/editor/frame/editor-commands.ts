import type { Command } from '../../shell/commands/commands.svelte';
import { historyCommands } from '../../shell/commands/history-commands';
import type { Editor } from '../editor.svelte';
import { finishTyping } from '../fields/typing';
import { exportSheets } from '../sheets/export-sheets';

/** The commands that the editor has in every section. */
export function editorCommands(editor: Editor, openImport: () => void): Command[] {
  const { file, nextUndo, nextRedo } = editor;
  const sections = editor.place.stops.map((stop, index): Command => ({
    id: `section-${stop.id}`,
    menu: 'view',
    group: 'sections',
    label: stop.label,
    shortcut: index < 9 ? `CmdOrCtrl+${index + 1}` : undefined,
    overFields: true,
    run() {
      finishTyping();
      editor.place.openStop(stop);
    },
  }));
  return [
    {
      id: 'save',
      menu: 'file',
      group: 'save',
      label: 'Save',
      emblem: 'bookmarklet',
      shortcut: 'CmdOrCtrl+S',
      run: () => file.save(),
    },
    {
      id: 'save-as',
      menu: 'file',
      group: 'save',
      label: 'Save as…',
      shortcut: 'CmdOrCtrl+Shift+S',
      run: () => file.save(true),
    },
    {
      id: 'import',
      menu: 'file',
      group: 'exchange',
      label: 'Import…',
      emblem: 'cardboard-box',
      shortcut: 'CmdOrCtrl+I',
      overFields: true,
      run: openImport,
    },
    {
      id: 'export-sheets',
      menu: 'file',
      group: 'exchange',
      label: 'Export the cards as spreadsheets…',
      emblem: 'files',
      run: () => exportSheets(editor),
    },
    {
      id: 'share',
      menu: 'file',
      group: 'exchange',
      label: 'Share as a pack…',
      emblem: 'present',
      shortcut: 'CmdOrCtrl+E',
      run: () => file.exportPack(),
    },
    ...historyCommands({ nextUndo, nextRedo }, editor),
    {
      id: 'playtest',
      menu: 'game',
      group: 'playtest',
      label: 'Playtest',
      emblem: 'play-button',
      shortcut: 'F5',
      overFields: true,
      run: () => editor.startPlaytest(),
    },
    ...sections,
    {
      id: 'problems',
      menu: 'view',
      group: 'panels',
      label: 'Problems',
      shortcut: 'F8',
      overFields: true,
      checked: editor.problems.isListOpen,
      run: () => (editor.problems.isListOpen = !editor.problems.isListOpen),
    },
  ];
}
