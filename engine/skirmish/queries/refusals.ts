// Why a character cannot do something now.
import { aimedAttack } from '../abilities/aiming';
import { costOf, isUsable } from '../abilities/using';
import type { ActionOf } from '../actions';
import { isBarred } from '../map/terrain';
import { activeOf, intentOf, isSpent } from '../rules/activation';
import { isStanding, pieceAt } from '../rules/pieces';
import { groundOf, type Play } from '../rules/play';
import { canPay } from '../rules/pools';
import { isFleeing } from '../rules/stats';
import { isEnemyEntry } from '../rules/terrain';
import { costInFull, pieceName } from '../text/names';

/** For one of the active character's attacks or abilities. Null if it can be used. */
export function whyNotDeed(play: Play, deed: ActionOf<'attack' | 'use'>): string | null {
  const [piece, intent] = [activeOf(play), intentOf(deed)];
  const cost = costOf(play, intent);
  if (!isStanding(piece)) return 'Not on the board yet.';
  if (isSpent(play, deed)) return 'Already used in this activation.';
  if (!canPay(play, piece.index, cost))
    return `It costs ${costInFull(cost)}, with ${piece.endurance}E ${piece.mana}M left.`;
  if (isUsable(play, intent)) return null;
  return aimedAttack(play, intent)
    ? 'No fitting target is in reach and in sight.'
    : 'It would do nothing now.';
}

/** For a square to which the active character has no route. Null for what nobody could enter. */
export function whyNotThere(play: Play, cell: number): string | null {
  const { state, table } = play;
  const { index } = activeOf(play);
  const name = pieceName(table, index);
  if (isBarred(groundOf(play).terrain[cell]) || pieceAt(state, cell)) return null;
  if (isEnemyEntry(state, table.members[index].side, cell)) return 'Only the enemy may use this entry point.';
  if (isFleeing(play, index)) return `${name} is fleeing, and cannot choose to move.`;
  if (isSpent(play, { type: 'walk' })) return `${name} has already moved.`;
  return `${name} cannot get that far now.`;
}
