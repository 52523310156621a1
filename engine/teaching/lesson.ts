// A lesson is a game written down in advance, with words for each step. The real rules play it.
import { type Game, type GameEvent, readAction } from '../core/game';
import { type Episode, lookUpIn, type Ruleset, type Setup } from '../core/ruleset';
import { Session } from '../core/session';

/** Asked in place of a written action, where a roll waits for a person. */
export const ROLL = 'roll';

/** Something on the table. A button or a panel goes by the name that a screen reader gives it, up to any colon. */
export type Spot = { button: string } | { panel: string } | { tile: string };

export interface Step<Event extends GameEvent = GameEvent> {
  /** One or two short sentences. */
  say: string;
  /** The coach points at the first of these that is in sight, and not pressed already. */
  point: readonly Spot[];
  /** The written action that the learner must take, or ROLL. Without one, the coach has a button that goes on. */
  ask?: string;
  /** The word on that button, if not "Next". */
  onward?: string;
  /** The written actions that follow by themselves: the arranged chance, and decisions with one option. */
  arranged?: readonly string[];
  /** Said in place of `say` while those are shown. */
  meanwhile?: string;
  /** Parts of the events that the words speak of. They happen in this step, or in the last that played anything. */
  tells?: readonly Partial<Event>[];
}

export interface Part<Event extends GameEvent = GameEvent> {
  title: string;
  steps: readonly Step<Event>[];
}

export interface Lesson<Content extends Episode = Episode, Event extends GameEvent = GameEvent> {
  episode: Content;
  setup: Setup;
  coach: { name: string; emblem: string; colour: string };
  /** A learner who leaves can come back to the start of any part. */
  parts: readonly Part<Event>[];
  /**
   * The rest of the game, which is the learner's own, with the seed's dice. It counts as the last part.
   * `meanwhile` is said from the learner's first choice on.
   */
  freePlay: { title: string } & Pick<Step, 'say' | 'point' | 'meanwhile'>;
}

/** The written actions of a step, in order. */
export function scriptOf({ ask, arranged = [] }: Step): string[] {
  return ask === undefined || ask === ROLL ? [...arranged] : [ask, ...arranged];
}

export function playWritten<State, Action>(session: Session<State, Action>, written: string): void {
  const { game, state } = session;
  const action = readAction(game, state, written);
  if (action === undefined) throw new Error(refusalOf(game, state, written));
  session.play(action, game.options(state).length === 1);
}

function refusalOf<State, Action>(game: Game<State, Action>, state: State, written: string): string {
  const options = game.options(state).map((option) => game.write(option));
  return `The rules do not allow “${written}” here, only: ${options.join(', ')}.`;
}

/** The lesson's game as it stands at the start of a part, counted from 0. */
export function sessionAt(ruleset: Ruleset, { episode, setup, parts }: Lesson, part: number): Session {
  const session = Session.begin(ruleset.createGame(setup, lookUpIn([episode])), setup.seed);
  for (const { steps } of parts.slice(0, part))
    for (const written of steps.flatMap(scriptOf)) playWritten(session, written);
  return session;
}
