// The closed vocabulary of effects, and the frame that applies a list of them in order.
import type { Effect } from '../../generated/expedition';
import type { ActionOf } from '../actions';
import { type EffectOf, effectsFrame, type FrameOf, pending, replaceFrame, type Source } from '../frames';
import { affordable } from '../rules/buying';
import { withoutDie } from '../rules/dice';
import { type Play, type Procedure, type Question, schedule } from '../rules/play';
import { change, effectiveChange } from '../rules/resources';
import { minionsLeft, spawnMinion, spawnTier } from '../rules/spawning';
import { isFailing, TEST_DICE } from '../rules/test-totals';
import { tilesWith } from '../rules/tokens';
import { isChampion, isStunned, onMap, seatOf, unitInPlay } from '../rules/units';
import type { Unit } from '../state';
import { aimedEffect, stun, targetOf } from './aimed-effects';
import { addDie, dieEffect } from './dice-effects';
import type { EffectRule } from './effect-rule';
import { blowBoon, testBonus } from './one-use-boons';
import { grantBoon, hasBoon } from './stats';
import { tileEffect } from './tile-effects';

/** Powers and cards can set each other off. These two limits end any such chain. */
export const MOST_CHAIN_DEPTH = 8;
export const MOST_EFFECTS_A_TURN = 200;

export function chainIsSpent({ state }: Play): boolean {
  if (state.effectsThisTurn >= MOST_EFFECTS_A_TURN) return true;
  if (state.stack.length < MOST_CHAIN_DEPTH) return false;
  return state.stack.reduce((depth, { kind }) => depth + Number(kind === 'effects'), 0) >= MOST_CHAIN_DEPTH;
}

const movementBoon: EffectRule<EffectOf<'ignore-hazards' | 'jump-any-die'>> = {
  possible(play, owner, { type }) {
    const matters = type === 'jump-any-die' || tilesWith(play.state, 'hazard').length > 0;
    return matters && !hasBoon(play, owner, type);
  },
  apply: (play, owner, { type }) => grantBoon(play, owner, { kind: type, amount: 1, lasts: 'turn' }),
};

const rerollTest: EffectRule<EffectOf<'reroll-test'>> = {
  possible({ state }) {
    const test = pending(state.stack, 'test');
    return test !== undefined && test.dice.length === TEST_DICE && isFailing(test);
  },
  apply({ state }) {
    const test = pending(state.stack, 'test')!;
    replaceFrame(state.stack, test, {
      ...test,
      dice: withoutDie(test.dice, Math.min(...test.dice)),
      rerolled: true,
    });
  },
};

const drawAgain: EffectRule<EffectOf<'draw-again'>> = {
  possible: ({ state }) => pending(state.stack, 'card') !== undefined,
  apply({ state, events }) {
    const drawn = pending(state.stack, 'card')!;
    const { unit, deck, card } = drawn;
    events?.push({ type: 'discard', unit, deck, card });
    replaceFrame(state.stack, drawn, { kind: 'draw', unit, deck, second: true });
  },
};

function testTaker(play: Play, owner: Unit, source: Source): Unit | undefined {
  const taker = isChampion(owner) ? owner : unitInPlay(play, source.other);
  return taker && isChampion(taker) && taker.health > 0 ? taker : undefined;
}

const furtherTest: EffectRule<EffectOf<'test'>> = {
  possible: (play, owner, _, source) => testTaker(play, owner, source) !== undefined,
  apply(play, owner, { rating, success = [], failure = [] }, source) {
    const { id: unit } = testTaker(play, owner, source)!;
    const onTaker: Source = { ...source, unit, other: unit === owner.id ? source.other : owner.id };
    const [onPass, onFail] = [effectsFrame(onTaker, success), effectsFrame(onTaker, failure)];
    schedule(play, {
      kind: 'begin-test',
      plan: { unit, kind: 'further', subject: source.name, enemy: null, rating, onPass, onFail },
    });
  },
};

/** The only effect that still happens once its owner is out. */
function spawn(play: Play, { kind }: EffectOf<'spawn'>, source: Source): void {
  if (kind === undefined)
    return schedule(play, { kind: 'draw', unit: source.unit, deck: 'spawn', second: false });
  if (kind !== 'minion') return spawnTier(play, kind);
  const owner = unitInPlay(play, source.unit);
  spawnMinion(play, owner && onMap(owner) ? owner.at : play.table.board.spawns.easy, owner?.home ?? 'easy');
}

const RULES: { [Type in Exclude<Effect['type'], 'spawn'>]: EffectRule<EffectOf<Type>> } = {
  gold: aimedEffect,
  experience: aimedEffect,
  energy: aimedEffect,
  health: {
    possible: (play, owner, { amount }) => effectiveChange(play, owner, 'health', amount) !== 0,
    apply: (play, owner, { amount }, source) => change(play, owner, 'health', amount, source.name),
  },
  stat: aimedEffect,
  'test-bonus': testBonus,
  'reroll-test': rerollTest,
  'add-die': addDie,
  'reroll-die': dieEffect,
  'adjust-die': dieEffect,
  'ignore-hazards': movementBoon,
  'jump-any-die': movementBoon,
  'extra-damage': blowBoon,
  'prevent-damage': blowBoon,
  damage: aimedEffect,
  heal: aimedEffect,
  stun: aimedEffect,
  'lose-turn': { possible: (play, owner) => !isStunned(play.state, owner), apply: stun },
  push: aimedEffect,
  swap: aimedEffect,
  teleport: tileEffect,
  'send-home': aimedEffect,
  'place-token': tileEffect,
  'remove-token': tileEffect,
  'draw-again': drawAgain,
  draw: {
    possible: ({ table }, owner, { deck }) =>
      isChampion(owner) && onMap(owner) && table.decks[deck].cards.length > 0,
    apply: (play, owner, { deck }) => schedule(play, { kind: 'draw', unit: owner.id, deck, second: false }),
  },
  shop: {
    possible: (play, owner) => affordable(play, owner, 'item').length > 0,
    apply: (play, owner) => schedule(play, { kind: 'shop', unit: owner.id }),
  },
  test: furtherTest,
  choice: {
    possible: (_, owner, effect) => openOptions(owner, effect).length > 0,
    apply: (play, _, effect, source) => schedule(play, { kind: 'choice', source, effect }),
  },
  manual: {
    possible: () => true,
    apply(play, owner, { text }, source) {
      play.events?.push({ type: 'manual', unit: owner.id, name: source.name, text });
      schedule(play, { kind: 'manual', source, text });
    },
  },
};

export function canApply(play: Play, source: Source, effect: Effect): boolean {
  if (effect.type === 'spawn') return effect.kind !== 'minion' || minionsLeft(play) > 0;
  const owner = unitInPlay(play, source.unit);
  return (
    owner !== undefined && (RULES[effect.type] as EffectRule<Effect>).possible(play, owner, effect, source)
  );
}

export const effects: Procedure<'effects'> = {
  proceed(play, frame) {
    const { source, next } = frame;
    const effect = frame.effects[next];
    if (!effect) return;
    if (chainIsSpent(play)) {
      play.events?.push({ type: 'chain-limit', name: source.name });
      return;
    }
    play.state.effectsThisTurn++;
    // The frame goes back even after its last effect, since the frames on the stack measure a chain's depth.
    schedule(play, { kind: 'effects', source, effects: frame.effects, next: next + 1 });
    if (!canApply(play, source, effect)) return;
    if (effect.type === 'spawn') spawn(play, effect, source);
    else
      (RULES[effect.type] as EffectRule<Effect>).apply(play, unitInPlay(play, source.unit)!, effect, source);
  },
};

/** The options, numbered from 1, whose price in gold, experience or energy the owner can pay. */
function openOptions(owner: Unit, { options }: EffectOf<'choice'>): ActionOf<'choose'>[] {
  const payable = (effect: Effect): boolean => {
    if (effect.type !== 'gold' && effect.type !== 'experience' && effect.type !== 'energy') return true;
    return targetOf(effect) !== 'self' || owner[effect.type] + effect.amount >= 0;
  };
  const open: ActionOf<'choose'>[] = [];
  options.forEach(({ effects }, index) => {
    if (effects.every(payable)) open.push({ type: 'choose', option: index + 1 });
  });
  return open;
}

function choose(play: Play, { source, effect }: FrameOf<'choice'>, { option }: ActionOf<'choose'>): void {
  const chosen = effect.options[option - 1];
  play.events?.push({ type: 'choice', unit: source.unit, option, text: chosen.label ?? '' });
  schedule(play, effectsFrame(source, chosen.effects));
}

export const choice: Question<'choice', ActionOf<'choose'>> = {
  asks(play, { source, effect }) {
    const owner = unitInPlay(play, source.unit);
    return owner && openOptions(owner, effect).length > 0 ? seatOf(play, owner) : null;
  },
  options: (play, { source, effect }) => openOptions(unitInPlay(play, source.unit)!, effect),
  answer: choose,
  /** An enemy that moves by itself takes the first option that does something. */
  proceed(play, frame) {
    const owner = unitInPlay(play, frame.source.unit);
    const works = ({ option }: ActionOf<'choose'>): boolean =>
      frame.effect.options[option - 1].effects.some((effect) => canApply(play, frame.source, effect));
    const first = owner && openOptions(owner, frame.effect).find(works);
    if (first) choose(play, frame, first);
  },
};

/** Waits while the players apply the author's own rule. */
export const manual: Question<'manual', ActionOf<'done'>> = {
  asks(play, { source }) {
    const owner = unitInPlay(play, source.unit);
    return (owner && seatOf(play, owner)) ?? 'champions';
  },
  options: () => [{ type: 'done' }],
  answer: () => undefined,
};

/** Some effects, and all that are nested in their tests and choices. */
export function flattened(list: readonly Effect[]): Effect[] {
  return list.flatMap((effect) => {
    if (effect.type === 'test')
      return [effect, ...flattened([...(effect.success ?? []), ...(effect.failure ?? [])])];
    return effect.type === 'choice'
      ? [effect, ...flattened(effect.options.flatMap((option) => option.effects))]
      : effect;
  });
}
