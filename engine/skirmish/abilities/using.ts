// The life of a use: aimed, declared and paid for, perhaps answered, then resolved.
import { type ActionOf, target as targeting } from '../actions';
import { waveFinds } from '../attacks/aims';
import { launch } from '../attacks/volley';
import { armsAt } from '../content/attack';
import { isReaction } from '../content/vocabulary';
import type { Intent } from '../frames';
import { areEnemies, idOf, idOrNull, isStanding, nameOf, sideOf, turnToward } from '../rules/pieces';
import { offer, type Play, type Procedure, type Question, schedule } from '../rules/play';
import { canPay, type Cost, pay } from '../rules/pools';
import { NONE, type Use } from '../state';
import { type Aim, aimedAttack, aimedEffect, aimsOf, impliedTarget, suits } from './aiming';
import { changeUse, closing, openUse, running } from './context';
import { beginFork, noteCost } from './fork';
import { answering, momentOf } from './moments';
import { isSelected, selectedBy } from './selectors';

export function costOf(play: Play, intent: Intent): Required<Cost> {
  const { endurance = 0, mana = 0 } = play.table.abilities.get(intent.ability) ?? {};
  return { endurance: endurance + (aimedAttack(play, intent)?.cost ?? 0), mana };
}

export function isUsable(play: Play, intent: Intent): boolean {
  if (!canPay(play, intent.user, costOf(play, intent))) return false;
  const aims = aimsOf(play, intent);
  if (aims) return aims.length > 0;
  const attack = aimedAttack(play, intent);
  if (attack) return waveFinds(play, intent.user, attack).some((piece) => suits(play, intent, piece));
  const { target: selector, effects } = play.table.abilities.get(intent.ability)!;
  if (!selector) return suits(play, intent, impliedTarget(intent));
  const onItself = effects.some((effect) => 'on' in effect && effect.on === 'self') ? [intent.user] : [];
  return [...selectedBy(play, intent.user, selector), ...onItself].some((piece) =>
    suits(play, intent, piece),
  );
}

/** Pays, and lets others answer. An ability that sets itself off cannot be answered. */
function declare(play: Play, intent: Intent, target: number, cells: readonly number[]): void {
  const { state, table } = play;
  const { user, moment } = intent;
  const [ability, attack, cost] = [
    table.abilities.get(intent.ability),
    aimedAttack(play, intent),
    costOf(play, intent),
  ];
  const as = !moment ? 'action' : isReaction(ability!) ? 'reaction' : 'trigger';
  if (!moment && (attack || areEnemies(play, user, target)))
    turnToward(play, user, cells[0] ?? state.pieces[target]?.at ?? NONE);
  play.events?.push({
    type: 'used',
    piece: idOf(play, user),
    ability: ability?.id ?? null,
    as,
    weapon: armsAt(table.members[user], intent.weapon)[0]?.id ?? null,
    target: idOrNull(play, target),
    squares: cells.map((cell) => nameOf(play, cell)),
  });
  pay(play, user, cost);
  if (as === 'reaction') noteCost(state, user, cost);
  const close = closing(state);
  const use = openUse(state, {
    ...intent,
    target,
    cells,
    quiet: attack?.features.has('no-reactions') ?? false,
  });
  const declared = as === 'trigger' ? [] : answering(play, momentOf('declared', user, { use }));
  schedule(play, ...declared, { kind: 'perform', use }, close);
}

export function begin(play: Play, intent: Intent): void {
  schedule(play, { kind: 'aim', intent, cells: [] });
}

export const aim: Question<'aim', Aim> = {
  asks: (play, { intent, cells }) => (aimsOf(play, intent, cells) ? sideOf(play, intent.user) : null),
  options: (play, { intent, cells }) => aimsOf(play, intent, cells)!,
  answer(play, { intent, cells }, action) {
    if (action.type === 'target') return declare(play, intent, action.piece, []);
    const attack = aimedAttack(play, intent);
    const marked = action.type === 'at' ? [...cells, action.cell] : cells;
    const goesOn =
      action.type === 'at' && attack?.area?.shape === 'chain' && marked.length < attack.area.size;
    if (goesOn) schedule(play, { kind: 'aim', intent, cells: marked });
    else declare(play, intent, attack ? NONE : impliedTarget(intent), marked);
  },
  proceed: (play, { intent }) =>
    declare(play, intent, aimedAttack(play, intent) ? NONE : impliedTarget(intent), []),
};

function isLive({ state }: Play, { negated, user, moment }: Use): boolean {
  return (
    !negated &&
    (isStanding(state.pieces[user]) || moment?.trigger === 'setup' || moment?.trigger === 'removed')
  );
}

/** With a Fork counter, an action at one enemy asks for a second. */
export const perform = offer<'perform', ActionOf<'target'>>(
  (play, { use }) => sideOf(play, play.state.uses[use].user),
  {
    options(play, frame) {
      const use = play.state.uses[frame.use];
      const forks =
        play.state.pieces[use.user].counters.fork > 0 &&
        !use.moment &&
        isLive(play, use) &&
        areEnemies(play, use.user, use.target);
      const others = (forks ? (aimsOf(play, use) ?? []) : []).flatMap((aim) =>
        aim.type === 'target' ? aim.piece : [],
      );
      return others
        .filter((piece) => piece !== use.target && areEnemies(play, use.user, piece))
        .map(targeting);
    },
    answer: (play, { use }, { piece }) => beginFork(play, use, piece),
    proceed: (play, { use }) => schedule(play, { kind: 'resolve', use, wasTargeted: false }),
  },
);

export const resolve: Procedure<'resolve'> = {
  proceed(play, frame) {
    const { state, table } = play;
    const { use: index, wasTargeted } = frame;
    const use = state.uses[index];
    if (!isLive(play, use)) return;
    const { user, target, moment } = use;
    const ability = table.abilities.get(use.ability);
    const effect = aimedEffect(play, use);
    if (!ability)
      return launch(play, {
        use: index,
        effect: effect!,
        weapon: use.weapon,
        target,
        cells: use.cells,
        repeats: 0,
      });

    const selector = effect === null ? ability.target : undefined;
    const scopeOf = (piece: number): Parameters<typeof running>[2] => ({
      use: index,
      target: piece,
      strike: moment?.strike ?? NONE,
    });
    if (selector?.type === 'all-within')
      return schedule(
        play,
        ...[...selectedBy(play, user, selector), NONE].flatMap((piece) =>
          running(play, ability.effects, scopeOf(piece)),
        ),
      );
    if (selector && !moment && areEnemies(play, user, target)) {
      if (!wasTargeted)
        return schedule(
          play,
          ...answering(play, momentOf('targeted', target, { source: user, use: index })),
          { ...frame, wasTargeted: true },
        );
      if (!isSelected(play, user, selector, target)) return negateUse(play, index);
    }
    schedule(play, ...running(play, ability.effects, scopeOf(target === NONE && !moment ? user : target)));
  },
};

export function negateUse(play: Play, index: number): void {
  const { user, ability } = play.state.uses[index];
  changeUse(play.state, index, { negated: true });
  play.events?.push({ type: 'negated', piece: idOf(play, user), ability: ability || null });
}

export const close: Procedure<'close'> = {
  proceed({ state }, { uses, strikes }) {
    state.uses = state.uses.slice(0, uses);
    state.strikes = state.strikes.slice(0, strikes);
  },
};
