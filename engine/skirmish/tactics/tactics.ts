import type { Tactics } from '../../core/tactics';
import type { Action } from '../actions';
import { concealed, guessed } from '../secrets';
import { NONE, type State } from '../state';
import { sideNamed, type Table } from '../table';
import { adviceOn } from './advice/advice';
import { Ponderer } from './foresight/pondering';
import { proposalsFor } from './foresight/proposals';
import { effortFor, prospectsOf } from './foresight/prospects';
import { Lore } from './lore';
import { Outlook } from './outlook';
import { Pilot } from './plans/journey';
import { rateOptions } from './rating';
import { whimOf } from './setting-up';
import { STRONG_TASTES, TASTES, type Tastes } from './tastes';

/** Sees positions by some tastes. Most tables are laid for people, who need none of this, so it starts at its first use. */
function outlooksOn(table: Table, tastes: Tastes): (state: State, side?: number) => Outlook {
  let lore: Lore | undefined;
  return (state, side = state.actor!) =>
    new Outlook((lore ??= new Lore({ table, state }, tastes)), state, side);
}

export function tacticsOn(table: Table): Tactics<State, Action, State> {
  const [plain, strong] = [TASTES, STRONG_TASTES].map((tastes) => outlooksOn(table, tastes));
  const pilot = new Pilot();
  const ponderer = new Ponderer(new Pilot());
  return {
    sight: (state, seat) => concealed(state, sideNamed(seat)),
    sample: (sight, random) => guessed(table, sight, random),
    evaluate: (state, seat) => prospectsOf(plain(state, sideNamed(seat))),
    rate: (sight, options, random) => rateOptions(plain(sight), pilot, options, whimOf(random)),
    ponder: (sight, options, random) => ponderer.rate(strong(sight), options, random),
    propose: (sight, options, effort) => proposalsFor(strong(sight), ponderer, options, effort),
    effortFor: (sight) => effortFor(strong(sight)),
    roundOf: ({ turn }) => turn,
    purposeOf: ({ active }) => (active?.piece ?? NONE) + 1,
    explain: (sight, course) => adviceOn(strong(sight), ponderer, course),
  };
}
