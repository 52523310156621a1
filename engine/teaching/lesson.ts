// A lesson is a game written down in advance, with words for each step. The real rules play it.
import type { BotSeating } from '../bots/bots';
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
  /**
   * The written action that the learner must take, several with commas between them, or ROLL.
   * Without any, the coach has a button that goes on.
   */
  ask?: string;
  /** The word on that button, if not "Next". */
  onward?: string;
  /** The written actions that follow by themselves: the arranged chance, a rival’s decisions, and those with one option. */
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
  /** The learner's rivals. They follow the script until the free play. */
  bots?: BotSeating;
  /** The written actions, of anybody, that lead to the position in which the lesson begins. */
  opening?: readonly string[];
  coach: { name: string; emblem: string; colour: string };
  /** A learner who leaves can come back to the start of any part. */
  parts: readonly Part<Event>[];
  /**
   * The rest of the game, which is the learner's own, with the seed's dice. It counts as the last part.
   * `meanwhile` is said from the learner's first choice on.
   */
  freePlay: { title: string } & Pick<Step, 'say' | 'point' | 'meanwhile'>;
}

/** What a step asks for, and where the coach points meanwhile. */
export type Asking = Pick<Step, 'ask' | 'point'>;

export const press = (button: string, ask: string): Asking => ({ ask, point: [{ button }] });

/** Written actions, with commas between them. */
export const actions = (written: string): string[] => written.split(', ');

/** The learner's share of a step's script. */
export function askedIn({ ask }: Step): string[] {
  return ask === undefined || ask === ROLL ? [] : actions(ask);
}

/** The written actions of a step, in order. */
export function scriptOf(step: Step): string[] {
  return [...askedIn(step), ...(step.arranged ?? [])];
}

/** The position after each written action, as text, for as long as the rules allow them. */
function positionsAlong(game: Game, start: unknown, written: readonly string[]): string[] {
  const state = game.clone(start);
  const positions: string[] = [];
  for (const text of written) {
    const action = readAction(game, state, text);
    if (action === undefined) break;
    game.apply(state, action);
    positions.push(JSON.stringify(state));
  }
  return positions;
}

/** How many of the asked actions the tried ones amount to, be it by another route. 0 if they lead elsewhere. */
export function headway(
  { game, state }: Session,
  asked: readonly string[],
  tried: readonly string[],
): number {
  const reached = positionsAlong(game, state, tried).at(-1);
  return positionsAlong(game, state, asked).findIndex((position) => position === reached) + 1;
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
export function sessionAt(ruleset: Ruleset, lesson: Lesson, part: number): Session {
  const { episode, setup, opening = [], parts } = lesson;
  const session = Session.begin(ruleset.createGame(setup, lookUpIn([episode])), setup.seed);
  for (const written of opening) playWritten(session, written);
  for (const { steps } of parts.slice(0, part))
    for (const written of steps.flatMap(scriptOf)) playWritten(session, written);
  return session;
}
