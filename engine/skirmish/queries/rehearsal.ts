// Tries a deed on copies of a position with every fall of the dice, so that odds can never disagree with the rules.
import { sum } from '../../core/numbers';
import type { Action } from '../actions';
import type { SkirmishEvent } from '../events';
import { answer, currentOptions, currentWeights, runToDecision } from '../rules/machine';
import { type Play, topFrame } from '../rules/play';
import { cloneState, NONE, type State } from '../state';

/** Only an author's long chain of rolls could come near this. */
const MOST_THROWS = 20_000;

/** What is kept count of while a deed is tried. */
export interface Reckoning<Tally> {
  readonly first: Tally;
  /** Tallies are plain JSON, so that equal ones can be merged. */
  after(tally: Tally, event: SkirmishEvent): Tally;
  /** Whether nothing that is still to come matters. */
  isOver(state: State, tally: Tally): boolean;
}

interface Branch<Tally> {
  readonly state: State;
  readonly tally: Tally;
  readonly chance: number;
}

/** Nothing is being aimed, declared or struck any more. */
export function isSettled(state: State): boolean {
  const kind = topFrame(state)?.kind;
  return kind === undefined || (kind !== 'aim' && state.uses.length + state.strikes.length === 0);
}

/** Nobody reacts, spends Luck or goes on where they could stop. */
export function idleAnswer(play: Play): Action {
  const options = currentOptions(play);
  return options.find(({ type }) => type === 'pass' || type === 'stop') ?? options[0];
}

/** Every way in which some actions can end, each with its chance. Null if there are too many to count. */
export function rehearse<Tally>(
  { table, state: start }: Play,
  actions: readonly Action[],
  { first, after, isOver }: Reckoning<Tally>,
): { tally: Tally; chance: number }[] | null {
  const isDone = ({ state, tally }: Branch<Tally>): boolean => isSettled(state) || isOver(state, tally);

  function take(branch: Branch<Tally>, taken: readonly Action[], share: number): Branch<Tally> {
    const play = { table, state: cloneState(branch.state), events: [] as SkirmishEvent[] };
    if (taken.length === 0) runToDecision(play);
    for (const action of taken) answer(play, action);
    const next = {
      state: play.state,
      tally: play.events.reduce(after, branch.tally),
      chance: branch.chance * share,
    };
    return isDone(next) || play.state.actor === NONE ? next : take(next, [idleAnswer(play)], 1);
  }

  const keyOf = ({ state, tally }: Branch<Tally>): string =>
    JSON.stringify([
      tally,
      { ...state, pieces: state.pieces.filter((piece) => piece !== start.pieces[piece.index]) },
    ]);

  const ends: Branch<Tally>[] = [];
  let [branches, throws] = [[take({ state: start, tally: first, chance: 1 }, actions, 1)], 0];
  while (branches.length > 0) {
    // Most faces of a die lead to the same position, which is then followed once.
    const merged = new Map<string, Branch<Tally>>();
    for (const branch of branches) {
      const key = isDone(branch) ? null : keyOf(branch);
      if (key === null) ends.push(branch);
      else merged.set(key, { ...branch, chance: branch.chance + (merged.get(key)?.chance ?? 0) });
    }
    branches = [...merged.values()].flatMap((branch) => {
      const play = { table, state: branch.state };
      const weights = currentWeights(play);
      const total = sum(weights);
      return currentOptions(play).map((option, nth) => take(branch, [option], weights[nth] / total));
    });
    throws += branches.length;
    if (throws > MOST_THROWS) return null;
  }
  return ends;
}
