import type { Tactics } from '../../core/tactics';
import { type Action, writeAction } from '../actions';
import { DECK_IDS } from '../content/decks';
import { findUnit } from '../rules/units';
import { cloneState, OUT, SAFE, type State } from '../state';
import type { Table } from '../table';
import { Lore } from './lore';
import { rateOptions } from './rating';
import { costOfPosition } from './standing';

/** What bringing all but one through is worth, beside a victory's 1. */
const CONSOLATION = 0.2;

function championsShare(lore: Lore, state: State): number {
  const { champions, outcome } = state;
  if (outcome === 'victory') return 1;
  if (outcome) return (CONSOLATION * champions.filter(({ at }) => at === SAFE).length) / champions.length;
  const hope = Math.exp(-((Math.max(0, costOfPosition(lore, state)) / 315) ** 1.2));
  return champions.some(({ at }) => at === OUT) ? CONSOLATION * hope : hope;
}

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
  const lore = (): Lore => (known ??= new Lore(table));
  return {
    sight: (state) => state,
    sample: cloneState,
    evaluate(state, seat) {
      const share = championsShare(lore(), state);
      return seat === 'champions' ? share : 1 - share;
    },
    rate: (state, options, random) => rateOptions(lore(), state, options, random),
    roundOf: (state) => state.round,
    purposeOf,
    explain: (_, action) => ({ advice: writeAction(table.board, action), reason: 'It leads to the target.' }),
  };
}
