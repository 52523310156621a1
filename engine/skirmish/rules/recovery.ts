// The last step of an activation, in its order.
import { answering, momentOf } from '../abilities/moments';
import { defeat } from '../attacks/defeat';
import type { FrameOf } from '../frames';
import { NONE, type Piece } from '../state';
import { activeOf } from './activation';
import { moveAt } from './moving';
import { change, idOf, isStanding, removeCounter } from './pieces';
import { groundOf, type Play, type Procedure, schedule } from './play';
import { addToPool, pay } from './pools';
import { has, statOf } from './stats';

type Step = FrameOf<'recovery'>['step'];

/** What a piece would gain if it recovered now. */
export function recoveryOf(play: Play, { index, counters }: Piece, holds: boolean): number {
  const { stunnedRecovery, holdBonus } = play.table.rules;
  return (counters.stun > 0 ? stunnedRecovery : statOf(play, index, 'end')) + (holds ? holdBonus : 0);
}

const STEPS: Record<Exclude<Step, 'done'>, (play: Play, piece: Piece) => void> = {
  doom(play, { index }) {
    if (!has(play, index, 'doomed')) return;
    change(play.state, index, { slain: true });
    schedule(play, { kind: 'reckon', first: [index] });
  },
  poison(play, piece) {
    if (isStanding(piece) && removeCounter(play, piece.index, 'poison'))
      schedule(play, { kind: 'bare-hit', piece: piece.index, cause: 'poison', pow: piece.spent, use: NONE });
  },
  endurance(play, piece) {
    addToPool(
      play,
      piece.index,
      'endurance',
      recoveryOf(play, piece, play.state.active!.used.includes('hold')),
      'recovery',
    );
    removeCounter(play, piece.index, 'stun');
  },
  flee(play, piece) {
    const { index } = piece;
    if (!isStanding(piece) || !removeCounter(play, index, 'flee') || has(play, index, 'immune-flee')) return;
    play.events?.push({ type: 'set-off', piece: idOf(play, index), pace: 'flee' });
    pay(play, index, { endurance: play.table.rules.runCost });
    schedule(play, { kind: 'flee', move: moveAt(play, index, 'run') });
  },
  mana(play, { index, at }) {
    if (groundOf(play).terrain[at] === 'spring') addToPool(play, index, 'mana', 1, 'spring');
    schedule(play, ...answering(play, momentOf('recovery', index)));
    removeCounter(play, index, 'hex');
  },
  cling(play, { index }) {
    if (has(play, index, 'clinging')) defeat(play, index, NONE);
  },
};

export const RECOVERY_STEPS = [...Object.keys(STEPS), 'done'] as Step[];

export const recovery: Procedure<'recovery'> = {
  proceed(play, { step }) {
    const piece = activeOf(play);
    if (step === 'done' || piece.fate !== null) return void (play.state.active = null);
    schedule(play, { kind: 'recovery', step: RECOVERY_STEPS[RECOVERY_STEPS.indexOf(step) + 1] });
    STEPS[step](play, piece);
  },
};
