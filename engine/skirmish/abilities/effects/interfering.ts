// Effects on what is under way: an action, an attack, a move or an activation.
import { changeStrike, foil } from '../../attacks/strikes';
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
    matters: ({ state }, _, { moment }) =>
      state.stack.some(
        (frame) => (frame.kind === 'move' || frame.kind === 'step') && frame.move.piece === moment?.subject,
      ) && !state.pieces[moment!.subject].halted,
    apply: ({ state }, _, { moment }) => change(state, moment!.subject, { halted: true }),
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
