// Beginning the works, and taking a turn at them.
import type { MapContent } from '../../../generated/skirmish';
import { type Board, buildBoard } from '../../map/board';
import { openingsOf } from '../../map/spaces';
import { isFloor, SIGNS } from '../../map/terrain';
import { SEATS } from '../../table';
import { covered, cropped, laid, redrawn } from './laying';
import { isSameRoom, partsOn, refusalOf } from './refusals';
import { withSpots } from './spots';
import { type Brief, kitFor, type Move, squaresLeft, terrainLeft, type Works } from './works';

/** Solid rock, with the rooms set aside. */
export function beginDungeon(brief: Brief, theme: MapContent['theme'], side = 0): Works {
  const { site, rooms } = kitFor(brief);
  const rows = Array.from({ length: site[1] }, () => SIGNS.wall.repeat(site[0]));
  const board = buildBoard({ id: 'our-dungeon', name: 'Our dungeon', ...(theme && { theme }), rows });
  return { brief, board, stage: 'rooms', side, passes: 0, rooms };
}

/** A map's walls, doors and spots, without its terrain. Its own picture would still show that, and goes too. */
export function beginTerrain(
  brief: Brief,
  { art: _art, treasures, nodes, ...map }: MapContent,
  side = 0,
): Works {
  // A spot that this battle does not use would keep its square free for no reason that shows.
  const full = buildBoard({
    ...map,
    ...(brief.objective === 'treasure-hunt' && { treasures }),
    ...(brief.minors.includes('mining') && { nodes }),
  });
  const bare = redrawn(
    full,
    full.terrain.map((each) => (isFloor(each) ? 'floor' : each)),
    full.levels.map(() => 0),
  );
  return settled({
    brief,
    board: buildBoard(withSpots(bare.content, brief)),
    stage: 'terrain',
    side,
    passes: 0,
    rooms: [],
  });
}

/** Treasure Hunt has a closed door between every room and hallway. */
function floored({ board: site, brief }: Works): Board {
  const board = cropped(site);
  const openings = board.rooms.flatMap((room) => openingsOf(board.grid, board.terrain, room));
  const shut = brief.objective === 'treasure-hunt' ? covered(board, openings, 'closed-door') : board;
  return buildBoard(withSpots(shut.content, brief));
}

/** Moves on from a stage that is over. */
function settled(works: Works): Works {
  const allPassed = works.passes >= SEATS.length;
  const next = (changes: Partial<Works>): Works => settled({ ...works, passes: 0, ...changes });
  switch (works.stage) {
    case 'rooms':
      return allPassed || works.rooms.length === 0 ? next({ stage: 'hallways', rooms: [] }) : works;
    case 'hallways':
      return allPassed || (squaresLeft(works) <= 0 && partsOn(works, works.board).length === 1)
        ? next({ stage: 'terrain', board: floored(works) })
        : works;
    case 'terrain':
      return allPassed || terrainLeft(works) <= 0 ? next({ stage: 'done' }) : works;
    case 'done':
      return works;
  }
}

/** Throws if the move is refused. */
export function after(works: Works, move: Move): Works {
  const refusal = refusalOf(works, move);
  if (refusal) throw new Error(refusal);
  const used = move.type === 'room' ? works.rooms.findIndex((size) => isSameRoom(size, move.size)) : -1;
  return settled({
    ...works,
    board: laid(works.board, move),
    side: (works.side + 1) % SEATS.length,
    passes: move.type === 'pass' ? works.passes + 1 : 0,
    rooms: works.rooms.filter((_, nth) => nth !== used),
  });
}
