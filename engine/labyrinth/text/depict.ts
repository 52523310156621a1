// The position for a terminal: the board with its edges, then a line for each seat, token and room.
import { cellName, cellNamed, NO_CELL } from '../../core/grid';
import { count } from '../../core/words';
import { edgeOf, opposite, SIDE_NAMES, turnedSide, turnedSquare } from '../rooms/plan';
import { type Edge, type Terrain, TERRAIN_NAMES } from '../rooms/terrain';
import { type Dungeon, dungeonOf } from '../rules/dungeon';
import { type LaidRoom, type Mark, NOBODY } from '../state';
import { NEUTRAL, readTokenId, type Table, tokenName } from '../table';
import type { RoomView, SeatView, TokenView, View } from '../view';

/** Two signs wide. */
const SIGNS: Record<Terrain, string> = {
  ...{
    floor: ' .',
    gear: '@@',
    pit: '()',
    rift: '><',
    lava: '^^',
    water: '~~',
    waterfall: 'vv',
    rocks: '!!',
  },
  ...{ 'water-bridge': '=~', 'lava-bridge': '=^', 'large-bridge': '==', pentacle: '**', rubble: '&&' },
  ...{ obstacle: '[]', pedestal: '[P', fountain: '[F', library: '[L' },
  ...{ line: '__', hole: '{}', hidden: '//', void: '  ' },
};
/** The square that shows a face-down room's number. */
const MIDDLE = 12;
const MIST = '%';

const BETWEEN_COLUMNS: Record<Edge, string> = { open: ' ', wall: '|', gate: '#', slit: ':' };
const BETWEEN_ROWS: Record<Edge, string> = { open: '  ', wall: '--', gate: '##', slit: '::' };
const [EAST, SOUTH, WEST, NORTH] = SIDE_NAMES.keys();

/** A view's room, as the rules hold it. Who made an illusion does not matter to a picture. */
function laidRoom({ board, rooms }: Table, { room, quarters, level, marks }: RoomView): LaidRoom | null {
  const markOf = ({ kind, at, side }: RoomView['marks'][number]): Mark =>
    ({
      kind,
      square: turnedSquare(board.squareAt[cellNamed(board.grid, at)], -quarters),
      ...(side && {
        side: turnedSide(
          SIDE_NAMES.findIndex((name) => name === side),
          -quarters,
        ),
      }),
      ...((kind === 'pit' || kind === 'rubble') && { maker: NOBODY }),
    }) as Mark;
  return room === null
    ? null
    : { room: rooms.findIndex(({ id }) => id === room), quarters, level, marks: marks.map(markOf) };
}

/** A character is its colour's initial and an object an o, with a digit or a letter to tell them apart. */
function signsOf(table: Table, tokens: readonly TokenView[]): Map<TokenView, string> {
  const counts = new Map<string, number>();
  const signOf = ({ id, owner }: TokenView): string => {
    const isObject = id !== null && readTokenId(table, id).card.kind === 'object';
    const initial = isObject
      ? 'o'
      : (table.seats.find((seat) => seat.id === owner)?.colour ?? NEUTRAL)[0].toUpperCase();
    if (id === null) return `${initial}?`;
    counts.set(initial, (counts.get(initial) ?? 0) + 1);
    return initial + (counts.get(initial)! % 36).toString(36);
  };
  return new Map(tokens.map((token) => [token, signOf(token)]));
}

function boardLines(
  { board }: Table,
  { terrain, mist, edges }: Dungeon,
  signAt: Map<string, string>,
): string[] {
  const { grid, names, beyond } = board;
  const columns = Array.from({ length: grid.width }, (_, column) => column);
  const edgeAt = (cell: number, side: number): Edge => {
    const far = beyond[edgeOf(cell, side)];
    const both = [edges[edgeOf(cell, side)], far === NO_CELL ? 'open' : edges[edgeOf(far, opposite(side))]];
    return (['wall', 'slit', 'gate'] as const).find((edge) => both.includes(edge)) ?? 'open';
  };
  const square = (cell: number): string =>
    signAt.get(names[cell]) ??
    (mist[cell] ? MIST + SIGNS[terrain[cell]][1].replace('.', MIST) : SIGNS[terrain[cell]]);
  const across = (cells: number[], side: number): string =>
    `    ${cells.map((cell) => BETWEEN_ROWS[edgeAt(cell, side)]).join(' ')}`;

  const heading = `    ${columns.map((column) => cellName(grid, column).slice(0, -1).padStart(2)).join(' ')}`;
  const rows = Array.from({ length: grid.height }, (_, row) => {
    const cells = columns.map((column) => row * grid.width + column);
    const squares = cells.map((cell) => square(cell) + BETWEEN_COLUMNS[edgeAt(cell, EAST)]).join('');
    const number = String(row + 1).padStart(2);
    return [`${number} ${BETWEEN_COLUMNS[edgeAt(cells[0], WEST)]}${squares} ${number}`, across(cells, SOUTH)];
  });
  return [heading, across(columns, NORTH), ...rows.flat(), heading].map((line) => line.trimEnd());
}

/** Of what is on this board only. */
function legendOf({ terrain, mist, edges }: Dungeon): string[] {
  const shown = (Object.keys(SIGNS) as Terrain[]).filter(
    (each) => each !== 'void' && each !== 'floor' && terrain.includes(each),
  );
  const entries = [
    ...shown.map((each) => `${SIGNS[each]} ${TERRAIN_NAMES[each]}`),
    ...(mist.includes(true) ? [`${MIST} mist`] : []),
    ...(edges.includes('gate') ? ['# closed portcullis'] : []),
    ...(edges.includes('slit') ? [': arrow slit'] : []),
  ];
  return entries.flatMap((_, index) => (index % 5 === 0 ? entries.slice(index, index + 5).join('   ') : []));
}

function roomLine({ rooms }: Table, { place, corner, room, level }: RoomView, tokens: TokenView[]): string {
  const card = rooms.find(({ id }) => id === room);
  const waiting = tokens
    .filter((token) => token.place === place)
    .map(({ id, owner, card }) => id ?? `${owner}:${card ?? '?'}`);
  const about = card ? [card.name, `pair ${card.number}`, `turns ${card.turns}`] : ['face down'];
  if (level !== 'normal') about.push(level);
  return `Room ${place} (from ${corner}): ${about.join(', ')}${waiting.length > 0 ? `, holding ${waiting.join(' ')}` : ''}`;
}

function seatLine(table: Table, { id, score, actionCards, combatCards, jumpCards }: SeatView): string {
  const { name } = table.seats.find((seat) => seat.id === id)!;
  const hand = (cards: number[]): string => cards.join(' ') || 'none';
  return `${name}: ${score} of ${table.target} VP, action cards ${hand(actionCards)}, combat cards ${hand(combatCards)}, ${count(jumpCards, 'jump card')}`;
}

/** It names the terrain that its sign covers. */
function tokenLine(table: Table, { terrain, mist }: Dungeon, token: TokenView, { tokens }: View): string {
  const { id, owner, card: cardId, at, wounded } = token;
  if (id === null) return `${owner}:${cardId ?? '?'} on ${at}, face down`;
  const { card } = readTokenId(table, id);
  const load = tokens.filter(({ holder }) => holder === id).map((held) => held.id);
  const cell = cellNamed(table.board.grid, at!);
  const beneath = [
    ...(terrain[cell] === 'floor' ? [] : [TERRAIN_NAMES[terrain[cell]]]),
    ...(mist[cell] ? ['mist'] : []),
  ];
  const notes = [
    ...(card.kind === 'object'
      ? []
      : [wounded ? 'wounded' : `speed ${card.speed}, strength ${card.strength}`]),
    ...(load.length > 0 ? [`carrying ${load.join(' and ')}`] : []),
  ];
  return [`${id} on ${at}${beneath.length > 0 ? ` (${beneath.join(', ')})` : ''}`, ...notes].join(', ');
}

function turnLines(table: Table, { round, turn, combat }: View): string[] {
  if (!turn) return [];
  const extras = turn.extras
    .map(({ token, points }) => `, and ${points} for ${tokenName(table, token)}`)
    .join('');
  const points = turn.card > 0 ? `, with ${turn.points} AP left${extras}` : '';
  const sides = Object.entries(combat ?? {}).map(([side, { fighters, card, total }]) => {
    const strengths = fighters.map(({ token, strength }) => `${token} ${strength}`);
    return `The ${side}: ${[...strengths, `card ${card ?? '?'}`].join(' + ')} = ${total}${card === null ? ' or more' : ''}`;
  });
  return [
    `Round ${round}: ${table.seats.find(({ id }) => id === turn.seat)!.name}’s turn${points}`,
    ...sides,
  ];
}

export function depict(table: Table, view: View): string[] {
  const { board } = table;
  const dungeon = dungeonOf({ table, state: { rooms: view.rooms.map((room) => laidRoom(table, room)) } });
  const signs = signsOf(
    table,
    view.tokens.filter(({ place }) => place === null),
  );
  const loose = [...signs]
    .filter(([{ at, holder }]) => at !== null && holder === null)
    .sort(([, a], [, b]) => (a < b ? -1 : 1));
  // Where two tokens share a square, a character's capital letter sorts first and is the one shown.
  const signAt = new Map(loose.toReversed().map(([{ at }, sign]) => [at!, sign]));
  for (const { place, room } of view.rooms)
    if (room === null)
      signAt.set(board.names[board.places[place - 1].cells[MIDDLE]], String(place).padStart(2));
  return [
    ...boardLines(table, dungeon, signAt),
    ...legendOf(dungeon),
    ...view.rooms.map((room) => roomLine(table, room, view.tokens)),
    ...loose.map(([token, sign]) => `${sign} ${tokenLine(table, dungeon, token, view)}`),
    ...view.seats.map((seat) => seatLine(table, seat)),
    ...turnLines(table, view),
  ];
}
