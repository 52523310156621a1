// What shows how play has changed a room.
import { NO_CELL, neighbourOf } from '../../../core/grid';
import { capitalised } from '../../../core/words';
import type { Cutout, Face } from '../../../print/components';
import { edgeOf, type Plan, ROOM_GRID, SIDES, SQUARES } from '../../rooms/plan';
import type { Table } from '../../table';
import { face, type Marker } from '../faces';
import { mostInRooms, mostOfCharacters, mostOfCommons, mostSquares, mostUses } from '../needs';

const LIQUIDS = ['water', 'lava'] as const;

function marker(id: string, name: string, count: number, front: Face, back?: Face): Cutout {
  return {
    id: `markers/${id}`,
    name,
    part: 'markers',
    shape: 'square',
    group: 'Markers',
    count,
    front,
    back,
  };
}

const onSquare = (drawn: Marker): Face => face('marker', drawn);

/** An inner edge is listed from both its squares. */
function gatesIn({ edges }: Plan): number {
  return SQUARES.flatMap((square) =>
    SIDES.filter(
      (side) =>
        edges[edgeOf(square, side)] === 'gate' &&
        (side < 2 || neighbourOf(ROOM_GRID, square, side) === NO_CELL),
    ),
  ).length;
}

function edgeMarkers(table: Table): Cutout[] {
  const canOpen = mostUses(table, 'lockpick') + mostUses(table, 'break-gate') > 0;
  const [open, broken] = [face('edge-marker', 'open-gate'), face('edge-marker', 'broken-gate')];
  return [
    marker(
      'portcullis',
      'Portcullis, open or broken',
      canOpen ? mostInRooms(table, gatesIn) : 0,
      open,
      broken,
    ),
    // A double wall is one use, and its two rooms then turn apart.
    marker(
      'broken-wall',
      'Broken wall',
      2 * mostUses(table, 'break-wall'),
      face('edge-marker', 'broken-wall'),
    ),
  ];
}

function liquidMarkers(table: Table): Cutout[] {
  const { rules, board } = table;
  const [flooded, drained] = [onSquare({ type: 'flooded' }), onSquare({ type: 'drained' })];
  return [
    ...LIQUIDS.flatMap((liquid) => {
      const [bridges, wetRooms] = [
        mostSquares(table, `${liquid}-bridge`),
        mostInRooms(table, ({ terrain }) => Number(terrain.includes(liquid))),
      ];
      return [
        marker(
          `broken-bridge/${liquid}`,
          `Broken bridge over ${liquid}`,
          bridges,
          onSquare({ type: 'broken-bridge', liquid }),
        ),
        marker(
          `flood/${liquid}`,
          `Flood of ${liquid}`,
          rules.taps ? wetRooms : 0,
          onSquare({ type: 'flood', liquid }),
        ),
      ];
    }),
    marker('level', 'Room, flooded or drained', rules.vessels ? board.places.length : 0, flooded, drained),
  ];
}

function illusions(table: Table): Cutout[] {
  const common = mostOfCommons(table, 'illusion');
  return table.seats.flatMap(({ colour: owner }, seat) => {
    const makers = mostOfCharacters(table, seat, 'illusion') + common;
    const colour = capitalised(owner);
    return [
      marker(`illusion/${owner}/pit`, `${colour} false pit`, makers, onSquare({ type: 'false-pit', owner })),
      marker(`illusion/${owner}/rubble`, `${colour} rubble`, makers, onSquare({ type: 'rubble', owner })),
    ];
  });
}

export function markers(table: Table): Cutout[] {
  const colours = new Set(table.seats.map(({ colour }) => colour));
  return [
    ...edgeMarkers(table),
    ...liquidMarkers(table),
    ...illusions(table),
    marker(
      'emptied',
      'Empty pedestal or library',
      mostSquares(table, 'pedestal', 'library'),
      onSquare({ type: 'emptied' }),
    ),
    marker('hole', 'The hole', Number(table.board.hole !== NO_CELL), onSquare({ type: 'hole' })),
    ...[...colours].map((owner) =>
      marker(`score/${owner}`, `${capitalised(owner)} score marker`, 1, onSquare({ type: 'score', owner })),
    ),
  ];
}
