// What each design draws. A face holds nothing else, so that a piece is printed again only when it looks different.
import type { Character, Item, Layout, Room, Twin } from '../../generated/labyrinth';
import type { Face } from '../../print/components';
import { POKER, type Size } from '../../print/sizes';
import type { CardKind } from '../content/cards';
import type { Colour, Seat } from '../content/seats';
import { ROOM_SIZE } from '../rooms/plan';
import type { Edge, Terrain } from '../rooms/terrain';

export type Owner = Colour | 'neutral';
export type PlayingKind = 'action' | 'jump' | 'combat';

/** What a token and a standee show of their card. */
export interface Likeness extends Partial<Pick<Character, 'emblem' | 'speed' | 'strength'>> {
  kind: CardKind;
  name: string;
  owner: Owner;
}

export type Marker =
  | { type: 'broken-bridge' | 'flood'; liquid: 'water' | 'lava' }
  | { type: 'false-pit' | 'rubble'; owner: Colour }
  | { type: 'score'; owner: Colour }
  | { type: 'flooded' | 'drained' | 'hole' | 'emptied' };

/** A line of a key to the rooms. */
export interface KeyEntry {
  sample: { terrain: Terrain; mist?: boolean } | { edge: Edge };
  term: string;
  text: string;
}

/** A part of the short rules on a screen. */
export interface Reminder {
  title: string;
  points: { term?: string; emblem?: string; text: string }[];
}

/** An imprint is the small line at the foot of a card that says where it belongs. */
export interface Faces {
  room: { room: Pick<Room, 'plan' | 'mist'>; number: number; turns: Twin };
  'room-back': null;
  line: { length: number; colour: Colour; spots: number[] };
  token: Likeness;
  'token-back': Owner;
  standee: Likeness & { episode: string; art?: string };
  marker: Marker;
  'edge-marker': 'open-gate' | 'broken-gate' | 'broken-wall';
  'score-track': { first: number };
  'playing-card': { kind: PlayingKind; value?: number; livery: Colour; faceDown?: boolean; imprint: string };
  'token-card': {
    kind: CardKind;
    content: Character | Item;
    /** Where its picture lies, and the characters that its text names. */
    episode: { id: string; characters: Pick<Character, 'id' | 'name'>[] };
    imprint: string;
  };
  'token-card-back': { kind: CardKind; imprint: string };
  screen: { colour: Colour; reminders: Reminder[]; key: KeyEntry[] };
  layout: { layout: Layout; seats: readonly Seat[] };
  key: KeyEntry[];
}

export type AnyFace = { [Design in keyof Faces]: { design: Design; content: Faces[Design] } }[keyof Faces];

// These are in points, and make each piece a whole number of pixels, or neighbours would have gaps between them.

/** 25 mm: the largest at which a room and its back share a sheet of Letter paper, with bleed. */
export const SQUARE = 70.8;
/** 21 mm, which lies between the walls of a square. */
const TOKEN_SIDE = 60;
/** A strip of foot, side, side and foot. Three fit the length of a sheet. */
export const STANDEE = { side: 88.5, foot: 36 };
export const SCORES_ON_A_TRACK = ROOM_SIZE ** 2;

const squareOf = (side: number): Size => ({ width: side, height: side });
const [ROOM, TOKEN] = [squareOf(ROOM_SIZE * SQUARE), squareOf(TOKEN_SIDE)];

const SIZES = {
  room: ROOM,
  'room-back': ROOM,
  'score-track': ROOM,
  token: TOKEN,
  'token-back': TOKEN,
  marker: TOKEN,
  'edge-marker': { width: TOKEN_SIDE, height: TOKEN_SIDE / 2 },
  standee: { width: TOKEN_SIDE, height: 2 * (STANDEE.side + STANDEE.foot) },
  'playing-card': POKER,
  'token-card': POKER,
  'token-card-back': POKER,
  // The largest that both A4 and Letter hold, with bleed.
  screen: { width: 726, height: 522 },
};

export function face<Design extends keyof typeof SIZES>(
  design: Design,
  content: Faces[Design],
): Face<Faces[Design]> {
  return { design, content, ...SIZES[design] };
}

/** For a design whose size depends on its content. */
export function sizedFace<Design extends Exclude<keyof Faces, keyof typeof SIZES>>(
  design: Design,
  content: Faces[Design],
  size: Size,
): Face<Faces[Design]> {
  return { design, content, ...size };
}
