import type { Component } from 'svelte';
import type { Game } from '../../engine/core/game';
import type { Rulebook } from '../../engine/core/rulebook';
import type { Episode, Ruleset, Setup } from '../../engine/core/ruleset';
import type { SaveSummary } from '../../engine/generated/save';
import type { PlayController } from '../play/controller.svelte';
import type { Ways } from '../play/saver';

export type StateOf<Rules extends Game> = ReturnType<Rules['start']>;

export interface SetUpProps<Content extends Episode = Episode> {
  episode: Content;
  /** Every playable episode of the same game, this one first. */
  library: Content[];
  onstart: (setup: Setup, ways: Ways) => void;
}

export type CoverComponent<Content extends Episode = Episode> = Component<{ episode: Content }>;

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
}
