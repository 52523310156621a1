// A strike from its target to its injury roll, in the order of the rules.
import { totalOf } from '../events';
import type { Die, Frame, StrikeStep } from '../frames';
import { rolling, takeDice } from '../rules/dice';
import { isStanding, turnToward } from '../rules/pieces';
import { type Play, type Procedure, schedule } from '../rules/play';
import { mayTurn, reaches } from '../rules/reach';
import { NONE, type Strike } from '../state';
import { applyStrike } from './injuring';
import { answeringStrike, blowOf, changeStrike, foil, isShrugged, stepping } from './strikes';
import {
  armorTerms,
  attackIn,
  attackTerms,
  cellOf,
  coverOf,
  defenceTerms,
  injuriesFor,
  isCritical,
  powTerms,
  rollsInjury,
  rollToHit,
} from './sums';

function dieFor({ attacker, target }: Strike, purpose: Die['purpose'], needs: number): Frame {
  return rolling({ purpose, roller: attacker, against: target, needs });
}

/** After swaps and sidesteps. Whoever this attack has already struck is not struck again. */
function isStillAimed(play: Play, strike: Strike, index: number): boolean {
  const { attacker, target, area } = strike;
  if (area.length === 0)
    return reaches(play, attacker, attackIn(play, strike)!, cellOf(play, strike), target);
  return (
    area.includes(cellOf(play, strike)) &&
    !play.state.strikes.some(
      (other, nth) =>
        nth < index &&
        other.target === target &&
        other.use === strike.use &&
        other.repeats === strike.repeats &&
        other.attack?.effect === strike.attack!.effect,
    )
  );
}

const diceToHit = (play: Play, strike: Strike): number =>
  attackIn(play, strike)!.features.has('best-of-two') ? 2 : 1;

const STEPS: Record<StrikeStep, (play: Play, strike: Strike, index: number) => void> = {
  target: (play, _, index) =>
    schedule(play, ...answeringStrike(play, index, 'targeted'), stepping(index, 'before-roll')),

  'before-roll'(play, strike, index) {
    if (coverOf(play, strike) === 'absolute') return foil(play, index, 'out-of-sight');
    if (!isStillAimed(play, strike, index)) return foil(play, index, 'out-of-reach');
    if (strike.area.length === 0 && mayTurn(play, strike.attacker))
      turnToward(play, strike.attacker, cellOf(play, strike));
    if (!isShrugged(play, index))
      schedule(
        play,
        ...answeringStrike(play, index, 'attacking'),
        ...answeringStrike(play, index, 'before-roll'),
        stepping(index, 'cover'),
      );
  },

  cover(play, strike, index) {
    changeStrike(play.state, index, { isFirst: false });
    const cover = coverOf(play, strike);
    if (attackIn(play, strike)!.features.has('auto-hit')) {
      play.events?.push({
        type: 'hit-roll',
        die: null,
        attack: [],
        defence: [],
        cover,
        result: 'hit',
        ...blowOf(play, strike),
      });
      changeStrike(play.state, index, { status: 'hit' });
      return schedule(play, stepping(index, 'hit'));
    }
    if (cover !== 'total') return schedule(play, stepping(index, 'hit-roll'));
    schedule(play, dieFor(strike, 'cover', play.table.rules.totalCover + 1), stepping(index, 'cover-rolled'));
  },

  'cover-rolled'(play, strike, index) {
    const [[die], needs] = [takeDice(play.state, 1), play.table.rules.totalCover + 1];
    play.events?.push({ type: 'cover-roll', die, needs, success: die >= needs, ...blowOf(play, strike) });
    if (die >= needs) schedule(play, stepping(index, 'hit-roll'));
    else changeStrike(play.state, index, { status: 'missed' });
  },

  'hit-roll'(play, strike, index) {
    const die = dieFor(
      strike,
      'hit',
      rollToHit(play, totalOf(defenceTerms(play, strike)) - totalOf(attackTerms(play, strike))),
    );
    schedule(play, ...Array<Frame>(diceToHit(play, strike)).fill(die), stepping(index, 'hit-rolled'));
  },

  'hit-rolled'(play, strike, index) {
    const { state, table } = play;
    const die = Math.max(...takeDice(state, diceToHit(play, strike)));
    const cover = coverOf(play, strike);
    const [attack, defence] = [attackTerms(play, strike, cover), defenceTerms(play, strike)];
    const backfires = die <= table.rules.fumbleRoll && attackIn(play, strike)!.features.has('unstable');
    const hits = !backfires && die >= rollToHit(play, totalOf(defence) - totalOf(attack));
    const crit = hits && isCritical(play, strike, die);
    play.events?.push({
      type: 'hit-roll',
      die,
      attack,
      defence,
      cover,
      result: backfires ? 'backfire' : crit ? 'crit' : hits ? 'hit' : 'miss',
      ...blowOf(play, strike),
    });
    changeStrike(
      state,
      index,
      backfires
        ? { status: 'hit', target: strike.attacker, door: NONE }
        : { status: hits ? 'hit' : 'missed', crit },
    );
    if (hits) schedule(play, ...answeringStrike(play, index, 'hit-rolled'), stepping(index, 'hit'));
    else if (backfires && !isShrugged(play, index)) schedule(play, stepping(index, 'hit'));
  },

  hit(play, strike, index) {
    const isRerolled = strike.status === 'pending';
    if (isRerolled) schedule(play, stepping(index, 'hit-roll'));
    else schedule(play, ...answeringStrike(play, index, 'hit'), stepping(index, 'injury-roll'));
  },

  'injury-roll'(play, strike, index) {
    if (!rollsInjury(play, strike)) return schedule(play, stepping(index, 'apply'));
    const needs = Math.max(1, totalOf(armorTerms(play, strike)) - totalOf(powTerms(play, strike)) + 1);
    schedule(play, dieFor(strike, 'injury', needs), stepping(index, 'injury-rolled'));
  },

  'injury-rolled'(play, strike, index) {
    const [[die], pow, armor] = [takeDice(play.state, 1), powTerms(play, strike), armorTerms(play, strike)];
    const margin = die + totalOf(pow) - totalOf(armor);
    const critInjury = strike.crit ? attackIn(play, strike)!.critInjury : 0;
    const injuries = injuriesFor(play, margin) + critInjury;
    play.events?.push({
      type: 'injury-roll',
      die,
      pow,
      armor,
      margin,
      critInjury,
      injuries,
      ...blowOf(play, strike),
    });
    changeStrike(play.state, index, { injuries });
    schedule(
      play,
      ...(injuries > 0 ? answeringStrike(play, index, 'injuring') : []),
      stepping(index, 'apply'),
    );
  },

  apply: applyStrike,
};

export const strike: Procedure<'strike'> = {
  proceed(play, { strike: index, step }) {
    const { strikes, pieces } = play.state;
    const current = strikes[index];
    if (current.status !== 'pending' && current.status !== 'hit') return;
    if (current.target !== NONE && !isStanding(pieces[current.target]))
      return changeStrike(play.state, index, { status: 'negated' });
    STEPS[step](play, current, index);
  },
};
