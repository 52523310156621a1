// Changes to the board: doors, and the tokens that they reveal.
import type { ActionOf } from '../actions';
import type { EventOf } from '../events';
import type { Frame } from '../frames';
import { neighboursOf } from '../map/geometry';
import { NO_ROOM } from '../map/spaces';
import { isDoor, type Terrain } from '../map/terrain';
import { type Gate, type Marker, NONE, type State } from '../state';
import { idOf, nameOf, pieceAt, sideOf } from './pieces';
import { groundOf, type Play, type Question, schedule } from './play';

export const gateAt = ({ gates }: State, cell: number): Gate | undefined =>
  gates.find((gate) => gate.cell === cell);
export const abyssAt = ({ abysses }: State, cell: number): Marker | undefined =>
  abysses.find((abyss) => abyss.cell === cell);

export function isEnemyEntry(state: State, side: number, cell: number): boolean {
  const gate = gateAt(state, cell);
  return gate?.kind === 'entry' && gate.side !== side;
}

export function setTerrain(
  play: Play,
  cell: number,
  terrain: Terrain,
  level = groundOf(play).levels[cell],
): void {
  const { state, table } = play;
  const others = state.changes.filter((change) => change.cell !== cell);
  const isAsDrawn = terrain === table.board.terrain[cell] && level === table.board.levels[cell];
  state.changes = isAsDrawn ? others : [...others, { cell, terrain, level }].sort((a, b) => a.cell - b.cell);
  if (!isDoor(terrain)) state.dents = state.dents.filter((dent) => dent.cell !== cell);
}

/** Sets the terrain, and reports it. */
export function reshape(
  play: Play,
  cell: number,
  terrain: Terrain,
  how: EventOf<'terrain'>['how'],
  level = groundOf(play).levels[cell],
): void {
  play.events?.push({
    type: 'terrain',
    at: nameOf(play, cell),
    terrain,
    level,
    was: groundOf(play).terrain[cell],
    how,
  });
  setTerrain(play, cell, terrain, level);
}

/** Flips the tokens on some cells, and in the rooms that they belong to. */
export function flipping({ table: { board }, state }: Play, cells: readonly number[]): Frame[] {
  return state.finds.flatMap((find, spot): Frame[] => {
    const [lies, room] = [board.treasures[spot], board.roomAt[board.treasures[spot]]];
    const isFound = cells.some((cell) => cell === lies || (room !== NO_ROOM && board.roomAt[cell] === room));
    return find === 'hidden' && isFound ? [{ kind: 'flip', spot }] : [];
  });
}

export const flippingBehind = (play: Play, door: number): Frame[] =>
  flipping(play, neighboursOf(play.table.board.grid, door, true));

export function doorActions(play: Play, piece: number): ActionOf<'open' | 'close'>[] {
  const { state, table } = play;
  const [{ at }, side, ground] = [state.pieces[piece], sideOf(play, piece), groundOf(play)];
  // Whoever is about to enter is next to all its side's entry points.
  const near =
    at === NONE
      ? state.gates.filter(({ kind }) => kind === 'entry').map(({ cell }) => cell)
      : table.board.neighbours[at];
  return near.flatMap((cell): ActionOf<'open' | 'close'>[] => {
    if (!isDoor(ground.terrain[cell]) || isEnemyEntry(state, side, cell)) return [];
    if (ground.terrain[cell] === 'closed-door') return [{ type: 'open', cell }];
    return at === NONE || pieceAt(state, cell) ? [] : [{ type: 'close', cell }];
  });
}

export function workDoor(play: Play, piece: number, { type, cell }: ActionOf<'open' | 'close'>): void {
  setTerrain(play, cell, type === 'open' ? 'open-door' : 'closed-door');
  play.events?.push({
    type: 'door',
    piece: idOf(play, piece),
    at: nameOf(play, cell),
    change: type === 'open' ? 'opened' : 'closed',
  });
  if (type === 'open') schedule(play, ...flippingBehind(play, cell));
}

export const dentsOf = ({ dents }: State, cell: number): number =>
  dents.find((dent) => dent.cell === cell)?.injuries ?? 0;

export function destroyDoor(play: Play, cell: number, how: 'smashed' | 'wrecked'): void {
  reshape(play, cell, 'broken-door', how);
  schedule(play, ...flippingBehind(play, cell));
}

export function dentDoor(play: Play, cell: number, injuries: number): void {
  const { state } = play;
  if (injuries >= play.table.rules.doorTuf) return destroyDoor(play, cell, 'smashed');
  state.dents = [...state.dents.filter((dent) => dent.cell !== cell), { cell, injuries }];
}

function tokensLeft({ finds }: State): [token: 'treasure' | 'junk', amount: number][] {
  const [hidden, treasures] = [
    finds.filter((find) => find === 'hidden').length,
    finds.includes('treasure') ? 0 : 1,
  ];
  const tokens: [token: 'treasure' | 'junk', amount: number][] = [
    ['treasure', treasures],
    ['junk', hidden - treasures],
  ];
  return tokens.filter(([, amount]) => amount > 0);
}

export const flip: Question<'flip', ActionOf<'find'>> = {
  asks: ({ state }, { spot }) => (state.finds[spot] === 'hidden' ? NONE : null),
  options: ({ state }) => tokensLeft(state).map(([token]) => ({ type: 'find', token })),
  weights: ({ state }) => tokensLeft(state).map(([, amount]) => amount),
  answer(play, { spot }, { token }) {
    play.state.finds = play.state.finds.with(spot, token);
    play.events?.push({ type: 'flipped', at: nameOf(play, play.table.board.treasures[spot]), token });
  },
};
