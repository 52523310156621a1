// What every game's referee does with a written change: find its verb, check it in full, and only then make it.
import { listOf } from '../words';

/** What the referee does, in words for the log, and the doing of it. */
export type Ruling = [text: string, carryOut: () => void];

/** Checks the words after a verb, and touches nothing. */
export type Change<Play> = (play: Play, words: string[]) => Ruling;

class Refusal extends Error {}

export function refuse(reason: string): never {
  throw new Refusal(reason);
}

export function numberFrom(word: string | undefined, what: string, least: number, most: number): number {
  const value = /^-?\d+$/.test(word ?? '') ? Number(word) : NaN;
  return value >= least && value <= most
    ? value
    : refuse(`${what} must be a whole number from ${least} to ${most}.`);
}

export function choiceFrom<Word extends string>(
  word: string | undefined,
  what: string,
  choices: readonly Word[],
): Word {
  return choices.find((each) => each === word) ?? refuse(`${what} ${listOf(choices, 'or')}.`);
}

interface Refereed {
  readonly state: { readonly outcome: string | null };
  readonly events?: { push(event: { type: 'referee'; text: string }): unknown };
}

/** Makes a change by the verb that it starts with. Returns why not, if it is refused. */
export function makeChange<Play extends Refereed>(
  changes: Readonly<Record<string, Change<Play>>>,
  play: Play,
  written: string,
): string | null {
  const [verb, ...words] = written.trim().toLowerCase().split(/\s+/);
  try {
    if (play.state.outcome !== null) refuse('The game is over. Undo, or correct a roll, to go back into it.');
    if (!Object.hasOwn(changes, verb)) refuse(`A referee can ${listOf(Object.keys(changes), 'or')}.`);
    const [text, carryOut] = changes[verb](play, words);
    play.events?.push({ type: 'referee', text });
    carryOut();
    return null;
  } catch (thrown) {
    if (thrown instanceof Refusal) return thrown.message;
    throw thrown;
  }
}
