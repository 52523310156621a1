import type { Tactics } from '../../core/tactics';
import type { Action } from '../actions';
import { topFrame } from '../rules/play';
import { concealed, guessed } from '../secrets';
import type { State } from '../state';
import { seatNamed, type Table } from '../table';
import { adviceOn } from './advice/advice';
import { Lore } from './lore';
import { Pilot } from './moves';
import { effortFor, prospectsOf } from './prospects';
import { rateOptions } from './rating';

/** A room's draw and its turning go by its place, so that the order of the reveals moves neither. */
function purposeOf(state: State): number {
  const frame = topFrame(state)!;
  if (frame.kind === 'draw-room' || frame.kind === 'orient')
    return 4 + 2 * frame.place + Number(frame.kind === 'orient');
  return 1 + ['combat-card', 'draw-scroll', 'recruit'].indexOf(frame.kind);
}

export function tacticsOn(table: Table): Tactics<State, Action, State> {
  // Most tables are laid for people, who need none of this.
  let known: Lore | undefined;
  let steering: Pilot | undefined;
  const lore = (): Lore => (known ??= new Lore(table));
  const pilot = (): Pilot => (steering ??= new Pilot(lore()));
  return {
    sight: (state, seat) => concealed(table, state, seatNamed(table, seat)),
    sample: (sight, random) => guessed(table, sight, random),
    evaluate: (state, seat) => prospectsOf(lore(), state, seatNamed(table, seat)),
    rate: (sight, options, random) => rateOptions(lore(), pilot(), sight, options, random),
    effortFor,
    roundOf: ({ turn }) => turn.number,
    purposeOf,
    explain: (sight, [action]) => adviceOn(lore(), pilot(), sight, action),
  };
}
