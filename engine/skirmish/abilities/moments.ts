// Moments, and the abilities that answer them: reactions in a window, and the others by themselves.
import type { Trigger } from '../../generated/skirmish';
import { type ActionOf, PASS } from '../actions';
import { changeStrike } from '../attacks/strikes';
import { UNARMED } from '../content/attack';
import { isReaction, WHILE_LIVE } from '../content/vocabulary';
import type { Frame, FrameOf, Intent } from '../frames';
import { isStanding, sideOf } from '../rules/pieces';
import { offer, otherSide, type Play, type Procedure, schedule } from '../rules/play';
import { type Moment, NONE } from '../state';
import { type Listener, SEATS } from '../table';
import { MOST_USES } from './context';
import { isInRange, isKin } from './selectors';
import { begin, isUsable } from './using';

export function momentOf(
  trigger: Trigger,
  subject: number,
  { source = NONE, use = NONE, strike = NONE, cell = NONE }: Partial<Moment> = {},
): Moment {
  return { trigger, subject, source, use, strike, cell };
}

function actingSide(play: Play): number {
  const { uses, active, next } = play.state;
  const piece = active?.piece ?? uses[0]?.user;
  return piece === undefined ? otherSide(next) : sideOf(play, piece);
}

export function reacting(play: Play, moment: Moment): Frame[] {
  const isHeard = play.table.listeners.get(moment.trigger)?.some(({ ability }) => isReaction(ability));
  return isHeard ? [{ kind: 'window', moment, side: actingSide(play), used: [] }] : [];
}

export function triggering({ table }: Play, moment: Moment): Frame[] {
  const isHeard = table.listeners.get(moment.trigger)?.some(({ ability }) => !isReaction(ability));
  return isHeard ? [{ kind: 'triggers', moment, from: 0 }] : [];
}

export function answering(play: Play, moment: Moment, order?: 'triggers-first'): Frame[] {
  const [reactions, triggers] = [reacting(play, moment), triggering(play, moment)];
  return order ? [...triggers, ...reactions] : [...reactions, ...triggers];
}

function isOver({ state }: Play, { trigger, subject, use, strike }: Moment): boolean {
  if (trigger === 'activating' && subject !== NONE && !state.active) return true;
  if (strike === NONE) {
    const answered = state.uses[use];
    return (
      answered !== undefined && (answered.negated || (trigger === 'targeted' && answered.target !== subject))
    );
  }
  const { status, target, attacker } = state.strikes[strike];
  if (!WHILE_LIVE.includes(trigger)) return false;
  const isOff = status !== 'pending' && status !== 'hit';
  return (
    isOff ||
    subject !== (trigger === 'attacking' ? attacker : target) ||
    (trigger === 'hit-rolled' && status !== 'hit')
  );
}

function concerns(
  play: Play,
  { owner, ability: { about } }: Listener,
  { trigger, subject, cell }: Moment,
): boolean {
  const piece = play.state.pieces[owner];
  const isAbsent = trigger === 'setup' || (trigger === 'removed' && owner === subject);
  if ((!isAbsent && !isStanding(piece)) || !isKin(play, owner, about?.who ?? 'self', subject)) return false;
  if (!about) return true;
  if (!isInRange(play, owner, about, subject === NONE ? cell : play.state.pieces[subject].at, subject))
    return false;
  // Moving about inside a melee reach neither enters nor leaves it.
  const crosses =
    about.within === 'melee-reach' && (trigger === 'leaving-square' || trigger === 'entered-square');
  return !crosses || !isInRange(play, owner, about, cell, subject);
}

const intentOf = ({ owner, ability }: Listener, moment: Moment): Intent => ({
  user: owner,
  ability: ability.id,
  weapon: UNARMED,
  moment,
});

function mayAnswer(play: Play, listener: Listener, moment: Moment): boolean {
  const { uses, strikes } = play.state;
  const { owner, ability } = listener;
  if (!concerns(play, listener, moment) || uses.length >= MOST_USES || isOver(play, moment)) return false;
  // Nothing answers what it has itself brought about.
  if (uses.some((use) => use.ability === ability.id && (use.user === owner || !isReaction(ability))))
    return false;
  return !strikes[moment.strike]?.answered.includes(ability.id) && isUsable(play, intentOf(listener, moment));
}

function answerWith(play: Play, listener: Listener, moment: Moment): void {
  const { id, tags } = listener.ability;
  const strike = play.state.strikes[moment.strike];
  if (strike && tags?.includes('once'))
    changeStrike(play.state, moment.strike, { answered: [...strike.answered, id] });
  begin(play, intentOf(listener, moment));
}

export const triggers: Procedure<'triggers'> = {
  proceed(play, { moment, from }) {
    const listeners = play.table.listeners.get(moment.trigger)!;
    const nth = listeners.findIndex(
      (each, index) => index >= from && !isReaction(each.ability) && mayAnswer(play, each, moment),
    );
    if (nth < 0) return;
    schedule(play, { kind: 'triggers', moment, from: nth + 1 });
    answerWith(play, listeners[nth], moment);
  },
};

const keyOf = (piece: number, ability: string): string => `${piece} ${ability}`;

function passOn(play: Play, frame: FrameOf<'window'>): void {
  if (frame.side === actingSide(play)) schedule(play, { ...frame, side: otherSide(frame.side) });
}

export const window = offer<'window', ActionOf<'react' | 'pass'>>((_, { side }) => side, {
  options(play, { moment, side, used }) {
    const { state, table } = play;
    if (state.uses.some(({ quiet }) => quiet)) return [];
    const options: ActionOf<'react' | 'pass'>[] = [];
    for (const listener of table.listeners.get(moment.trigger)!) {
      const { owner, ability } = listener;
      if (sideOf(play, owner) !== side || !isReaction(ability) || state.pieces[owner].counters.hex > 0)
        continue;
      if (mayAnswer(play, listener, moment) && !used.includes(keyOf(owner, ability.id)))
        options.push({ type: 'react', piece: owner, ability: ability.id });
    }
    return options.length > 0 ? [...options, PASS] : [];
  },
  answer(play, frame, action) {
    if (action.type !== 'react') {
      play.events?.push({ type: 'passed', seat: SEATS[frame.side] });
      return passOn(play, frame);
    }
    schedule(play, { ...frame, used: [...frame.used, keyOf(action.piece, action.ability)] });
    answerWith(
      play,
      { owner: action.piece, ability: play.table.abilities.get(action.ability)! },
      frame.moment,
    );
  },
  proceed: passOn,
});
