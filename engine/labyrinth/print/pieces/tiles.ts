// What the board is laid from.
import { pointer } from '../../../core/problems';
import { capitalised } from '../../../core/words';
import type { Cutout } from '../../../print/components';
import { type RoomCard, TWIN_FIELDS } from '../../content/catalogue';
import type { Table } from '../../table';
import { face, SCORES_ON_A_TRACK, sizedFace, SQUARE } from '../faces';
import { possibleRooms } from '../needs';

/** The last turn is played out, so a score can pass the target by about this much. */
const OVERSHOOT = 6;

function room({ pairs, episode }: Table, { id, name, pair, number, turns, content }: RoomCard): Cutout {
  const index = episode.pairs.indexOf(pairs[pair].content);
  return {
    id: `rooms/${id}`,
    name: `Room ${number}, ${turns}: ${name}`,
    part: 'rooms',
    ...(index >= 0 && { path: pointer('/pairs', index, TWIN_FIELDS[turns]) }),
    shape: 'tile',
    group: 'Rooms',
    count: 1,
    front: face('room', { room: { plan: content.plan, mist: content.mist }, number, turns }),
    back: face('room-back', null),
    hasPlainBack: true,
  };
}

export function rooms(table: Table, isWhole: boolean): Cutout[] {
  const own = table.rooms.filter(({ pair }) => isWhole && table.pairs[pair].episode === table.episode);
  return [...new Set([...possibleRooms(table), ...own])].map((each) => room(table, each));
}

export function lines({ board, seats }: Table): Cutout[] {
  return board.lines.map(({ cells, spots }, seat) => {
    const [{ colour }, { length }] = [seats[seat], cells];
    const drawn = { length, colour, spots: spots.map((cell) => cells.indexOf(cell)) };
    return {
      id: `lines/${colour}/${length}`,
      name: `${capitalised(colour)} starting line of ${length} squares`,
      part: 'lines',
      shape: 'tile',
      group: 'Starting lines',
      count: 1,
      front: sizedFace('line', drawn, { width: length * SQUARE, height: SQUARE }),
    };
  });
}

export function scoreTracks({ target }: Table): Cutout[] {
  return Array.from({ length: Math.ceil((target + OVERSHOOT) / SCORES_ON_A_TRACK) }, (_, index) => {
    const first = index * SCORES_ON_A_TRACK;
    return {
      id: `markers/score-track/${first}`,
      name: `Score track from ${first}`,
      part: 'markers',
      shape: 'tile',
      group: 'Score track',
      count: 1,
      front: face('score-track', { first }),
    };
  });
}
