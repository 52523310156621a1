import type { Tactics } from './tactics';

/** The actor of every roll and draw. Its options carry weights. */
export const CHANCE = 'chance';

/** Something that happened, as plain JSON. The log, animation, sound and statistics all read these. */
export interface GameEvent {
  type: string;
}

/**
 * The rules, bound to one set-up. A game is a series of decisions, each with an actor and a list of options.
 * States are plain JSON. Only `apply` and `referee` change one, and they leave it at the next decision.
 */
export interface Game<
  State = unknown,
  Action = unknown,
  Event extends GameEvent = GameEvent,
  View = unknown,
> {
  /** The actors that a person or a bot can be. */
  readonly seats: readonly string[];
  /** Every outcome that a game can have, in the order that reports list them. */
  readonly outcomes: readonly string[];
  /** Names the content whose rules are the author's own text, which only people can apply. */
  readonly notModelled: readonly string[];
  readonly tactics: Tactics<State, Action>;

  start(events?: Event[]): State;
  clone(state: State): State;

  /** A seat, CHANCE, or null once the game is over. */
  actor(state: State): string | null;
  /** Never empty before the end. */
  options(state: State): readonly Action[];
  /** When the actor is CHANCE: a whole number for each option, in the same order. */
  weights(state: State): readonly number[];
  /** Takes one of `options(state)`. Leaving out `events` saves the work of reporting them. */
  apply(state: State, action: Action, events?: Event[]): void;
  /** The form in which an action is typed and saved. */
  write(action: Action): string;

  outcome(state: State): string | null;
  winners(state: State): string[];

  /** What a seat may see. With null, what everybody may see. */
  view(state: State, seat: string | null): View;
  /** The events that a seat may see, each as that seat saw it. */
  witnessed(events: readonly Event[], seat: string | null): readonly Event[];
  /** Whether an event lays open what somebody did not know, so that nothing before it may be undone. */
  discloses(event: Event): boolean;

  /** Makes a written change outside the rules. Returns why not, with the state untouched, if it cannot. */
  referee(state: State, change: string, events: Event[]): string | null;
  /** What is impossible about a state: empty for any that play or a referee can reach. */
  faults(state: State): string[];

  /** One sentence for the log, or null for an event that only serves animation. */
  describe(event: Event): string | null;
  /** One sentence on what the current decision is about. */
  prompt(state: State): string;
  /** The position as lines of text, for the terminal. */
  depict(view: View): string[];
}

/** The option that a person or a save wrote, whatever its case and spacing. */
export function readAction<State, Action>(
  game: Game<State, Action>,
  state: State,
  text: string,
): Action | undefined {
  const wanted = text.trim().toLowerCase().split(/\s+/).join(' ');
  return game.options(state).find((action) => game.write(action) === wanted);
}
