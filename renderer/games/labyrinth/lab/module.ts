import { gameFor, type Trial } from '../../../../engine/balance/playing';
import { layoutLink, roomLink } from '../../../../engine/labyrinth/balance/links';
import { COLOURS } from '../../../../engine/labyrinth/content/seats';
import type { LabyrinthGame } from '../../../../engine/labyrinth/game';
import { ROOM_GRID } from '../../../../engine/labyrinth/rooms/plan';
import { MODE_NAMES, MODES, type Table } from '../../../../engine/labyrinth/table';
import { OUTCOME_NAMES } from '../../../../engine/labyrinth/text/log';
import { grown } from '../../../board/geometry';
import type { Terrain } from '../../../board/scene';
import type { Ground, LabModule } from '../../../lab/lab-module';
import { loadPenFont, paintRoom, ROOM_WIDTH } from '../art/room-painter';
import { areaOfCells, terrainOf } from '../art/terrain';
import { LIVERIES } from '../looks';

/** The darkest heat would be lost on a room's back. */
const VEIL = '#dccaa4c8';

/** Every room lies face down, since any may be dealt to any place. */
function layoutOf(table: Table): Ground {
  const { board, layout } = table;
  const { grid, bounds, ready, paint } = terrainOf(table, Array(board.places.length).fill(null));
  const paintVeiled: Terrain['paint'] = (context, area) => {
    paint(context, area);
    context.fillStyle = VEIL;
    for (const { x, y, width, height } of board.places.map(({ cells }) =>
      grown(areaOfCells(board, cells), -4),
    ))
      context.fillRect(x, y, width, height);
  };
  const terrain = { grid, bounds, ready, paint: paintVeiled };
  return { name: layout.content.name, terrain, markers: [], path: layoutLink(table)?.path };
}

function roomOf(table: Table, id: string): Ground {
  const room = table.rooms.find((each) => each.id === id)!;
  return {
    name: room.name,
    terrain: {
      grid: ROOM_GRID,
      bounds: { x: 0, y: 0, width: ROOM_WIDTH, height: ROOM_WIDTH },
      ready: loadPenFont(),
      paint: (context) => paintRoom(context, room),
    },
    markers: [],
    path: roomLink(table, room)?.path,
  };
}

function groundOf(trial: Trial, inset?: string): Ground {
  const { table } = gameFor(trial) as LabyrinthGame;
  return inset === undefined ? layoutOf(table) : roomOf(table, inset);
}

export const LABYRINTH_LAB: LabModule = {
  modes: MODES.map((value) => ({ value, label: MODE_NAMES[value] })),
  outcomes: {
    victory: { label: OUTCOME_NAMES.victory, colour: '#93cf7c' },
    emptied: { label: OUTCOME_NAMES.emptied, colour: '#f0d58a' },
    stalemate: { label: OUTCOME_NAMES.stalemate, colour: '#d4574a' },
    timeout: { label: OUTCOME_NAMES.timeout, colour: '#7fa6d6' },
  },
  sideColours: Object.fromEntries(COLOURS.map((colour) => [colour, LIVERIES[colour].colour])),
  groundOf,
};
