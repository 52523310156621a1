// What the surveys have in common.
import { boundedCache } from '../../../core/cache';
import { amongMany, type Estimate, shareOf } from '../../../balance/intervals';
import type { Battlegroup } from '../../../generated/skirmish';
import { pointsOf } from '../../content/profile';
import { gameOn, type SkirmishGame } from '../../game';
import { fittingBattlegroups } from '../../set-up';
import { NONE, type State } from '../../state';
import { type Makings, type Table, tableOf } from '../../table';

/** A battlegroup with less of the point limit than this was built for a smaller game. */
const FULL_STRENGTH = 0.75;
const KEPT_GAMES = 64;

export function contendersIn({ episode, rules }: Pick<Makings, 'episode' | 'rules'>): Battlegroup[] {
  const fitting = fittingBattlegroups(episode, rules);
  const full = fitting.filter((group) => pointsOf(episode, group) >= FULL_STRENGTH * rules.pointLimit);
  return full.length > 0 ? full : fitting;
}

/** The same map and rules with other battlegroups, and a coin for the roles. What is known of its cover carries over. */
export function rematch(table: Table, battlegroups: readonly Battlegroup[]): SkirmishGame {
  return gameOn({
    ...tableOf({ ...table, rules: { ...table.rules, attacker: 'coin' }, battlegroups }),
    groundOf: table.groundOf,
  });
}

/** Goes round and round so many games, each laid out once. */
export function inRotation(
  games: number,
  lay: (nth: number) => SkirmishGame,
): (gameNumber: number) => SkirmishGame {
  const known = boundedCache(KEPT_GAMES, lay);
  return (gameNumber) => known(gameNumber % games);
}

/** Wins are counted in halves, since a draw is split. */
export const halvesFor = ({ winner }: State, side: number): number =>
  winner === NONE ? 1 : winner === side ? 2 : 0;

export const winsOf = (halves: number, games: number): Estimate | null =>
  games === 0 ? null : shareOf(halves / 2, games);

/** How far a share surely is above a half, or below it if negative, allowing for how many are judged. */
export function sureEdge(wins: Estimate | null, among: number): number {
  if (!wins) return 0;
  const { low, high } = amongMany(wins, among);
  return Math.max(0, low - 1 / 2) - Math.max(0, 1 / 2 - high);
}
