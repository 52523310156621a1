import type { Setup } from '../core/ruleset';
import { capitalised } from '../core/words';
import type { LabyrinthEpisode, Scenario } from '../generated/labyrinth';
import type { Choices } from '../generated/labyrinth-choices';
import type { Card, CardKind } from './content/cards';
import type { RoomCard } from './content/catalogue';
import type { SettledRules } from './content/rules';
import { COLOURS, type Seat } from './content/seats';
import type { Found } from './content/shelves';
import type { Supply } from './content/supply';
import type { Board } from './rooms/board';

/** The ways to fill in the teams and rooms that a scenario leaves open. */
export const MODES = [
  'free-choice',
  'mutual-choice',
  'draft',
  'random-equal',
  'total-random',
  'stand-alone',
] as const;
export type Mode = (typeof MODES)[number];

export const MODE_NAMES: Record<Mode, string> = {
  'free-choice': 'Free Choice',
  'mutual-choice': 'Mutual Choice',
  draft: 'Draft',
  'random-equal': 'Random Equal',
  'total-random': 'Total Random',
  'stand-alone': 'Stand-Alone',
};

/** A token that the scenario hides in a place, for all to know. */
export interface FixedToken {
  readonly place: number;
  readonly card: number;
  readonly fromEachTeam: boolean;
  /** Of the room as it is drawn. Empty if any will do. */
  readonly squares: readonly number[];
}

/** All that never changes during a game, and so lives outside the state. */
export interface Table {
  readonly setup: Setup;
  readonly choices: Choices;
  readonly mode: Mode;
  readonly episode: LabyrinthEpisode;
  readonly scenario: Scenario;
  readonly rules: SettledRules;
  readonly target: number;

  readonly layout: Found<'layouts'>;
  readonly board: Board;
  readonly levels: number;
  readonly seats: readonly Seat[];

  readonly cards: readonly Card[];
  readonly pairs: readonly Found<'pairs'>[];
  readonly rooms: readonly RoomCard[];
  readonly supplies: Readonly<Record<CardKind | 'pair', Supply>>;

  /** By place: the room that always lies there, or NONE. */
  readonly fixedRooms: readonly number[];
  readonly fixedTokens: readonly FixedToken[];
  readonly scrolls: readonly number[];
  // Cards, or NONE.
  readonly pedestalObject: number;
  readonly grail: number;
}

/** Whether each seat's team is its own secret. */
export function teamsAreSecret({ mode }: Table): boolean {
  return mode === 'free-choice' || mode === 'total-random';
}

export function arePartners({ seats }: Table, a: number, b: number): boolean {
  return a >= 0 && b >= 0 && seats[a].colour === seats[b].colour;
}

/** The next seat clockwise on the same level. */
export function rivalOf({ board: { lines } }: Table, seat: number): number {
  let next = (seat + 1) % lines.length;
  while (lines[next].level !== lines[seat].level) next = (next + 1) % lines.length;
  return next;
}

export const NEUTRAL = 'neutral';

export function ownerId({ seats }: Table, owner: number): string {
  return seats[owner]?.id ?? NEUTRAL;
}

/** The card and the seat that the id of a token names. A neutral token has no seat. */
export function readTokenId({ cards, seats }: Table, id: string): { card: Card; seat: Seat | undefined } {
  const [owner, card] = id.split(':');
  return { card: cards.find((each) => each.id === card)!, seat: seats.find((each) => each.id === owner) };
}

/** "Blue Thief", "Blue’s Red Dragon", or "Draco". */
export function tokenName(table: Table, id: string): string {
  const { card, seat } = readTokenId(table, id);
  const colour = card.kind === 'object' ? seat?.objectColour : seat?.colour;
  if (!colour) return card.name;
  const isColoured = COLOURS.some((each) => card.name.toLowerCase().startsWith(`${each} `));
  return `${capitalised(colour)}${isColoured ? '’s' : ''} ${card.name}`;
}

/** The index of a seat, or NOBODY for an onlooker. */
export function seatNamed({ seats }: Table, id: string | null): number {
  return seats.findIndex((seat) => seat.id === id);
}
