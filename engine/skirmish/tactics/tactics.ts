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

export function tacticsOn(table: Table): Tactics<State, Action, State> {
  // Most tables are laid for people, who need none of this.
  let lore: Lore | undefined;
  const pilot = new Pilot();
  const ponderer = new Ponderer(pilot);
  const outlookOn = (state: State, side = state.actor!): Outlook =>
    new Outlook((lore ??= new Lore({ table, state })), state, side);
  return {
    sight: (state, seat) => concealed(state, sideNamed(seat)),
    sample: (sight, random) => guessed(table, sight, random),
    evaluate: (state, seat) => prospectsOf(outlookOn(state, sideNamed(seat))),
    rate: (sight, options, random) => rateOptions(outlookOn(sight), pilot, options, whimOf(random)),
    ponder: (sight, options, random) => ponderer.rate(outlookOn(sight), options, random),
    propose: (sight, options, effort) => proposalsFor(outlookOn(sight), ponderer, options, effort),
    effortFor: (sight) => effortFor(outlookOn(sight)),
    roundOf: ({ turn }) => turn,
    purposeOf: ({ active }) => (active?.piece ?? NONE) + 1,
    explain: (sight, course) => adviceOn(outlookOn(sight), ponderer, course),
  };
}
