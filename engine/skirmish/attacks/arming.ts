// An attack that comes at a moment, or in the course of an ability, and so was never aimed.
import { type Context, contextOf, opponentOf } from '../abilities/context';
import type { ActionOf } from '../actions';
import { weaponsFor } from '../content/attack';
import type { EffectOf } from '../content/vocabulary';
import type { FrameOf } from '../frames';
import { areEnemies, idOf, isStanding, sideOf, turnToward } from '../rules/pieces';
import type { Play, Question } from '../rules/play';
import { canPay, pay } from '../rules/pools';
import { mayTurn, reaches } from '../rules/reach';
import { NONE } from '../state';
import { chainToward, waveFinds } from './aims';
import { launch } from './volley';

/** The weapons with which it can be made. */
export function armsAgainst(play: Play, effect: EffectOf<'attack'>, context: Context): number[] {
  const { state, table } = play;
  const { user, ability } = context;
  const other = state.pieces[opponentOf(context)];
  return weaponsFor(table.members[user], effect, ability).filter((weapon) => {
    const attack = table.attackOf(user, table.scripts.nameOf(effect), weapon);
    if (!canPay(play, user, { endurance: attack.cost })) return false;
    if (attack.area?.shape === 'wave') return waveFinds(play, user, attack).length > 0;
    const reach = attack.area?.shape === 'chain' ? attack.area.size : attack.reach;
    return (
      isStanding(other) &&
      areEnemies(play, user, other.index) &&
      reaches(play, user, reach === attack.reach ? attack : { ...attack, reach }, other.at, other.index)
    );
  });
}

function armsIn(play: Play, { effect, scope }: FrameOf<'arm'>): number[] {
  return armsAgainst(play, play.table.scripts.effect(effect) as EffectOf<'attack'>, contextOf(play, scope));
}

/** The squares for an attack on one character with a weapon that strikes an area. */
export function squaresToward(
  play: Play,
  user: number,
  area: EffectOf<'attack'>['area'],
  target: number,
): number[] {
  if (!area || area.shape === 'wave') return [];
  const { pieces } = play.state;
  return area.shape === 'blast'
    ? [pieces[target].at]
    : chainToward(play, pieces[user].at, pieces[target].at, area.size);
}

function attackWith(play: Play, { effect, scope }: FrameOf<'arm'>, weapon: number | undefined): void {
  if (weapon === undefined) return;
  const context = contextOf(play, scope);
  const [{ user }, target] = [context, opponentOf(context)];
  const { cost, area, features } = play.table.attackOf(user, effect, weapon);
  if (features.has('turning') || mayTurn(play, user))
    turnToward(play, user, play.state.pieces[target]?.at ?? NONE);
  pay(play, user, { endurance: cost });
  launch(play, {
    use: scope.use,
    effect,
    weapon,
    target: area ? NONE : target,
    cells: squaresToward(play, user, area, target),
    repeats: 0,
  });
}

export const arm: Question<'arm', ActionOf<'with'>> = {
  asks: (play, frame) =>
    armsIn(play, frame).length > 1 ? sideOf(play, play.state.uses[frame.scope.use].user) : null,
  options: (play, frame) =>
    armsIn(play, frame).map((weapon) => ({
      type: 'with',
      piece: play.state.uses[frame.scope.use].user,
      weapon,
    })),
  answer(play, frame, { piece, weapon }) {
    const { name } = play.table.members[piece].arms[weapon].weapon;
    play.events?.push({ type: 'chose', piece: idOf(play, piece), name });
    attackWith(play, frame, weapon);
  },
  proceed: (play, frame) => attackWith(play, frame, armsIn(play, frame)[0]),
};
