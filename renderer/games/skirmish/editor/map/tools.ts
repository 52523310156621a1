// The tools that only a dungeon needs.
import { rectangleBetween } from '../../../../../engine/editing/grid/shapes';
import type { MapContent } from '../../../../../engine/generated/skirmish';
import {
  rimOf,
  secondLeaves,
  withDoors,
  withoutDoors,
  withRoom,
} from '../../../../../engine/skirmish/editing/map/masonry';
import { painted } from '../../../../../engine/skirmish/editing/map/painting';
import { faded } from '../../../../board/art/brush';
import { distanceBetween } from '../../../../board/geometry';
import { centreOf } from '../../../../board/layout';
import type { Easel } from '../../../../editor/canvas/easel.svelte';
import { ACCENT, ALARM } from '../../../../editor/canvas/pen';
import type { Tool, Touch } from '../../../../editor/canvas/tool';
import { TERRAIN_COLOURS } from '../../looks';

export function room(easel: Easel<MapContent>): Tool {
  return {
    id: 'room',
    label: 'Room',
    icon: 'M10 20H4V4h16v16h-6M8 8h8v8H8Z',
    shortcut: 'O',
    hint: 'Drag out the floor of a room, and it is walled in. The right button fills it with wall.',
    keyHint: 'Hold Shift, and go from corner to corner of the floor.',
    press(start) {
      let cells: number[] = [];
      return {
        move: ({ cell }) => (cells = rectangleBetween(easel.grid, start.cell, cell)),
        end: () =>
          easel.write(
            'room',
            start.erases
              ? painted(easel.content, cells, { terrain: 'wall' })
              : withRoom(easel.content, cells),
          ),
        draw(pen) {
          if (!start.erases) pen.fill(rimOf(easel.content, cells), faded(TERRAIN_COLOURS.wall, 0.85));
          pen.fill(cells, faded(TERRAIN_COLOURS[start.erases ? 'wall' : 'floor'], 0.75));
          pen.outline(new Set(cells), start.erases ? ALARM : ACCENT);
        },
      };
    },
  };
}

function doorTool(
  easel: Easel<MapContent>,
  face: Pick<Tool, 'id' | 'label' | 'icon' | 'shortcut' | 'aimsAtEdges'>,
  leavesAt: (touch: Touch) => number[],
): Tool {
  return {
    ...face,
    hint: 'Click to hang it, and again to open or close it. The right button walls it up.',
    keyHint: 'Enter hangs it, and then opens or closes it. Backspace walls it up.',
    hover(pen, touch) {
      const leaves = leavesAt(touch);
      pen.fill(leaves, faded(TERRAIN_COLOURS['closed-door'], 0.6));
      pen.outline(new Set(leaves), ACCENT);
    },
    press: (touch) =>
      easel.write(
        face.label.toLowerCase(),
        (touch.erases ? withoutDoors : withDoors)(easel.content, leavesAt(touch)),
      ),
  };
}

export function door(easel: Easel<MapContent>): Tool {
  const face = { id: 'door', label: 'Door', icon: 'M7 20V4h10v16M4 20h16M14 11.5v1.5', shortcut: 'D' };
  return doorTool(easel, face, ({ cell }) => [cell]);
}

/** Of two neighbours that suit equally, the second leaf goes to the one that the pointer is nearer to. */
export function doubleDoor(easel: Easel<MapContent>): Tool {
  const icon = 'M4 20V4h16v16M2 20h20M12 4v16M9.5 11.5v1.5M14.5 11.5v1.5';
  return doorTool(
    easel,
    { id: 'double-door', label: 'Double door', icon, shortcut: 'W', aimsAtEdges: true },
    ({ cell, point }) => {
      const away = (leaf: number): number => distanceBetween(centreOf(easel.grid, leaf), point);
      return [
        cell,
        ...secondLeaves(easel.content, cell)
          .sort((a, b) => away(a) - away(b))
          .slice(0, 1),
      ];
    },
  );
}
