import type { Effort, Tactics } from '../../core/tactics';
import type { Action } from '../actions';
import { adviceOn } from './advice/advice';
import { DECK_IDS } from '../content/decks';
import { Prospects } from './prospects/prospects';
import { findUnit } from '../rules/units';
import { cloneState, type State } from '../state';
import type { Table } from '../table';
import { Lore } from './lore';
import { rateOptions } from './rating';

/** The share of a game's worth that goes by who got through, so that a spoilt game is still played well. */
const CONSOLATION = 0.1;
/** A partial success has no winner, but the opponents have kept the party from its victory. */
const PARTIAL_TO_OPPONENTS = 0.6;

const EFFORT: Effort = {
  steps: 6000,
  courses: 16,
  // Powers may let a seat go on and on.
  longest: 8,
  widest: Infinity,
  // This round's end is steadier, and the next one's sees a reply.
  horizons: [0.25, 0.75],
  trust: 0.0004,
  matchesGuesses: false,
};

/** Each deck has a number, then come the tests, the party's dice, and those of each enemy. */
function purposeOf(state: State): number {
  const frame = state.stack[state.stack.length - 1];
  if (frame.kind === 'draw') return DECK_IDS.indexOf(frame.deck);
  if (frame.kind === 'test') return DECK_IDS.length + Number(frame.plan.kind === 'challenge');
  return DECK_IDS.length + 2 + (state.turn === 'champions' ? 0 : (findUnit(state, state.active)?.card ?? 0));
}

/** Expedition hides nothing, so a seat's sight is the state. */
export function tacticsOn(table: Table): Tactics<State, Action, State> {
  // Most tables are laid for people, who need none of this.
  let known: Lore | undefined;
  let prospects: Prospects | undefined;
  const lore = (): Lore => (known ??= new Lore(table));
  return {
    sight: (state) => state,
    sample: cloneState,
    evaluate(state, seat) {
      const { victory, defeat, safe } = (prospects ??= new Prospects(lore())).of(state);
      if (seat === 'champions') return (1 - CONSOLATION) * victory + CONSOLATION * safe;
      return PARTIAL_TO_OPPONENTS * (1 - victory) + (1 - PARTIAL_TO_OPPONENTS) * defeat;
    },
    rate: (state, options, random) => rateOptions(lore(), state, options, random),
    effortFor: () => EFFORT,
    roundOf: (state) => state.round,
    purposeOf,
    explain: (state, course) => adviceOn(lore(), state, course),
  };
}
