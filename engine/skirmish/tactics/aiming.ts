// Whom or what to aim at, once an action or a reaction has been chosen.
import { aimedAttack, impliedTarget } from '../abilities/aiming';
import type { FrameOf, Intent } from '../frames';
import { isSolid } from '../map/terrain';
import { pieceAt } from '../rules/pieces';
import { NONE } from '../state';
import type { Outlook } from './outlook';
import type { Rater } from './setting-up';
import { isLikelySquare, useWorth } from './worth/uses';

/** How many squares of a chain are thought through. */
const LINKS_AHEAD = 4;

/** Each square by the best chain that goes on through it. */
function chainRater(outlook: Outlook, intent: Intent, marked: readonly number[], size: number): Rater {
  const { state, ground } = outlook;
  const known: number[] = [];
  const worthOn = (cell: number): number =>
    (known[cell] ??= pieceAt(state, cell) ? useWorth(outlook, intent, NONE, [cell]) : -0.01);
  const onward = (chain: readonly number[], cell: number, left: number): number => {
    const longer = [...chain, cell];
    let best = 0;
    for (const next of left > 1 ? ground.board.neighbours[cell] : [])
      if (!longer.includes(next) && !isSolid(ground.terrain[next]) && !ground.cutsCorner(cell, next))
        best = Math.max(best, onward(longer, next, left - 1));
    return worthOn(cell) + best;
  };
  const begun = [state.pieces[intent.user].at, ...marked];
  return (option) =>
    option.type === 'at' ? onward(begun, option.cell, Math.min(size - marked.length, LINKS_AHEAD)) : 0;
}

export function aimRater(outlook: Outlook, { intent, cells }: FrameOf<'aim'>): Rater {
  const attack = aimedAttack(outlook, intent);
  if (attack?.area?.shape === 'chain') return chainRater(outlook, intent, cells, attack.area.size);
  return (option) => {
    if (option.type === 'target') return useWorth(outlook, intent, option.piece, []);
    if (option.type !== 'at') return 0;
    // A door is cheaper to open than to break.
    if (attack) return attack.area ? useWorth(outlook, intent, NONE, [option.cell]) : -Infinity;
    return isLikelySquare(outlook, intent.user, option.cell)
      ? useWorth(outlook, intent, impliedTarget(intent), [option.cell])
      : -Infinity;
  };
}
