import { cellName } from '../../../../../../engine/core/grid';
import {
  canHoldPiece,
  MINION,
  standing,
  withoutPieceAt,
  withPiece,
} from '../../../../../../engine/expedition/editing/map/position';
import type { Tool } from '../../../../../editor/canvas/tool';
import { notify } from '../../../../../shell/messages/notices.svelte';
import { castOn } from '../positions.svelte';
import type { Studio } from '../studio.svelte';

export function pieces(studio: Studio): Tool {
  const { easel, editor, positions } = studio;
  return {
    id: 'pieces',
    label: 'Playtest position',
    icon: 'M10 10a3.5 3.5 0 1 1 4 0c0 4 1 6 4 8v3H6v-3c3-2 4-4 4-8ZM8 11h8',
    shortcut: 'P',
    hint: 'Click a tile to set a piece there for playtests. The right button takes it off.',
    keyHint: 'Enter sets a piece here, Shift and the arrows move it, and Backspace takes it off.',
    press({ cell: pressed, erases }) {
      const { map } = studio;
      const cast = castOn(editor, map);
      const before = Object.fromEntries(standing(positions.on(map), map, cast));
      const origin = cellName(easel.grid, pressed);
      const others = withoutPieceAt(before, origin);
      if (erases) return positions.set(map, others);
      if (!canHoldPiece(map, origin))
        return notify('A piece starts on a tile, and not on a target.', 'info', 'piece');
      const id = before[origin] ?? (cast.find((member) => member.id === studio.piece) ?? cast[0]).id;
      return {
        move({ cell }) {
          const name = cellName(easel.grid, cell);
          if (canHoldPiece(map, name) && !others[name]) positions.set(map, withPiece(others, id, name));
        },
        cancel: () => positions.set(map, before),
        end() {
          const placed = Object.values(positions.on(map));
          if (!before[origin] && id !== MINION)
            studio.piece = cast.find((member) => !placed.includes(member.id))?.id ?? MINION;
        },
      };
    },
  };
}
