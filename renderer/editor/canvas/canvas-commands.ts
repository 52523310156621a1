import type { Camera } from '../../board/camera';
import type { Command } from '../../shell/commands/commands.svelte';
import type { Easel } from './easel.svelte';
import type { Selection } from './selection.svelte';

const ZOOM_STEP = 1.35;

export interface CanvasControls {
  noun: string;
  changeView(change: (camera: Camera) => void): void;
  /** The cell that a paste is centred on. */
  cursor(): number;
  focus(): void;
}

type Entry = Omit<Command, 'menu' | 'group'>;

export function canvasCommands(easel: Easel, selection: Selection, canvas: CanvasControls): Command[] {
  const group = (menu: Command['menu'], name: string, entries: Entry[]): Command[] =>
    entries.map((entry) => ({ ...entry, menu, group: name }));
  const enabled = !selection.isEmpty;
  /** The next key, such as Delete, is then the canvas's and not that of a list which had the focus. */
  const withTool = (id: string, act?: () => void) => (): void => {
    easel.take(id);
    act?.();
    canvas.focus();
  };
  const zoom = (factor: number) => (): void => canvas.changeView((camera) => camera.zoomBy(factor));

  return [
    ...group(
      'tools',
      'tools',
      easel.tools.map(({ id, label, shortcut }) => ({
        id: `tool-${id}`,
        label,
        shortcut,
        checked: easel.tool.id === id,
        run: withTool(id),
      })),
    ),
    ...group('edit', 'cells', [
      {
        id: 'cut-cells',
        label: 'Cut the cells',
        emblem: 'scissors',
        shortcut: 'CmdOrCtrl+X',
        enabled,
        run: () => selection.cut(),
      },
      {
        id: 'copy-cells',
        label: 'Copy the cells',
        emblem: 'papers',
        shortcut: 'CmdOrCtrl+C',
        enabled,
        run: () => selection.copy(),
      },
      {
        id: 'paste-cells',
        label: 'Paste cells',
        emblem: 'stamper',
        shortcut: 'CmdOrCtrl+V',
        enabled: selection.canPaste,
        run: withTool('select', () => selection.paste(canvas.cursor())),
      },
      {
        id: 'delete-cells',
        label: 'Delete the cells',
        emblem: 'trash-can',
        shortcut: 'Delete',
        enabled,
        run: () => selection.delete(),
      },
      {
        id: 'select-all-cells',
        label: `Select the whole ${canvas.noun}`,
        shortcut: 'CmdOrCtrl+A',
        run: withTool('select', () => selection.chooseAll()),
      },
    ]),
    ...group('edit', 'turning', [
      {
        id: 'flip-horizontally',
        label: 'Flip left to right',
        emblem: 'horizontal-flip',
        shortcut: 'X',
        enabled,
        run: () => selection.flip('horizontal'),
      },
      {
        id: 'flip-vertically',
        label: 'Flip top to bottom',
        emblem: 'vertical-flip',
        shortcut: 'Y',
        enabled,
        run: () => selection.flip('vertical'),
      },
      {
        id: 'rotate-left',
        label: 'Rotate left',
        emblem: 'anticlockwise-rotation',
        shortcut: 'Shift+Z',
        enabled,
        run: () => selection.turn(-1),
      },
      {
        id: 'rotate-right',
        label: 'Rotate right',
        emblem: 'clockwise-rotation',
        shortcut: 'Z',
        enabled,
        run: () => selection.turn(1),
      },
    ]),
    ...group('view', 'canvas', [
      { id: 'zoom-in', label: 'Zoom in', shortcut: 'Plus', run: zoom(ZOOM_STEP) },
      { id: 'zoom-out', label: 'Zoom out', shortcut: '-', run: zoom(1 / ZOOM_STEP) },
      {
        id: 'zoom-fit',
        label: `Show the whole ${canvas.noun}`,
        emblem: 'expand',
        shortcut: '0',
        run: () => canvas.changeView((camera) => camera.fit()),
      },
      {
        id: 'grid-lines',
        label: 'Grid lines',
        shortcut: 'G',
        checked: easel.showsGrid,
        run: () => (easel.showsGrid = !easel.showsGrid),
      },
    ]),
  ];
}
