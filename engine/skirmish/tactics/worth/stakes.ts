// What the objectives add to the worth of a character.
import { FIGURES } from '../../rules/scoring';
import { UNSEEN } from '../../secrets';
import { NONE, type Piece } from '../../state';
import type { Outlook } from '../outlook';
import { exitsOf, gapsOf } from '../ways/gaps';

export interface Stake {
  /** Lost with its defeat: being the runner, and its ore. */
  carried: number;
  /** Lost as well if it has to leave its square. */
  ground: number;
}

export const majorWorth = ({ table, lore }: Outlook): number => table.rules.majorScore * lore.tastes.score;
export const minorWorth = ({ table, lore }: Outlook): number => table.rules.minorScore * lore.tastes.score;

/** What a side would gain by more ore, or lose by less. A lead is the surer, the less time is left. */
export function oreWorth(outlook: Outlook, side: number, more: number): number {
  const ore = FIGURES.mining(outlook);
  const lead = ore[side] - ore[1 - side];
  const hold = (by: number): number => by / (Math.abs(by) + 0.3 + 0.6 * outlook.turnsLeft);
  return minorWorth(outlook) * (hold(lead + more) - hold(lead));
}

const attackersIn = ({ state, side, friends, enemies }: Outlook): Piece[] =>
  side === state.attacker ? friends : enemies;

/** By piece: how likely it is to be the runner. A defender suspects those who are nearest to getting out. */
export function suspicionsOf(outlook: Outlook): number[] {
  const { state, lore } = outlook;
  const shares = state.pieces.map(({ index }) => Number(index === state.runner));
  if (state.runner !== UNSEEN) return shares;
  const exits = exitsOf(outlook);
  let total = 0;
  for (const { index, at, fate } of state.pieces) {
    if (outlook.table.members[index].side !== state.attacker) continue;
    const turns = at === NONE ? 3 : outlook.roadFor(index, exits)[at] / lore.dossiers[index].stride;
    const share = 1 / (1 + Math.min(turns, 6)) ** 2;
    total += share;
    if (fate === null) shares[index] = share;
  }
  return shares.map((share) => share / total);
}

export function stakesOf(outlook: Outlook): Stake[] {
  const { state, table } = outlook;
  const { board, rules } = table;
  const stakes = state.pieces.map(() => ({ carried: 0, ground: 0 }));
  const [major, lateness] = [majorWorth(outlook), 1 / (1 + outlook.turnsLeft)];

  if (state.runner !== NONE && state.pieces[state.runner]?.fate !== 'escaped')
    suspicionsOf(outlook).forEach((share, index) => (stakes[index].carried += 1.5 * major * share));
  const inside =
    state.stronghold === NONE
      ? []
      : attackersIn(outlook).filter(({ at }) => board.roomAt[at] === state.stronghold);
  for (const { index } of inside) stakes[index].ground += (major * lateness) / inside.length;
  if (inside.length === 0 && !state.pieces[state.runner]?.fate) {
    const gaps = gapsOf(outlook);
    const guards = (outlook.side === state.attacker ? outlook.enemies : outlook.friends).filter(({ at }) =>
      gaps.includes(at),
    );
    for (const { index } of guards)
      stakes[index].ground += (outlook.lore.tastes.blockers * major * lateness * guards.length) / gaps.length;
  }
  const treasure = board.treasures[state.finds.indexOf('treasure')];
  const mines = rules.minors.includes('mining');
  for (const { index, at, ore, fate } of state.pieces) {
    if (at === treasure) stakes[index].ground += major * Math.sqrt(lateness);
    if (mines && ore > 0 && fate === null)
      stakes[index].carried -= oreWorth(outlook, table.members[index].side, -ore);
  }
  return stakes;
}
