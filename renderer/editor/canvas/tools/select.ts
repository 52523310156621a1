import { rectangleBetween } from '../../../../engine/editing/grid/shapes';
import { spotOf } from '../../../../engine/editing/grid/spots';
import type { Easel } from '../easel.svelte';
import type { Selection } from '../selection.svelte';
import type { Stroke, Tool, Touch } from '../tool';

export function select<Content, Clip>(easel: Easel<Content>, selection: Selection<Content, Clip>): Tool {
  const grips = ({ cell, isInside, erases, varies }: Touch): boolean =>
    isInside && !erases && !varies && selection.cells.has(cell);

  function carrying(start: Touch): Stroke['move'] {
    const { content, grid } = easel;
    const { state } = selection;
    let last = start.cell;
    return ({ cell }) => {
      if (cell === last) return;
      if (cell === start.cell) {
        easel.write('move', content);
        selection.state = state;
      } else {
        selection.shift(spotOf(grid, last), spotOf(grid, cell));
      }
      last = cell;
    };
  }

  function framing(start: Touch): Stroke['move'] {
    const kept = start.varies || start.erases ? [...selection.cells] : [];
    let hasEntered = false;
    return ({ cell, isInside }) => {
      hasEntered ||= isInside || cell !== start.cell;
      const frame = new Set(hasEntered ? rectangleBetween(easel.grid, start.cell, cell) : []);
      const rest = kept.filter((each) => !frame.has(each));
      selection.choose(start.erases ? rest : [...rest, ...frame]);
    };
  }

  return {
    id: 'select',
    label: 'Select and move',
    icon: 'M4 7V4h3M10.5 4h3M17 4h3v3M4 10.5v3M4 17v3h3M11 11l10.5 4l-4.5 2l-2 4.5Z',
    shortcut: 'V',
    hint: 'Drag a frame, then drag what is in it. Shift adds to it.',
    keyHint: 'Shift and the arrows draw a frame, or move what is in one. Alt adds to it.',
    startsOutside: true,
    cursorAt: (touch) => (grips(touch) ? 'move' : 'crosshair'),
    reset: () => selection.clear(),
    press(start) {
      const { state } = selection;
      return { move: (grips(start) ? carrying : framing)(start), cancel: () => (selection.state = state) };
    },
  };
}
