// The worth of Pain Warp, which defeats its target once the user has as many injuries as the target has Tuf.
import { isSpent } from '../../rules/activation';
import { has, statOf } from '../../rules/stats';
import type { Outlook } from '../outlook';
import { harm } from './prices';

/** The share of injuries that counts while they are only mirrored, and so only lower Armor. */
const MIRRORED = 0.3;

const isFatal = (outlook: Outlook, target: number, injuries: number): boolean =>
  injuries >= statOf(outlook, target, 'tuf') && !has(outlook, target, 'immune-slay');

/** The injuries that the active character could still do itself in this activation, and survive. */
function selfHarmOf(outlook: Outlook, user: number): number {
  const { state, table, lore } = outlook;
  if (state.active?.piece !== user) return 0;
  const { endurance, injuries } = state.pieces[user];
  const amounts = lore.dossiers[user].talents.flatMap((talent) => {
    const { action } = talent;
    if (action.type !== 'use' || talent.attack || talent.endurance > endurance || isSpent(outlook, action))
      return [];
    const { target, effects } = table.abilities.get(action.ability)!;
    return effects.flatMap((effect) =>
      effect.type === 'injure' && (!target || effect.on === 'self') ? effect.amount : [],
    );
  });
  return Math.max(0, ...amounts.filter((amount) => injuries + amount < statOf(outlook, user, 'tuf')));
}

export function warpWorth(outlook: Outlook, user: number, target: number): number {
  const { pieces } = outlook.state;
  const { injuries } = pieces[user];
  if (isFatal(outlook, target, injuries)) return harm(outlook, target, Infinity);
  const mirrored = MIRRORED * harm(outlook, target, Math.max(0, injuries - pieces[target].injuries));
  const more = selfHarmOf(outlook, user);
  if (!isFatal(outlook, target, injuries + more)) return mirrored;
  const trade = harm(outlook, target, Infinity) + harm(outlook, user, more);
  return outlook.favour(user) * Math.max(outlook.favour(user) * mirrored, outlook.favour(user) * trade);
}

/** Of what more injuries to a piece do to those who mirror it. */
export function mirroredWorth(outlook: Outlook, piece: number, more: number): number {
  const { pieces } = outlook.state;
  return pieces
    .filter(
      ({ index, warpedBy }) => warpedBy === piece && isFatal(outlook, index, pieces[piece].injuries + more),
    )
    .reduce((sum, { index }) => sum + harm(outlook, index, Infinity), 0);
}
