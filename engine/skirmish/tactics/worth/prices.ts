// What injuries, Endurance, Mana and counters are worth to the character that has them.
import type { Counter } from '../../../generated/skirmish';
import { recoveryOf } from '../../rules/recovery';
import { statOf } from '../../rules/stats';
import type { Outlook } from '../outlook';

/** With all that the objectives add. */
export function fullWorth({ lore, stakes }: Outlook, piece: number): number {
  return lore.dossiers[piece].worth + stakes[piece].carried + stakes[piece].ground;
}

/** What a piece loses by so many more injuries. Infinity defeats it, and fewer than none heal it. */
export function lossesOf(outlook: Outlook, piece: number): (more: number) => number {
  const { injuries } = outlook.state.pieces[piece];
  const [tuf, worth] = [statOf(outlook, piece, 'tuf'), fullWorth(outlook, piece)];
  // Wounds score nothing, so they count for less once there is little time to finish the work.
  const wounds = outlook.tastes.wounds * (outlook.turnsLeft > 0 ? 1 : 0.6);
  const lost = (count: number): number => (count >= tuf ? 1 : (wounds * Math.max(0, count)) / tuf);
  const before = lost(Math.min(injuries, tuf - 1));
  return (more) => (more === 0 ? 0 : worth * (lost(injuries + more) - before));
}

export const harm = (outlook: Outlook, piece: number, injuries: number): number =>
  -outlook.favour(piece) * lossesOf(outlook, piece)(injuries);

/** The first five points pay for a move and an attack. Those above are only a reserve. */
const keptWorth = (points: number, reserve: number): number =>
  Math.min(points, 5) + reserve * (Math.min(Math.max(points - 5, 0), 2) + 0.5 * Math.max(points - 7, 0));

/** So that nothing is spent to no purpose. */
const TOKEN_PRICE = 0.05;

/** Of a change to a piece's pool. What it could not keep past its recovery is worth next to nothing. */
export function enduranceWorth(outlook: Outlook, index: number, change: number): number {
  const { state, table, lore } = outlook;
  const piece = state.pieces[index];
  const isActive = state.active?.piece === index;
  const coming = piece.endurance + (isActive ? recoveryOf(outlook, piece, false) : 0);
  const kept = (points: number): number =>
    keptWorth(Math.max(0, Math.min(points, table.rules.maxEndurance)), outlook.tastes.reserve);
  const use = outlook.activationsLeft(index) > 0 ? 1 : lore.dossiers[index].reacts ? 0.2 : 0;
  const poison = isActive && piece.counters.poison > 0 && change < 0 ? 1 : 0;
  return (
    outlook.tastes.endurance * use * (kept(coming + change) - kept(coming)) + (TOKEN_PRICE + poison) * change
  );
}

/** Of one point. Mana does not return, so it is dear while there are more turns than points. */
export function manaPrice(outlook: Outlook, index: number): number {
  const { lore, state } = outlook;
  if (!lore.dossiers[index].spendsMana) return 0;
  const turns = outlook.activationsLeft(index) + 0.15;
  return outlook.tastes.mana * Math.min(1, turns / Math.max(1, state.pieces[index].mana));
}

export function priceOf(
  outlook: Outlook,
  index: number,
  cost: { endurance?: number; mana?: number },
): number {
  return (
    (cost.mana ?? 0) * manaPrice(outlook, index) - enduranceWorth(outlook, index, -(cost.endurance ?? 0))
  );
}

/** Whether a piece is likely to strike or be struck within a turn. */
export function isInTheFray(outlook: Outlook, piece: number): boolean {
  const { stride, range } = outlook.lore.dossiers[piece];
  return outlook.gapOf(piece) <= range + stride / 2 + 1;
}

function counterPrice(outlook: Outlook, piece: number, counter: Counter): number {
  switch (counter) {
    case 'stun':
      return (
        -outlook.tastes.stun *
        outlook.tastes.endurance *
        (statOf(outlook, piece, 'end') - outlook.table.rules.stunnedRecovery)
      );
    case 'hex':
      return -outlook.tastes.hex;
    case 'poison':
      return -0.6 * lossesOf(outlook, piece)(1);
    case 'flee':
      return -outlook.tastes.flee - outlook.stakes[piece].ground;
    case 'luck':
      return isInTheFray(outlook, piece) ? outlook.tastes.luck : 0;
    case 'fork':
      return isInTheFray(outlook, piece) && outlook.enemies.length > 1 ? outlook.tastes.fork : 0;
  }
}

/** Of a change to its counters. Each counts for less than the one before, and only while it has time to tell. */
export function countersWorth(outlook: Outlook, piece: number, counter: Counter, change: number): number {
  const held = outlook.state.pieces[piece].counters[counter];
  const recoveries = outlook.activationsLeft(piece) + Number(outlook.state.active?.piece === piece);
  // A Stun takes from the activation after the next, and a Hex tells at once.
  const telling = recoveries + (counter === 'stun' ? -1 : counter === 'hex' ? 1 : 0);
  const weight = (count: number): number => 2 * (1 - 0.5 ** Math.max(0, Math.min(count, telling)));
  return counterPrice(outlook, piece, counter) * (weight(held + change) - weight(held));
}
