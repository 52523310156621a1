// What the objectives add to the worth of a character.
import { FIGURES } from '../../rules/scoring';
import { UNSEEN } from '../../secrets';
import { NONE, type Piece, type State } from '../../state';
import type { Outlook } from '../outlook';
import { exitsOf } from '../ways/gaps';

export interface Stake {
  /** Lost with its defeat: being the runner, and its ore. */
  carried: number;
  /** Lost as well if it has to leave its square. */
  ground: number;
}

/** Early on, the side that wins the fights can take the ground later. At the end only the ground counts. */
function scoreWorth({ turnsLeft, tastes }: Outlook): number {
  return tastes.score * (1 + (tastes.finale - 1) / (1 + turnsLeft) ** 2);
}

export const majorWorth = (outlook: Outlook): number => outlook.table.rules.majorScore * scoreWorth(outlook);
export const minorWorth = (outlook: Outlook): number => outlook.table.rules.minorScore * scoreWorth(outlook);

/** What a side would gain by more ore, or lose by less. A lead is the surer, the less time is left. */
export function oreWorth(outlook: Outlook, side: number, more: number): number {
  const ore = FIGURES.mining(outlook);
  const lead = ore[side] - ore[1 - side];
  const hold = (by: number): number => by / (Math.abs(by) + 0.3 + 0.6 * outlook.turnsLeft);
  return outlook.tastes.ore * minorWorth(outlook) * (hold(lead + more) - hold(lead));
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

/** What a piece may be playing for: an attacker may be the runner, for all that the defender knows. */
export function rolesOf(outlook: Outlook, piece: number): { state: State; chance: number }[] {
  const { state } = outlook;
  const chance = state.runner === UNSEEN ? suspicionsOf(outlook)[piece] : 0;
  const asRunner = chance > 0 ? [{ state: { ...state, runner: piece }, chance }] : [];
  return [{ state, chance: 1 - chance }, ...asRunner];
}

export function stakesOf(outlook: Outlook): Stake[] {
  const { state, table } = outlook;
  const { board, rules } = table;
  const stakes = state.pieces.map(() => ({ carried: 0, ground: 0 }));
  const [major, lateness] = [majorWorth(outlook), 1 / (1 + outlook.turnsLeft)];

  if (state.runner !== NONE && state.pieces[state.runner]?.fate !== 'escaped')
    suspicionsOf(outlook).forEach(
      (share, index) => (stakes[index].carried += outlook.tastes.runner * major * share),
    );
  const inside =
    state.stronghold === NONE
      ? []
      : attackersIn(outlook).filter(({ at }) => board.roomAt[at] === state.stronghold);
  for (const { index } of inside)
    stakes[index].ground += (outlook.tastes.holding * major * lateness) / inside.length;
  const treasure = board.treasures[state.finds.indexOf('treasure')];
  const mines = rules.minors.includes('mining');
  for (const { index, at, ore, fate } of state.pieces) {
    if (at === treasure) stakes[index].ground += outlook.tastes.holding * major * Math.sqrt(lateness);
    if (mines && ore > 0 && fate === null)
      stakes[index].carried -= oreWorth(outlook, table.members[index].side, -ore);
  }
  return stakes;
}
