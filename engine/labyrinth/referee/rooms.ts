// The referee's changes to rooms.
import { choiceFrom, refuse, type Ruling } from '../../core/toolkit/refereeing';
import { setLevels } from '../deeds/rooms';
import { NONE } from '../rooms/board';
import { edgeOf } from '../rooms/plan';
import { sideTowards } from '../rules/dungeon';
import { type Play, schedule } from '../rules/play';
import { addMark, drawnEdge, marksAround, removeMark, turnRoom, twinPlace } from '../rules/rooms';
import { WATER_LEVELS } from '../state';
import { cellFrom, placeFrom, revealedPlaceFrom } from './words';

/** As if the active seat had revealed it, free of charge. */
export function reveal(play: Play, [word]: string[]): Ruling {
  const place = placeFrom(play, word);
  if (play.state.rooms[place]) refuse(`Room ${place + 1} is face up already.`);
  return [
    `reveals room ${place + 1}`,
    () => schedule(play, { kind: 'draw-room', place }, { kind: 'aftermath' }),
  ];
}

const QUARTERS = { clockwise: 1, 'counter-clockwise': -1, half: 2 };

export function turn(play: Play, [word, way]: string[]): Ruling {
  const place = revealedPlaceFrom(play, word);
  const quarters = QUARTERS[choiceFrom(way, 'A turn is', ['clockwise', 'counter-clockwise', 'half'])];
  return [`turns room ${place + 1}`, () => turnRoom(play, place, quarters)];
}

const GATES = {
  open: { verb: 'opens', mark: 'open-gate' },
  closed: { verb: 'closes', mark: undefined },
  broken: { verb: 'breaks', mark: 'broken-gate' },
} as const;

export function gate(play: Play, [near, far, word]: string[]): Ruling {
  const { table, state } = play;
  const [from, to] = [cellFrom(play, near), cellFrom(play, far)];
  const [place, towards] = [table.board.placeAt[from], sideTowards(table.board, from, to)];
  const edge = place === NONE || towards < 0 ? undefined : drawnEdge(play, from, towards);
  if (!edge || table.rooms[state.rooms[place]!.room].plan.edges[edgeOf(edge.square, edge.side)] !== 'gate')
    refuse(`There is no portcullis between ${near} and ${far}.`);

  const { verb, mark: kind } = GATES[choiceFrom(word, 'A portcullis is', ['open', 'closed', 'broken'])];
  const earlier = marksAround(play, from).find(
    (mark) => 'side' in mark && mark.square === edge.square && mark.side === edge.side,
  );
  if (earlier?.kind === kind) refuse(`That portcullis is ${word} already.`);
  const remark = (): void => {
    if (earlier) removeMark(state, place, earlier);
    if (kind) addMark(play, from, { kind, ...edge });
  };
  return [`${verb} the portcullis between ${near} and ${far}`, remark];
}

export function level(play: Play, [word, height]: string[]): Ruling {
  if (!play.table.rules.vessels) refuse('Rooms cannot be flooded or drained in this game.');
  const place = revealedPlaceFrom(play, word);
  const wanted = choiceFrom(height, 'A room is', WATER_LEVELS);
  if (twinPlace(play.state, place) === NONE) refuse(`The twin of room ${place + 1} is not face up.`);
  if (play.state.rooms[place]!.level === wanted) refuse(`Room ${place + 1} is ${wanted} already.`);
  return [`changes the water level of room ${place + 1}`, () => setLevels(play, place, wanted)];
}
