// Every die goes the same way: the planned die may replace it, and Luck may follow. Its value waits in the state.
import { type ActionOf, PASS } from '../actions';
import type { Die, Frame } from '../frames';
import { NONE, type State } from '../state';
import { changeSide, idOf, idOrNull, removeCounter, sideOf } from './pieces';
import { type Play, type Question, schedule } from './play';

export const FACES = 10;

const ROLLS = Array.from({ length: FACES }, (_, nth): ActionOf<'roll'> => ({ type: 'roll', value: nth + 1 }));

export const rolling = (die: Die): Frame => ({ kind: 'plan', die });

/** The latest dice, in the order of their rolling. */
export function takeDice(state: State, count: number): number[] {
  const dice = state.dice.slice(-count);
  state.dice = state.dice.slice(0, -count);
  return dice;
}

function land(play: Play, die: Die, value: number, planned: boolean): void {
  play.state.dice = [...play.state.dice, value];
  play.events?.push({ type: 'die', purpose: die.purpose, piece: idOrNull(play, die.roller), value, planned });
  schedule(play, { kind: 'luck', die, piece: die.roller });
}

export const plan: Question<'plan', ActionOf<'plan' | 'pass'>> = {
  asks(play, { die: { roller, purpose } }) {
    if (roller === NONE || purpose === 'plan') return null;
    return play.state.sides[sideOf(play, roller)].planned > 0 ? sideOf(play, roller) : null;
  },
  options: () => [{ type: 'plan' }, PASS],
  answer(play, { die }, { type }) {
    if (type === 'pass') return schedule(play, { kind: 'die', die });
    const side = sideOf(play, die.roller);
    land(play, die, play.state.sides[side].planned, true);
    changeSide(play.state, side, { planned: 0 });
  },
  proceed: (play, { die }) => schedule(play, { kind: 'die', die }),
};

export const die: Question<'die', ActionOf<'roll'>> = {
  asks: () => NONE,
  options: () => ROLLS,
  answer: (play, frame, { value }) => land(play, frame.die, value, false),
};

function passLuckOn(play: Play, { die, piece }: { die: Die; piece: number }): void {
  if (piece !== die.against) schedule(play, { kind: 'luck', die, piece: die.against });
}

export const luck: Question<'luck', ActionOf<'luck' | 'pass'>> = {
  asks: (play, { piece }) =>
    piece !== NONE && play.state.pieces[piece].counters.luck > 0 ? sideOf(play, piece) : null,
  options: () => [{ type: 'luck' }, PASS],
  answer(play, frame, { type }) {
    if (type === 'pass') return passLuckOn(play, frame);
    play.events?.push({ type: 'luck', piece: idOf(play, frame.piece) });
    removeCounter(play, frame.piece, 'luck');
    takeDice(play.state, 1);
    schedule(play, rolling(frame.die));
  },
  proceed: passLuckOn,
};
