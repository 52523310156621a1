// What an action or a reaction is worth once it is aimed, with everybody where they stand.
import type { Effect } from '../../../generated/skirmish';
import { aimedEffect, aimsOf, impliedTarget } from '../../abilities/aiming';
import { contextFor } from '../../abilities/context';
import { selectedBy } from '../../abilities/selectors';
import { areaOf } from '../../attacks/volley';
import { leadingAttack } from '../../content/attack';
import type { Ability } from '../../content/vocabulary';
import type { Intent, Launch } from '../../frames';
import { distance } from '../../map/geometry';
import { isStanding } from '../../rules/pieces';
import { NONE } from '../../state';
import type { Outlook } from '../outlook';
import { strikeWorth, thoughtOf } from './blows';
import { effectsWorth, type Occasion } from './effects';

export function launchWorth(
  outlook: Outlook,
  { effect, weapon, target, cells }: Omit<Launch, 'use' | 'repeats'>,
  occasion: Occasion,
): number {
  const { user } = occasion;
  const attack = outlook.table.attackOf(user, effect, weapon);
  if (!attack.area) return strikeWorth(outlook, thoughtOf(user, effect, weapon, attack, target), occasion);
  const area = areaOf(outlook, user, attack, cells);
  const centre = attack.area.shape === 'blast' ? cells[0] : NONE;
  const spared = attack.area.shape === 'wave' || attack.features.has('spares-user') ? user : NONE;
  let worth = 0;
  for (const piece of outlook.state.pieces)
    if (isStanding(piece) && piece.index !== spared && area.includes(piece.at))
      worth += strikeWorth(
        outlook,
        { ...thoughtOf(user, effect, weapon, attack, piece.index), centre },
        occasion,
      );
  return worth;
}

const isOnSelf = (effect: Effect): boolean => 'on' in effect && effect.on === 'self';

/** An ability for all within a range does some things to each of them, and the rest once to its user. */
export function spreadOf({ effects }: Ability): { each: Effect[]; once: Effect[] } {
  return { each: effects.filter((effect) => !isOnSelf(effect)), once: effects.filter(isOnSelf) };
}

/** What an ability does beside the attack that it aims. */
export function besideAttack(ability: Ability | undefined): Effect[] {
  return ability?.effects.filter((effect) => effect !== leadingAttack(ability)) ?? [];
}

/** Without its cost. */
export function useWorth(outlook: Outlook, intent: Intent, target: number, cells: readonly number[]): number {
  const occasion = { ...contextFor(outlook, intent, target), cell: cells[0] };
  const [{ ability }, effect] = [occasion, aimedEffect(outlook, intent)];
  if (effect !== null)
    return (
      launchWorth(outlook, { effect, weapon: intent.weapon, target, cells }, occasion) +
      effectsWorth(outlook, besideAttack(ability), occasion)
    );
  if (ability!.target?.type !== 'all-within') return effectsWorth(outlook, ability!.effects, occasion);
  const { each, once } = spreadOf(ability!);
  return selectedBy(outlook, intent.user, ability!.target).reduce(
    (sum, piece) => sum + effectsWorth(outlook, each, contextFor(outlook, intent, piece)),
    effectsWorth(outlook, once, occasion),
  );
}

/** Of the many squares that an ability may pick, those under an enemy or beside its user are worth a thought. */
export function isLikelySquare({ table, state, enemies }: Outlook, user: number, cell: number): boolean {
  return (
    enemies.some(({ at }) => at === cell) || distance(table.board.grid, state.pieces[user].at, cell) === 1
  );
}

/** Of a reaction, or an action that aims no attack, with its best aim. */
export function intentWorth(outlook: Outlook, intent: Intent): number {
  const aims = aimsOf(outlook, intent);
  if (!aims) return useWorth(outlook, intent, impliedTarget(intent), []);
  const worths = aims.flatMap((aim) => {
    if (aim.type === 'target') return useWorth(outlook, intent, aim.piece, []);
    const isLikely = aim.type === 'at' && isLikelySquare(outlook, intent.user, aim.cell);
    return isLikely ? useWorth(outlook, intent, impliedTarget(intent), [aim.cell]) : [];
  });
  return worths.length > 0 ? Math.max(...worths) : 0;
}
