// The referee's changes to the board and the clock. Rooms and zones stay as the map has them.
import { choiceFrom, numberFrom, refuse, type Ruling } from '../../core/toolkit/refereeing';
import { forgetRaised } from '../abilities/landscaping';
import { DRAWN_TERRAINS, isBarred, isDoor, type Terrain, TOP_LEVEL } from '../map/terrain';
import { nameOf, pieceAt } from '../rules/pieces';
import { groundOf, type Play, schedule } from '../rules/play';
import { abyssAt, flippingBehind, gateAt, reshape } from '../rules/terrain';
import { TERRAIN_NAMES } from '../text/names';
import { calling, cellFrom } from './words';

export const PAINTABLE = DRAWN_TERRAINS.filter((each) => !isDoor(each));

const DOORS = {
  open: { verb: 'opens', terrain: 'open-door' },
  closed: { verb: 'closes', terrain: 'closed-door' },
  broken: { verb: 'destroys', terrain: 'broken-door' },
} as const;

const isDoorway = ({ table, state }: Play, cell: number): boolean =>
  isDoor(table.board.terrain[cell]) || gateAt(state, cell) !== undefined;

function requireClear(play: Play, cell: number, wanted: Terrain): void {
  if (!isBarred(wanted)) return;
  const piece = pieceAt(play.state, cell);
  if (piece) refuse(`${calling(play, piece)} stands on ${nameOf(play, cell)}. Move it first.`);
  if (abyssAt(play.state, cell)) refuse(`An abyss lies on ${nameOf(play, cell)}.`);
}

function remake(play: Play, cell: number, wanted: Terrain, height?: number): void {
  forgetRaised(play, [cell]);
  reshape(play, cell, wanted, 'referee', height);
}

export function door(play: Play, [square, word]: string[]): Ruling {
  const cell = cellFrom(play, square);
  if (!isDoorway(play, cell)) refuse(`There is no door on ${square}.`);
  const { verb, terrain: wanted } = DOORS[choiceFrom(word, 'A door is', ['open', 'closed', 'broken'])];
  if (groundOf(play).terrain[cell] === wanted) refuse(`The door on ${square} is ${word} already.`);
  if (word === 'broken' && gateAt(play.state, cell)?.kind === 'entry')
    refuse('An entry point cannot be destroyed.');
  requireClear(play, cell, wanted);
  const work = (): void => {
    remake(play, cell, wanted);
    if (word !== 'closed') schedule(play, ...flippingBehind(play, cell));
  };
  return [`${verb} the door on ${square}`, work];
}

export function terrain(play: Play, [square, word]: string[]): Ruling {
  const cell = cellFrom(play, square);
  const present = groundOf(play).terrain[cell];
  if (isDoorway(play, cell)) refuse(`${square} is a doorway. Open, close or destroy its door.`);
  if (present === 'node') refuse(`The ore node on ${square} belongs to an objective, and stays.`);
  const wanted = choiceFrom(word, 'A square is', PAINTABLE);
  if (present === wanted) refuse(`${square} is ${TERRAIN_NAMES[wanted]} already.`);
  requireClear(play, cell, wanted);
  return [`changes ${square} to ${TERRAIN_NAMES[wanted]}`, () => remake(play, cell, wanted)];
}

export function level(play: Play, [square, word]: string[]): Ruling {
  const [cell, height, ground] = [
    cellFrom(play, square),
    numberFrom(word, 'A level', 0, TOP_LEVEL),
    groundOf(play),
  ];
  if (ground.levels[cell] === height) refuse(`${square} is on level ${height} already.`);
  return [`sets the level of ${square} to ${height}`, () => remake(play, cell, ground.terrain[cell], height)];
}

/** Chance decides the token, as ever. */
export function reveal(play: Play, [square]: string[]): Ruling {
  const spot = play.table.board.treasures.indexOf(cellFrom(play, square));
  if (play.state.finds[spot] !== 'hidden') refuse(`No token lies face down on ${square}.`);
  return [`flips the token on ${square}`, () => schedule(play, { kind: 'flip', spot })];
}

/** Reserves and meteors stay as many turns away as they were. */
export function turn({ table, state }: Play, [word]: string[]): Ruling {
  const wanted = numberFrom(word, 'The turn', 1, table.lastTurn);
  const shifted = (due: number): number => Math.max(1, due + wanted - state.turn);
  const turnClock = (): void => {
    state.pieces = state.pieces.map((piece) => ({ ...piece, due: shifted(piece.due) }));
    state.sides = state.sides.map(({ meteor, ...side }) => ({
      ...side,
      meteor: meteor && { ...meteor, turn: shifted(meteor.turn) },
    }));
    state.turn = wanted;
  };
  return [`sets the turn to ${wanted}`, turnClock];
}
