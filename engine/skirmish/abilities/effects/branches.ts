// Effects that lead to others, by a roll, a test or a choice.
import type { ActionOf } from '../../actions';
import { type EffectOf, effectsIn } from '../../content/vocabulary';
import type { FrameOf, Scope } from '../../frames';
import { rolling, takeDice } from '../../rules/dice';
import { changeSide, idOf, sideOf } from '../../rules/pieces';
import { offer, type Play, type Procedure, schedule } from '../../rules/play';
import { contestBonus, has, sumOf } from '../../rules/stats';
import { NONE } from '../../state';
import { SEATS } from '../../table';
import { allHold } from '../conditions';
import { type Context, contextOf, recipientOf, running } from '../context';
import type { EffectRules } from '../effect-rule';
import { anyMatters } from '../effects';

type Branching = EffectOf<'roll' | 'contest' | 'if'>;

const eitherMatters = (play: Play, { success, failure }: Branching, context: Context): boolean =>
  anyMatters(play, success, context) || anyMatters(play, failure, context);

function follow(play: Play, effect: Branching, success: boolean, scope: Scope): void {
  schedule(play, ...running(play, success ? effect.success : effect.failure, scope));
}

const awaiting = ({ table }: Play, effect: Branching, scope: Scope): FrameOf<'rolled'> => ({
  kind: 'rolled',
  effect: table.scripts.nameOf(effect),
  scope,
});

export const branchEffects: EffectRules<'roll' | 'contest' | 'if' | 'choose'> = {
  roll: {
    isImpersonal: true,
    matters: eitherMatters,
    apply(play, effect, context, scope) {
      const { user, target } = context;
      const needs = Math.max(1, effect.atLeast - sumOf(play, effect.plus, user, target));
      // A roll that only its maker stands to gain or lose by, such as Skittish, is against nobody.
      const victims = effectsIn(effect).map((each) => recipientOf(context, each));
      const against = victims.find((piece) => piece !== user) ?? NONE;
      schedule(
        play,
        rolling({ purpose: 'ability', roller: user, against, needs }),
        awaiting(play, effect, scope),
      );
    },
  },

  contest: {
    // The user of a meteor may be gone, and is still rolled for.
    isImpersonal: true,
    matters(play, effect, context) {
      const { user, recipient, ability } = context;
      if (recipient === NONE || recipient === user) return false;
      return (
        !(ability?.tags?.includes('fear') && has(play, recipient, 'immune-fear')) &&
        eitherMatters(play, effect, context)
      );
    },
    apply(play, effect, { user, recipient }, scope) {
      const die = (roller: number, against: number): ReturnType<typeof rolling> =>
        rolling({ purpose: 'contest', roller, against, needs: 0 });
      schedule(play, die(user, recipient), die(recipient, user), awaiting(play, effect, scope));
    },
  },

  if: {
    isImpersonal: true,
    matters: (play, effect, context) =>
      anyMatters(play, allHold(play, effect.conditions, context) ? effect.success : effect.failure, context),
    apply: (play, effect, context, scope) =>
      follow(play, effect, allHold(play, effect.conditions, context), scope),
  },

  choose: {
    isImpersonal: true,
    matters: (play, { choices }, context) =>
      choices.some(({ effects }) => anyMatters(play, effects, context)),
    apply: (play, effect, _, scope) =>
      schedule(play, { kind: 'choose', effect: play.table.scripts.nameOf(effect), scope }),
  },
};

export const rolled: Procedure<'rolled'> = {
  proceed(play, { effect: name, scope }) {
    const effect = play.table.scripts.effect(name) as EffectOf<'roll' | 'contest' | 'plan'>;
    const context = contextOf(play, scope);
    const { user, target, ability } = context;
    const dice = takeDice(play.state, effect.type === 'contest' ? 2 : 1);
    if (effect.type === 'plan') {
      changeSide(play.state, sideOf(play, user), { planned: dice[0] });
      return void play.events?.push({ type: 'planned', seat: SEATS[sideOf(play, user)], value: dice[0] });
    }
    if (effect.type === 'roll') {
      const bonus = sumOf(play, effect.plus, user, target);
      const success = dice[0] + bonus >= effect.atLeast;
      play.events?.push({
        type: 'ability-roll',
        piece: idOf(play, user),
        ability: ability?.id ?? name.split('/')[1],
        die: dice[0],
        bonus,
        needs: effect.atLeast,
        success,
      });
      return follow(play, effect, success, scope);
    }
    const other = recipientOf(context, effect);
    const bonuses = [user, other].map((piece) => contestBonus(play, piece, effect.stat));
    const success = dice[0] + bonuses[0] > dice[1] + bonuses[1];
    play.events?.push({
      type: 'contest',
      piece: idOf(play, user),
      against: idOf(play, other),
      stat: effect.stat,
      dice,
      bonuses,
      success,
    });
    follow(play, effect, success, scope);
  },
};

export const choicesIn = ({ table }: Play, { effect }: FrameOf<'choose'>): EffectOf<'choose'>['choices'] =>
  (table.scripts.effect(effect) as EffectOf<'choose'>).choices;

export const choose = offer<'choose', ActionOf<'choose'>>(
  (play, { scope }) => sideOf(play, play.state.uses[scope.use].user),
  {
    options: (play, frame) =>
      choicesIn(play, frame).flatMap(({ effects }, nth) =>
        anyMatters(play, effects, contextOf(play, frame.scope)) ? { type: 'choose' as const, nth } : [],
      ),
    answer(play, frame, { nth }) {
      const { name, effects } = choicesIn(play, frame)[nth];
      play.events?.push({ type: 'chose', piece: idOf(play, play.state.uses[frame.scope.use].user), name });
      schedule(play, ...running(play, effects, frame.scope));
    },
  },
);
