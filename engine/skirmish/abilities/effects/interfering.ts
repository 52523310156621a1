// Effects on what is under way: an action, an attack, a move or an activation.
import { changeStrike, foil } from '../../attacks/strikes';
import type { FrameOf } from '../../frames';
import { LAST_PHASE } from '../../rules/deploying';
import { rolling } from '../../rules/dice';
import { change, changeSide, idOrNull } from '../../rules/pieces';
import { schedule } from '../../rules/play';
import { NONE, type State } from '../../state';
import type { EffectRules } from '../effect-rule';
import { negateUse } from '../using';

/** The side whose meteor lies on a cell and is due. */
const meteorOn = ({ sides, turn, phase }: State, cell: number): number =>
  sides.findIndex(({ meteor }) => meteor?.cell === cell && meteor.turn <= turn && meteor.phase <= phase);

/** The latest voluntary move of a piece, which may have begun in the course of another. */
const movingFrame = ({ stack }: State, piece = NONE): FrameOf<'move' | 'step'> | undefined =>
  stack.findLast(
    (frame): frame is FrameOf<'move' | 'step'> =>
      (frame.kind === 'move' || frame.kind === 'step') && frame.move.piece === piece,
  );

export const interferingEffects: EffectRules<'negate' | 'reroll' | 'stop' | 'delay' | 'plan'> = {
  negate: {
    isImpersonal: true,
    matters: (_play, _, { moment }) => moment !== null && (moment.use !== NONE || moment.strike !== NONE),
    apply(play, { whole }, { moment }) {
      const { use, strike } = moment!;
      if (strike === NONE) negateUse(play, use);
      else
        foil(play, strike, 'negated', whole && play.state.strikes[strike].isFirst ? 'cancelled' : 'negated');
    },
  },

  reroll: {
    matters: (_play, _, { moment }) => moment?.trigger === 'hit-rolled',
    apply: ({ state }, _, { moment }) =>
      changeStrike(state, moment!.strike, { status: 'pending', crit: false }),
  },

  stop: {
    isImpersonal: true,
    matters: ({ state }, _, { moment }) => movingFrame(state, moment?.subject)?.move.halted === false,
    apply({ state }, _, { moment }) {
      const frame = movingFrame(state, moment!.subject)!;
      state.stack[state.stack.lastIndexOf(frame)] = { ...frame, move: { ...frame.move, halted: true } };
    },
  },

  delay: {
    isImpersonal: true,
    matters({ state }, _, { moment }) {
      if (moment?.trigger !== 'activating' || state.phase >= LAST_PHASE) return false;
      return moment.subject === NONE ? meteorOn(state, moment.cell) !== NONE : state.active !== null;
    },
    apply(play, _, { moment }) {
      const { state } = play;
      const { subject, cell } = moment!;
      play.events?.push({ type: 'delayed', piece: idOrNull(play, subject) });
      if (subject === NONE) {
        const side = meteorOn(state, cell);
        return changeSide(state, side, { meteor: { ...state.sides[side].meteor!, phase: LAST_PHASE } });
      }
      change(state, subject, { activated: false, delayed: true });
      state.active = null;
    },
  },

  plan: {
    isImpersonal: true,
    apply: (play, effect, { user }, scope) =>
      schedule(play, rolling({ purpose: 'plan', roller: user, against: NONE, needs: 0 }), {
        kind: 'rolled',
        effect: play.table.scripts.nameOf(effect),
        scope,
      }),
  },
};
