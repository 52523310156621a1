import type { History } from '../../../engine/editing/history';
import type { Command } from './commands.svelte';

/** Undo and Redo, named after the steps that they would take. */
export function historyCommands(
  { nextUndo, nextRedo }: Pick<History<unknown>, 'nextUndo' | 'nextRedo'>,
  run: { undo(): void; redo(): void },
): Command[] {
  const common = { menu: 'edit', group: 'history', overFields: true } as const;
  return [
    {
      ...common,
      id: 'undo',
      label: `Undo ${nextUndo?.label.slice(0, 60) ?? ''}`.trim(),
      emblem: 'anticlockwise-rotation',
      shortcut: 'CmdOrCtrl+Z',
      enabled: nextUndo !== undefined,
      run: () => run.undo(),
    },
    {
      ...common,
      id: 'redo',
      label: `Redo ${nextRedo?.label.slice(0, 60) ?? ''}`.trim(),
      emblem: 'clockwise-rotation',
      shortcut: 'CmdOrCtrl+Shift+Z',
      enabled: nextRedo !== undefined,
      run: () => run.redo(),
    },
  ];
}
