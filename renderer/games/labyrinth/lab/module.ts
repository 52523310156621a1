import { gameFor, type Trial } from '../../../../engine/balance/playing';
import type { Episode } from '../../../../engine/core/ruleset';
import type { LabyrinthEpisode } from '../../../../engine/generated/labyrinth';
import { layoutLink, roomLink } from '../../../../engine/labyrinth/balance/links';
import { settleRules } from '../../../../engine/labyrinth/content/rules';
import { COLOURS } from '../../../../engine/labyrinth/content/seats';
import { scenariosOf } from '../../../../engine/labyrinth/content/shelves';
import type { LabyrinthGame } from '../../../../engine/labyrinth/game';
import { ROOM_GRID } from '../../../../engine/labyrinth/rooms/plan';
import { MODE_NAMES, MODES, type Table } from '../../../../engine/labyrinth/table';
import { OUTCOME_NAMES } from '../../../../engine/labyrinth/text/log';
import { grown } from '../../../board/geometry';
import type { Terrain } from '../../../board/scene';
import { type Dial, type Ground, type LabModule, ruleDial } from '../../../lab/lab-module';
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

/** What the set-up screen offers players: the box for Stand-Alone, and the scenario's variants. */
function dialsOf(draft: Episode, scenarioId: string, mode: string): Dial[] {
  const episode = draft as LabyrinthEpisode;
  const scenario = scenariosOf(episode).find(({ id }) => id === scenarioId);
  const variants = (scenario?.variants ?? []).map(({ id, name, rules }) => ({
    id: `variant ${id}`,
    label: name,
    options: [
      { value: 'without', label: 'Without this variant', rules: {} },
      { value: 'with', label: 'With this variant', rules: { ...rules } },
    ],
    usual: 'without',
  }));
  const boxes = (episode.boxes ?? []).flatMap(({ id, name, spare }) =>
    spare ? [] : { value: id, label: name },
  );
  if (mode !== 'stand-alone' || boxes.length < 2) return variants;
  const { box = boxes[0].value } = settleRules(episode.rules, scenario?.rules);
  return [ruleDial('box', 'Box', boxes, box), ...variants];
}

export const LABYRINTH_LAB: LabModule = {
  modes: MODES.map((value) => ({ value, label: MODE_NAMES[value] })),
  outcomes: {
    victory: { label: OUTCOME_NAMES.victory, colour: '#93cf7c' },
    emptied: { label: OUTCOME_NAMES.emptied, colour: '#f0d58a' },
    deadlock: { label: OUTCOME_NAMES.deadlock, colour: '#b99ad6' },
    stalemate: { label: OUTCOME_NAMES.stalemate, colour: '#d4574a' },
    timeout: { label: OUTCOME_NAMES.timeout, colour: '#7fa6d6' },
  },
  sideColours: Object.fromEntries(COLOURS.map((colour) => [colour, LIVERIES[colour].colour])),
  groundOf,
  dialsOf,
};
