// What a character can reach from where it stands.
import { type Attack, weaponsFor } from '../content/attack';
import { NO_SCRIPT } from '../content/scripts';
import { arcOf, distance } from '../map/geometry';
import { NONE } from '../state';
import { groundOf, type Play } from './play';
import { levelOf, statOf } from './stats';

export function reachOf(play: Play, user: number, attack: Attack): number {
  return attack.reachesCommand ? statOf(play, user, 'comm') : attack.reach;
}

/** A character turns freely in its own activation. */
export const mayTurn = ({ state }: Play, user: number): boolean => state.active?.piece === user;

/** Whether an attack can be aimed at a cell. `target` is who is or would be there, for its level. */
export function reaches(play: Play, user: number, attack: Attack, cell: number, target = NONE): boolean {
  const { at, facing } = play.state.pieces[user];
  if (at === NONE || cell === NONE) return false;
  const { grid } = play.table.board;
  const [reach, isTurning] = [reachOf(play, user, attack), attack.features.has('turning')];
  if ((attack.kind !== 'ranged' || isTurning) && distance(grid, at, cell) > reach) return false;
  const anyWay = isTurning || attack.features.has('any-facing') || mayTurn(play, user);
  if (!anyWay && arcOf(grid, at, facing, cell) !== 'front') return false;
  const ground = groundOf(play);
  const level = target === NONE ? ground.levels[cell] : levelOf(play, target, cell);
  if (attack.kind !== 'ranged' && Math.abs(level - levelOf(play, user)) > reach) return false;
  return ground.sees(at, cell);
}

/** The normal attack of each of its melee weapons. */
export function meleeAttacksOf({ table }: Play, user: number): Attack[] {
  const weapons = weaponsFor(table.members[user], { type: 'attack', weapon: 'melee' });
  return weapons.map((weapon) => table.attackOf(user, NO_SCRIPT, weapon));
}

export function isInMeleeReach(play: Play, user: number, cell: number, target = NONE): boolean {
  return meleeAttacksOf(play, user).some((attack) => reaches(play, user, attack, cell, target));
}
