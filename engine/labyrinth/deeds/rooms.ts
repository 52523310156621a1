// Deeds that reveal, turn, flood and drain whole rooms.
import type { Aim } from '../actions';
import { has } from '../content/cards';
import { TWINS } from '../content/catalogue';
import { NONE } from '../rooms/board';
import { edgeOf, SIDES } from '../rooms/plan';
import { dungeonOf } from '../rules/dungeon';
import { destroy } from '../rules/fates';
import { distinct, type Play, schedule } from '../rules/play';
import { changeRoom, turnRoom, twinPlace, withTwin } from '../rules/rooms';
import { traitsInForce } from '../rules/sight';
import { isCharacter } from '../rules/tokens';
import { type Token, WATER_LEVELS, type WaterLevel } from '../state';
import { type Deed, standsOnGear } from './deed';

const atPlaces = (places: readonly number[]): Aim[] => places.map((place) => ({ place }));

/** The face-down rooms that a seat's character could reveal from a cell. */
export function revealableFrom(play: Play, owner: number, cell: number): number[] {
  const { lineAt, lines, placeAt, beyond } = play.table.board;
  const { edges } = dungeonOf(play);
  const touched =
    lineAt[cell] === owner
      ? lines[owner].places
      : SIDES.filter((side) => edges[edgeOf(cell, side)] === 'open').map(
          (side) => placeAt[beyond[edgeOf(cell, side)]],
        );
  return distinct(touched.filter((place) => play.state.rooms[place] === null));
}

export const reveal: Deed = {
  aims: (play, { token }) => atPlaces(revealableFrom(play, token.owner, token.at)),
  perform: (play, _, { place }) => schedule(play, { kind: 'draw-room', place: place! }),
};

/** Our ruling: only a gear reaches from one level to the other. */
function placesOnLevel({ table: { board }, state }: Play, isRevealed: boolean): number[] {
  const { level } = board.lines[state.turn.seat];
  return [...board.places.keys()].filter(
    (place) => board.places[place].level === level && (state.rooms[place] !== null) === isRevealed,
  );
}

export const farReveal: Deed = {
  isMagic: true,
  aims: (play) => atPlaces(placesOnLevel(play, false)),
  perform: reveal.perform,
};

const isEngineer = (play: Play, token: Token): boolean => has(traitsInForce(play, token), 'engineer');

export const rotate: Deed = {
  aims(play, { token }) {
    const { table, state } = play;
    if (!standsOnGear(play, token)) return [];
    return withTwin(state, table.board.placeAt[token.at]).flatMap((place) => {
      const ways = isEngineer(play, token) ? TWINS : [table.rooms[state.rooms[place]!.room].turns];
      return ways.map((way) => ({ place, way }));
    });
  },
  perform: (play, _, { place, way }) => turnRoom(play, place!, way === 'clockwise' ? 1 : -1),
};

export const inversion: Deed = {
  aims: (play) => atPlaces(placesOnLevel(play, true)),
  perform: (play, _, { place }) => turnRoom(play, place!, 2),
};

function setLevel(play: Play, place: number, level: WaterLevel): void {
  const { table, state, events } = play;
  changeRoom(state, place, { level });
  events?.push({ type: 'level', place: place + 1, room: table.rooms[state.rooms[place]!.room].id, level });
  if (level !== 'flooded') return;
  for (const token of state.tokens)
    if (table.board.placeAt[token.at] === place && !isCharacter(play, token)) destroy(play, token, 'water');
}

/** Its twin goes as far the other way. */
export function setLevels(play: Play, place: number, level: WaterLevel): void {
  setLevel(play, place, level);
  setLevel(play, twinPlace(play.state, place), WATER_LEVELS.toReversed()[WATER_LEVELS.indexOf(level)]);
}

/** Communicating Vessels: a room goes up or down one level, or two for an engineer, and its twin the other way. */
export const pump: Deed = {
  aims(play, { token }) {
    const { table, state } = play;
    const place = table.board.placeAt[token.at];
    if (!standsOnGear(play, token) || twinPlace(state, place) === NONE) return [];
    const now = WATER_LEVELS.indexOf(state.rooms[place]!.level);
    const reach = isEngineer(play, token) ? 2 : 1;
    return WATER_LEVELS.filter((_, index) => index !== now && Math.abs(index - now) <= reach).map((way) => ({
      place,
      way,
    }));
  },
  perform: (play, _, { place, way }) => setLevels(play, place!, way as WaterLevel),
};
