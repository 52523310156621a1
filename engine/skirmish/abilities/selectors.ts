import type { About, Selector, Within } from '../../generated/skirmish';
import { distance } from '../map/geometry';
import { areEnemies, isStanding } from '../rules/pieces';
import { groundOf, type Play } from '../rules/play';
import { isInMeleeReach } from '../rules/reach';
import { statOf } from '../rules/stats';
import { NONE } from '../state';

export interface Range {
  range?: number;
  within?: Within;
}

/** `target` is who is or would be on the cell. */
export function isInRange(
  play: Play,
  user: number,
  { range, within }: Range,
  cell: number,
  target = NONE,
): boolean {
  if (range === undefined && !within) return true;
  const { at } = play.state.pieces[user];
  if (at === NONE || cell === NONE) return false;
  const spaces = distance(play.table.board.grid, at, cell);
  if (spaces > (range ?? Infinity) || (within === 'command' && spaces > statOf(play, user, 'comm')))
    return false;
  return within !== 'melee-reach' || isInMeleeReach(play, user, cell, target);
}

export function isKin(play: Play, user: number, who: About['who'], other: number): boolean {
  if (who === 'anyone') return true;
  if (other === NONE) return false;
  if (who === 'self') return other === user;
  return areEnemies(play, user, other)
    ? who === 'enemy'
    : who === 'friend' || (who === 'ally' && other !== user);
}

const KINS = { allies: 'ally', friends: 'friend', enemies: 'enemy' } as const;

/** An enemy that is picked must be in sight. Those of an area or an aura need not be. */
export function isSelected(play: Play, user: number, selector: Selector, other: number): boolean {
  const piece = play.state.pieces[other];
  if (selector.type === 'square' || !isStanding(piece)) return false;
  const isAll = selector.type === 'all-within';
  if (
    !isKin(play, user, isAll ? KINS[selector.who] : selector.type, other) ||
    !isInRange(play, user, selector, piece.at, other)
  )
    return false;
  const { at } = play.state.pieces[user];
  return isAll || !areEnemies(play, user, other) || (at !== NONE && groundOf(play).sees(at, piece.at));
}

export function selectedBy(play: Play, user: number, selector: Selector): number[] {
  return play.state.pieces
    .map(({ index }) => index)
    .filter((other) => isSelected(play, user, selector, other));
}
