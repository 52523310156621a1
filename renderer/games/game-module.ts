import type { Component } from 'svelte';
import type { Game } from '../../engine/core/game';
import type { Rulebook } from '../../engine/core/rulebook';
import type { Episode, Ruleset, Setup } from '../../engine/core/ruleset';
import type { SaveSummary } from '../../engine/generated/save';
import type { PlayController } from '../play/controller.svelte';
import type { Orders } from '../play/saver.svelte';
import type { Opening } from '../play/sitting';
import type { KeyNote } from '../play/table/table-keys';

export type StateOf<Rules extends Game> = ReturnType<Rules['start']>;
export type ActionOf<Rules extends Game> = Parameters<Rules['write']>[0];

export interface SetUpProps<Content extends Episode = Episode> {
  episode: Content;
  /** Every playable episode of the same game, this one first. */
  library: Content[];
  /** The one that is chosen at first, if not the episode's first. */
  scenario?: string;
  onstart: (setup: Setup, ways: Opening) => void;
}

export type CoverComponent<Content extends Episode = Episode> = Component<{ episode: Content }>;

/** What a shared screen must know of a game in which seats hide things from each other. */
export interface Secrets<Rules extends Game = Game> {
  /** What the decision at hand is about, such as "to pick a combat card", if others must look away for it. */
  errand(game: Rules, state: StateOf<Rules>): string | null;
  /** Whether two seats may see all of each other's. */
  areShared(game: Rules, seat: string, other: string): boolean;
  /** Whether a set-up has any secrets at all. By default every one has. */
  exist?(game: Rules): boolean;
  /** Everybody sees all that chance brings, so people may enter their own dice and the referee learns nothing. */
  drawsAreOpen?: boolean;
}

/** What the turn timer must know of a game. */
export interface Timing<Rules extends Game = Game> {
  /** For each turn, if the set-up asks for a timer. */
  minutes(game: Rules): number | undefined;
  /** The turn under way, with a number that no other turn has. Null while no clock runs. */
  turn(game: Rules, state: StateOf<Rules>): { seat: string; number: number } | null;
  /** What brings the turn nearer to its end once time is up. Null while an action that was begun is unfinished. */
  windUp(game: Rules, state: StateOf<Rules>): ActionOf<Rules> | null;
}

/** All that the window needs from one game. */
export interface GameModule<Content extends Episode = Episode, Rules extends Game = Game> {
  ruleset: Ruleset<Content, Rules>;
  SetUp: Component<SetUpProps<Content>>;
  Table: Component<{ controller: PlayController<Rules> }>;

  /** With the numbers of a game or an episode, where one is at hand. */
  rulebook(subject: { game?: Rules; episode?: Content }): Rulebook;
  summarise(game: Rules, state: StateOf<Rules>): SaveSummary;
  /** Who decides in a position, as a name that tells the people at the table apart. */
  personAt(game: Rules, state: StateOf<Rules>): string | null;
  /** Such as "Champions". */
  seatName(game: Rules, seat: string): string;
  /** Which of the set-up's players has a seat, counted from 0. A sequel may seat them otherwise. */
  playerIn(game: Rules, seat: string): number;
  /** Whether a roll, or a decision with one option, should wait all the same, given the seats that people play. */
  waitsForPerson(game: Rules, state: StateOf<Rules>, people: readonly string[]): boolean;

  /** What the keys do at its table, if that is not just `TABLE_KEYS`. */
  keys?: KeyNote[];
  /** A CSS colour, where seats have one. */
  seatColour?(game: Rules, seat: string): string;
  /** The share of the usual pause that a bot waits before this decision: 0 for one that only goes on with the last. */
  botPause?(game: Rules, state: StateOf<Rules>): number;
  /** The answer that a person's standing orders give to the decision at hand, or null if they must be asked. */
  answerByOrder?(game: Rules, state: StateOf<Rules>, orders: Orders): ActionOf<Rules> | null;
  secrets?: Secrets<Rules>;
  timing?: Timing<Rules>;
}

/** Shared code hands a game only what that game made, so its own types can be forgotten. */
export function asAnyGame<Content extends Episode, Rules extends Game>(
  module: GameModule<Content, Rules>,
): GameModule {
  return module as unknown as GameModule;
}
