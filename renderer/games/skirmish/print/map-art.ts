import { columnOf, rowOf } from '../../../../engine/core/grid';
import { capitalised } from '../../../../engine/core/words';
import { type Board, buildBoard } from '../../../../engine/skirmish/map/board';
import type { DrawnTerrain } from '../../../../engine/skirmish/map/terrain';
import type { PrintedMap } from '../../../../engine/skirmish/print/faces';
import { grown } from '../../../board/geometry';
import { type Bounds, CELL_SIZE } from '../../../board/scene';
import type { BoardArt, KeyEntry } from '../../../print/boards/board-painting';
import { pictureAddress } from '../../../ui/pictures.svelte';
import { sceneryBeforePlay, terrainOf } from '../art/terrain';
import { TERRAIN_NAMES } from '../looks';

export interface MapArt extends BoardArt {
  board: Board;
}

/** In board units: what is painted past the squares, and the white beyond that for their names. */
const [RIM, NAMES] = [6, 42];

/** Without numbers, which a scenario may change. The reference page has those. */
const MEANINGS: Omit<Record<DrawnTerrain, string>, 'floor'> = {
  wall: 'Nothing passes it or sees through it.',
  'closed-door': 'A wall until it is opened. Then lay a door on it.',
  'open-door': 'Floor until it is closed.',
  obstacle: 'It slows whoever enters.',
  cover: 'It slows, and shields whoever is behind it.',
  impassable: 'Nobody enters it, and it stands high.',
  hazard: 'It strikes whoever enters.',
  spring: 'It gives Mana back.',
};

function squareOf({ grid }: Board, cell: number): Bounds {
  return {
    x: columnOf(grid, cell) * CELL_SIZE,
    y: rowOf(grid, cell) * CELL_SIZE,
    width: CELL_SIZE,
    height: CELL_SIZE,
  };
}

/** Only what this map has. */
function keyOf(board: Board): KeyEntry[] {
  const { terrain, levels, hallways, isOpen } = board;
  const isBare = (cell: number): boolean => terrain[cell] === 'floor';
  const besideFloor = (cell: number): boolean => board.neighbours[cell].some(isBare);
  const cells = [...terrain.keys()];
  const entries: [string, string, number | undefined][] = [
    ...(Object.keys(MEANINGS) as (keyof typeof MEANINGS)[]).map(
      (kind): [string, string, number | undefined] => [
        capitalised(TERRAIN_NAMES[kind]),
        MEANINGS[kind],
        cells.find((cell) => terrain[cell] === kind && besideFloor(cell)),
      ],
    ),
    ['Raised floor', 'The number is its level.', cells.find((cell) => isBare(cell) && levels[cell] > 0)],
    ['Hallway', 'Floor that is in no room.', isOpen ? undefined : hallways.flat().find(isBare)],
  ];
  return entries.flatMap(([term, meaning, cell]) =>
    cell === undefined ? [] : { term, meaning, sample: squareOf(board, cell) },
  );
}

export function mapArtOf({ map, episode, square, setUpFor }: PrintedMap): MapArt {
  const board = buildBoard(map);
  const scenery = setUpFor ? sceneryBeforePlay(board, setUpFor) : { board };
  const options = { margin: RIM, unlabelled: true };
  const terrain = terrainOf(scenery, { ...options, ink: 'printed', episode });
  const picture = map.art?.tracingOnly ? undefined : map.art;
  return {
    board,
    sheet: grown(terrain.bounds, NAMES),
    scale: square / CELL_SIZE,
    terrain,
    lineArt: terrainOf(scenery, { ...options, ink: 'low' }),
    picture: picture && {
      address: pictureAddress(episode, picture.picture),
      width: picture.width * CELL_SIZE,
      height: picture.height * CELL_SIZE,
    },
    // With the near half of each wall, on which entry points and exits are laid.
    features: () =>
      [...board.floor, ...board.doors].map((cell) =>
        grown(squareOf(board, cell), board.isOpen ? 0 : CELL_SIZE / 2),
      ),
    key: () => keyOf(board),
  };
}
