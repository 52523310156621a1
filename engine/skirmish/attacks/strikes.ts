// Making strikes, and calling them off.
import { closing } from '../abilities/context';
import { answering, momentOf } from '../abilities/moments';
import { NO_SCRIPT } from '../content/scripts';
import type { Trigger } from '../../generated/skirmish';
import type { EventOf } from '../events';
import type { Frame, StrikeStep } from '../frames';
import { idOf, idOrNull, isStanding, nameOrNull } from '../rules/pieces';
import { type Play, type Procedure, schedule } from '../rules/play';
import { has } from '../rules/stats';
import { type Cause, NONE, type State, type Strike } from '../state';
import { asSequelOf, isSequelOf } from './sequels';
import { attackIn, cellOf } from './sums';

export function strikeOf(cause: Cause, fields: Pick<Strike, 'target'> & Partial<Strike>): Strike {
  return {
    ...{
      cause,
      use: NONE,
      attacker: NONE,
      door: NONE,
      aimedAt: fields.target,
      attack: null,
      area: [],
      centre: NONE,
    },
    ...{
      repeats: 0,
      damage: 'mundane',
      pow: 0,
      onHit: NO_SCRIPT,
      status: 'pending',
      isFirst: true,
      crit: false,
    },
    ...{ injuries: 0, boons: [], answered: [] },
    ...fields,
  };
}

export function changeStrike(state: State, index: number, fields: Partial<Strike>): void {
  state.strikes = state.strikes.with(index, { ...state.strikes[index], ...fields });
}

/** What every event of a strike says. */
export function blowOf(play: Play, strike: Strike): Pick<EventOf<'foiled'>, 'attacker' | 'target' | 'at'> {
  return {
    attacker: idOrNull(play, strike.attacker),
    target: idOrNull(play, strike.target),
    at: nameOrNull(play, cellOf(play, strike)) ?? '',
  };
}

export const stepping = (strike: number, step: StrikeStep): Frame => ({ kind: 'strike', strike, step });

/** The answers to one of a strike's moments. A door has none. */
export function answeringStrike(play: Play, index: number, trigger: Trigger): Frame[] {
  const { attacker, target, use } = play.state.strikes[index];
  const [subject, source] = trigger === 'attacking' ? [attacker, target] : [target, attacker];
  return subject === NONE ? [] : answering(play, momentOf(trigger, subject, { source, use, strike: index }));
}

export function foil(
  play: Play,
  index: number,
  why: EventOf<'foiled'>['why'],
  status: Strike['status'] = 'negated',
): void {
  play.events?.push({ type: 'foiled', why, ...blowOf(play, play.state.strikes[index]) });
  changeStrike(play.state, index, { status });
}

/** Calls a strike off if its target is immune to its type. */
export function isShrugged(play: Play, index: number): boolean {
  const strike = play.state.strikes[index];
  if (strike.target === NONE || !has(play, strike.target, `immune-${strike.damage}`, strike)) return false;
  play.events?.push({ type: 'immune', piece: idOf(play, strike.target), to: strike.damage });
  changeStrike(play.state, index, { status: 'negated' });
  return true;
}

function enter(play: Play, strike: Strike): number {
  const { cause, damage } = strike;
  play.state.strikes = [...play.state.strikes, strike];
  play.events?.push({
    type: 'strike',
    cause,
    kind: attackIn(play, strike)?.kind ?? null,
    damage,
    ...blowOf(play, strike),
  });
  return play.state.strikes.length - 1;
}

/** Of an attack, whose use puts it away. */
export function openStrike(play: Play, strike: Strike): void {
  schedule(play, stepping(enter(play, strike), 'target'));
}

/** A bare hit, or with `injuries` those alone. */
export function strikeAtOnce(play: Play, strike: Strike): void {
  schedule(play, closing(play.state));
  const attack = play.state.strikes.findLast((other) => isSequelOf(other, strike));
  const index = enter(play, { ...(attack ? asSequelOf(attack, strike) : strike), status: 'hit' });
  if (strike.injuries > 0)
    schedule(play, ...answeringStrike(play, index, 'injuring'), stepping(index, 'apply'));
  else if (!isShrugged(play, index)) schedule(play, stepping(index, 'hit'));
}

export const bareHit: Procedure<'bare-hit'> = {
  proceed(play, { piece, cause, pow, use }) {
    const { state } = play;
    // Whoever knocks another into something has dealt the blow.
    const attacker = cause === 'knockback' ? state.uses[use].user : NONE;
    if (isStanding(state.pieces[piece]))
      strikeAtOnce(
        play,
        strikeOf(cause, {
          use,
          attacker,
          target: piece,
          pow,
          damage: cause === 'poison' ? 'acid' : 'mundane',
        }),
      );
  },
};
