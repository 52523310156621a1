// Whether the rooms and tokens that a scenario fixes in place can lie there.
import { cellName } from '../../core/grid';
import { error, type Problem, warning } from '../../core/problems';
import { count } from '../../core/words';
import type { Fixture } from '../../generated/labyrinth';
import { has } from '../content/cards';
import type { RoomCard } from '../content/catalogue';
import { NONE } from '../rooms/board';
import { type Plan, ROOM_GRID, SQUARES } from '../rooms/plan';
import type { FixedToken, Table } from '../table';
import { dealtRooms, type Inspection } from './inspection';

function placingSquares({ terrain, mist }: Plan): number[] {
  return SQUARES.filter((square) => ['floor', 'gear'].includes(terrain[square]) && !mist[square]);
}

function copiesOf({ seats }: Table, { fromEachTeam }: FixedToken): number {
  return fromEachTeam ? seats.length : 1;
}

/** A fixed room's pair may be listed too, so that its twin is dealt, if that leaves enough rooms to deal. */
function runsOutOfRooms({ fixedRooms, rooms, supplies: { pair }, levels }: Table): boolean {
  const withdrawn = fixedRooms.filter((room) => room !== NONE && pair.given[0].includes(rooms[room].pair));
  const stock = 2 * Math.max(pair.wanted, pair.given[0].length) - withdrawn.length;
  return levels > 1 || stock < fixedRooms.filter((room) => room === NONE).length;
}

function roomProblems(
  { table, subject, at }: Inspection,
  { place, pair }: Fixture,
  index: number,
): Problem[] {
  const { scenario, fixedRooms, rooms, supplies } = table;
  if (!pair) return [];
  const path = at('fixtures', index, 'pair');
  if (scenario.fixtures!.slice(0, index).some((other) => other.pair && other.place === place))
    return [error('place-taken', path, `${subject} fixes two rooms in place ${place}.`)];
  const room: RoomCard | undefined = rooms[fixedRooms[place - 1]];
  if (!room) return [];
  if (fixedRooms.indexOf(room.index) < place - 1)
    return [error('room-twice', path, `${subject} fixes the room “${room.name}” in two places.`)];
  if (!supplies.pair.given[0].includes(room.pair) || !runsOutOfRooms(table)) return [];
  const message = `${subject} fixes the room “${room.name}” in a place, and also counts on dealing it. Take the pair off its list of rooms.`;
  return [error('room-twice', path, message)];
}

function tokenProblems({ table, subject, at }: Inspection, token: FixedToken, index: number): Problem[] {
  const { place, squares, fromEachTeam } = token;
  const [card, room] = [table.cards[token.card], table.rooms[table.fixedRooms[place]]];
  const fault = (code: string, field: string, rest: string): Problem[] => [
    error(code, at('fixtures', index, field), `${subject} ${rest}.`),
  ];
  if (has(card.traits, 'grail'))
    return fault('stray-grail', 'token', `hides “${card.name}” in a room, but a Grail lies in the hole`);

  const taken = table.fixedTokens.filter((other) => other.fromEachTeam && other.card === card.index).length;
  const lacks = (seat: number): boolean =>
    table.supplies[card.kind].given[seat].filter((each) => each === card.index).length < taken;
  if (fromEachTeam && table.levels > 1)
    return fault(
      'other-level',
      'fromEachTeam',
      `takes “${card.name}” from each team, but some teams play on the other level`,
    );
  if (fromEachTeam && [...table.seats.keys()].some(lacks))
    return fault(
      'not-in-team',
      'token',
      `takes “${card.name}” from each team, so it must give that to each team`,
    );

  if (squares.length === 0) return [];
  if (!room)
    return fault('loose-squares', 'squares', `names squares for “${card.name}”, so it must fix the room too`);
  const unfit = squares.find((square) => square !== NONE && !placingSquares(room.plan).includes(square));
  if (unfit !== undefined) {
    const where = `${cellName(ROOM_GRID, unfit)} of “${room.name}”`;
    return fault(
      'unfit-square',
      'squares',
      `puts “${card.name}” on ${where}, which is not floor or gear clear of mist`,
    );
  }
  const rivals = table.fixedTokens.filter(
    (other) => other.place === place && other.squares.some((square) => squares.includes(square)),
  );
  const needed = rivals.reduce((total, other) => total + copiesOf(table, other), 0);
  return new Set(squares).size >= needed
    ? []
    : fault('too-few-squares', 'squares', `needs to name ${count(needed, 'square')} for “${card.name}”`);
}

/** Every token that is hidden in a room needs a square of its own when the room is revealed. */
function crowding({ table, subject, at }: Inspection): Problem[] {
  const space = (room: RoomCard): number => placingSquares(room.plan).length;
  const dealt = dealtRooms(table);
  const spaces = dealt.map(space);
  const smallest: RoomCard | undefined = dealt[spaces.indexOf(Math.min(...spaces))];
  const problems = table.board.places.flatMap(({ capacity }, place) => {
    const fixed = table.fixedTokens.filter((token) => token.place === place);
    const tokens = fixed.reduce((total, token) => total + copiesOf(table, token), capacity);
    const room = table.rooms[table.fixedRooms[place]] ?? smallest;
    if (!room || space(room) >= tokens) return [];
    const message = `${subject} hides up to ${count(tokens, 'token')} in place ${place + 1}, but the room “${room.name}” has squares for ${space(room)}. The rest would be lost.`;
    return warning('crowded-room', at(fixed.length > 0 ? 'fixtures' : 'layout'), message);
  });
  return problems.slice(0, 1);
}

export function fixtureProblems(inspection: Inspection): Problem[] {
  const { table, subject, at } = inspection;
  const { fixtures = [] } = table.scenario;
  const { places } = table.board;
  const astray = fixtures.flatMap(({ place }, index) => {
    const message = `${subject} has a fixture in place ${place}, but its layout has ${count(places.length, 'place')}.`;
    return places[place - 1] ? [] : error('unknown-place', at('fixtures', index, 'place'), message);
  });
  if (astray.length > 0) return astray;

  const withTokens = fixtures.filter(({ token }) => token !== undefined);
  const own = fixtures.flatMap((fixture, index) => {
    const token = table.fixedTokens[withTokens.indexOf(fixture)];
    if (!token && !fixture.pair)
      return warning(
        'empty-fixture',
        at('fixtures', index),
        `${subject} has a fixture with neither a room nor a token.`,
      );
    return [
      ...roomProblems(inspection, fixture, index),
      ...(token ? tokenProblems(inspection, token, index) : []),
    ];
  });
  return [...own, ...crowding(inspection)];
}
