// A move that is under way: the worth of each square where it could end, and so of each next step.
import type { Action } from '../../actions';
import { attackIn } from '../../attacks/sums';
import type { Move } from '../../frames';
import { reaches } from '../../rules/reach';
import { NONE, type Piece, type State } from '../../state';
import { Outlook } from '../outlook';
import { PERIL } from '../tastes';
import { type Stop, stopsOf } from '../ways/stops';
import { pendingWorth } from '../worth/blows';
import { Purse } from './purse';
import { Survey } from './survey';

export interface End {
  readonly stop: Stop;
  readonly worth: number;
}

/** Of two ways that are as good, the shorter. */
const STEP_PRICE = 0.01;

export const tollOf = ({ cost, isPerilous }: Stop): number => cost * STEP_PRICE + (isPerilous ? PERIL : 0);

export class Journey {
  readonly survey: Survey;
  private readonly purse: Purse | null;
  private readonly known: number[] = [];

  constructor(
    readonly outlook: Outlook,
    readonly piece: number,
  ) {
    this.survey = new Survey(outlook, piece);
    this.purse = outlook.state.active?.piece === piece ? new Purse(outlook, piece) : null;
  }

  worthOf(cell: number): number {
    const { survey, purse } = this;
    return (this.known[cell] ??=
      survey.worthOf(cell) + (purse?.bestOf(purse.worthsFrom(cell), 0).gain ?? 0) + this.blowAt(cell));
  }

  /** `now` has the mover where it has come to. */
  endsOf(now: Outlook, move: Move): End[] {
    return stopsOf(now, move).map((stop) => ({ stop, worth: this.worthOf(stop.cell) - tollOf(stop) }));
  }

  /** Of an attack that is aimed at the mover, and which it may step away from. */
  private blowAt(cell: number): number {
    const { outlook, piece } = this;
    const { strikes, pieces } = outlook.state;
    const strike = strikes.findLast(
      ({ target, status, attack }) => target === piece && status === 'pending' && attack,
    );
    if (!strike) return 0;
    const isHit =
      strike.area.length > 0
        ? strike.area.includes(cell)
        : reaches(outlook, strike.attacker, attackIn(outlook, strike)!, cell, piece);
    const there = outlook.supposing({ pieces: pieces.with(piece, { ...pieces[piece], at: cell }) });
    return isHit ? pendingWorth(there, strike) : 0;
  }
}

function differOnlyIn<Thing extends object>(a: Thing, b: Thing, fields: readonly (keyof Thing)[]): boolean {
  for (const field in a) if (a[field] !== b[field] && !fields.includes(field)) return false;
  return true;
}

/**
 * Every step of a move is judged from where the move began, so one Journey serves them all unless something happens on
 * the way. A bot that has never seen the earlier steps therefore goes the same way.
 */
export class Pilot {
  private last: Journey | undefined;

  journeyOf({ state, side, lore }: Outlook, { piece, start }: Move): Journey {
    const mover = { ...state.pieces[piece], at: start, facing: 0 };
    if (this.last?.piece === piece && this.isSame(this.last.outlook.state, state, mover)) return this.last;
    const before = { ...state, stack: [], pieces: state.pieces.with(piece, mover) };
    return (this.last = new Journey(new Outlook(lore, before, side, true), piece));
  }

  rate(outlook: Outlook, move: Move, options: readonly Action[]): number[] {
    const journey = this.journeyOf(outlook, move);
    const ends = journey.endsOf(outlook, move);
    return options.map((option) => {
      if (option.type !== 'to') return move.at === NONE ? -Infinity : journey.worthOf(move.at);
      let best = -Infinity;
      for (const { stop, worth } of ends) if (stop.first === option.cell) best = Math.max(best, worth);
      return best;
    });
  }

  private isSame(known: State, state: State, mover: Piece): boolean {
    return (
      differOnlyIn(known, state, ['stack', 'pieces']) &&
      known.pieces.every((piece, index) =>
        index === mover.index ? differOnlyIn(piece, mover, []) : piece === state.pieces[index],
      )
    );
  }
}
